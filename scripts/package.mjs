// Builds the extension and packs it. Prints the path of the .vsix.
import { spawnSync } from "node:child_process";
import { statSync } from "node:fs";
import path from "node:path";
import { ensureDependencies, root } from "./ensure-dependencies.mjs";
import { VSIX } from "./paths.mjs";

const MAX_BYTES = 8_000_000;

ensureDependencies();
if (spawnSync(process.execPath, [path.join(root, "esbuild.mjs")], { stdio: "inherit" }).status !== 0) process.exit(1);
const { createVSIX } = await import("@vscode/vsce");
await createVSIX({
  cwd: root,
  packagePath: VSIX,
  dependencies: false,
  allowMissingRepository: true,
  rewriteRelativeLinks: false,
});
if (statSync(VSIX).size >= MAX_BYTES) throw new Error(`${VSIX} is not under 8 MB`);
