// Runs test/**/*.test.ts, or those whose path holds one of the arguments. With --e2e, runs test/e2e/ instead.
import { execFileSync, spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import path from "node:path";
import { ensureDependencies, root } from "./ensure-dependencies.mjs";

ensureDependencies();
const isEndToEnd = process.argv.includes("--e2e");
const filters = process.argv.slice(2).filter((argument) => argument !== "--e2e");
const files = readdirSync(path.join(root, "test"), { recursive: true })
  .map((file) => `test/${file.replaceAll(path.sep, "/")}`)
  .filter((file) => file.endsWith(".test.ts") && file.startsWith("test/e2e/") === isEndToEnd)
  .filter((file) => filters.length === 0 || filters.some((filter) => file.includes(filter)));
if (files.length === 0) throw new Error(`No test file matches ${filters.join(", ")}`);

if (files.some((file) => file.startsWith("test/cli/"))) {
  execFileSync(process.execPath, ["esbuild.mjs", "--cli"], { cwd: root, stdio: "inherit" });
}

const flags = ["--import", "tsx", "--test", "--test-reporter=spec", `--test-concurrency=${isEndToEnd ? 1 : 2}`];
process.exit(spawnSync(process.execPath, [...flags, ...files], { cwd: root, stdio: "inherit" }).status ?? 1);
