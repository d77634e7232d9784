// One .vsix serves every platform because it holds the parser's WASM build. npm refuses to install that package
// (its `cpu` is wasm32), so it is fetched here at the locked version and checked against the lockfile.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { extract } from "tar";
import { npm, root } from "./ensure-dependencies.mjs";

const NAME = "@bruits/satteri-wasm32-wasi";

/** The folder that holds the unpacked package. */
export function fetchWasmParser() {
  const lockfile = JSON.parse(readFileSync(path.join(root, "package-lock.json"), "utf8"));
  const { version, integrity } = lockfile.packages[`node_modules/${NAME}`];
  const folder = path.join(root, ".cache", `satteri-wasm-${version}`);
  const tarball = path.join(folder, `bruits-satteri-wasm32-wasi-${version}.tgz`);
  mkdirSync(folder, { recursive: true });
  if (!existsSync(tarball)) npm(["pack", `${NAME}@${version}`, "--pack-destination", folder, "--silent"]);
  if (`sha512-${createHash("sha512").update(readFileSync(tarball)).digest("base64")}` !== integrity) {
    throw new Error(`${tarball} does not match package-lock.json. Delete it and build again.`);
  }
  extract({ file: tarball, cwd: folder, strip: 1, sync: true });
  return folder;
}
