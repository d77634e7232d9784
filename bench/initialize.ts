// Times Initialize without a model beside the check of the same blog.
import { rmSync } from "node:fs";
import { cpus } from "node:os";
import path from "node:path";
import { CLI } from "../scripts/paths.mjs";
import { median, unpack } from "./blogs.ts";
import { command, time } from "./timing.ts";

const TURNS = 7;
const blog = process.argv[2] ?? "hugo-baldanders";
const cwd = unpack(blog);

const timeCli = (...args: string[]) => time(command(cwd, process.execPath, CLI, ...args));

// In rotation, so that a busy moment hits all alike. The check runs without a profile, which is its quickest.
const turns = Array.from({ length: TURNS }, () => {
  rmSync(path.join(cwd, ".agent-blog"), { recursive: true, force: true });
  return {
    check: timeCli("check", "--all"),
    first: timeCli("init", "--no-model"),
    again: timeCli("init", "--no-model"),
  };
});
const [check, first, again] = (["check", "first", "again"] as const).map((name) =>
  Math.round(median(turns.map((turn) => turn[name]))),
);
console.log(`${cpus().length} x ${cpus()[0].model}, Node ${process.version}. Medians of ${TURNS}, in milliseconds.`);
console.table([{ blog, "check --all": check, "init --no-model": first, "init again": again }]);
process.exitCode = Math.max(first, again) <= check ? 0 : 1;
