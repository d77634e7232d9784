import { spawnSync } from "node:child_process";
import { statSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));

/** Runs npm through Node, since `npm.cmd` on Windows would need a shell. */
export function npm(args, options) {
  const cli = process.env.npm_execpath;
  const [command, ...prefix] = cli ? [process.execPath, cli] : ["npm"];
  const result = spawnSync(command, [...prefix, ...args], { cwd: root, stdio: "inherit", ...options });
  if (result.status !== 0) throw new Error(`npm ${args.join(" ")} failed`, { cause: result.error });
  return result;
}

/** Lets `npm start` and `npm test` work on a fresh clone. */
export function ensureDependencies() {
  const modified = (file) => statSync(path.join(root, file), { throwIfNoEntry: false })?.mtimeMs ?? 0;
  if (modified("node_modules/.package-lock.json") < modified("package-lock.json")) npm(["ci", "--include=dev"]);
}
