// Packs the extension and opens it on a copy of the example blog, in an editor profile of its own.
import { spawnSync } from "node:child_process";
import { mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { createExampleBlog } from "./example-blog.mjs";
import { CLI, VSIX } from "./paths.mjs";

await import("./package.mjs");
const { default: spawn } = await import("cross-spawn");

const INSTALLED = [
  "code",
  "code-insiders",
  "codium",
  "/Applications/Visual Studio Code.app/Contents/Resources/app/bin/code",
];
const folder = mkdtempSync(path.join(tmpdir(), "agent-blog-"));
const { blog } = createExampleBlog(folder);

function openIn(editor) {
  const profile = ["--user-data-dir", path.join(folder, "data"), "--extensions-dir", path.join(folder, "extensions")];
  const run = (...args) => spawn.sync(editor, [...profile, ...args], { stdio: "inherit" }).status === 0;
  const draft = path.join(blog, "content/posts/slow-tests/index.md");
  return (
    run("--install-extension", VSIX) && run("--disable-workspace-trust", "--skip-welcome", "--new-window", blog, draft)
  );
}

async function openInDownloaded() {
  const { downloadAndUnzipVSCode, resolveCliPathFromVSCodeExecutablePath } = await import("@vscode/test-electron");
  const executable = await downloadAndUnzipVSCode().catch((error) =>
    console.log(`VS Code could not be downloaded: ${error.message}`),
  );
  return executable !== undefined && openIn(resolveCliPathFromVSCodeExecutablePath(executable));
}

const hasDisplay = process.platform !== "linux" || process.env.DISPLAY || process.env.WAYLAND_DISPLAY;
if (hasDisplay && (INSTALLED.some(openIn) || (await openInDownloaded()))) {
  console.log(`\nOpened ${blog}. Its remote is a local folder, so Publish is safe to try.`);
} else {
  console.log("\nNo editor could be opened here. This is the publish check of the example blog:\n");
  const { status } = spawnSync(process.execPath, [CLI, "check", "--all", "--root", blog], { stdio: "inherit" });
  // One of the drafts is BLOCKED on purpose.
  process.exitCode = status === 0 || status === 1 ? 0 : 1;
  console.log(`\nThe example blog: ${blog}`);
}
console.log(`The extension: ${VSIX}`);
