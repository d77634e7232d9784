import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";

export const packageRoot = fileURLToPath(new URL("../..", import.meta.url));

const scratch = realpathSync(mkdtempSync(path.join(tmpdir(), "agent-blog-test-")));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

/** A new folder with these files, removed when the test process ends. */
export function folderWith(files = {}) {
  const folder = mkdtempSync(path.join(scratch, "f-"));
  writeFiles(folder, files);
  return folder;
}

export function writeFiles(folder, files) {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    writeFileSync(path.join(folder, name), content);
  }
}
