// Starts the bundled CLI from V8's code cache, which the build writes. Node 20 has no such cache of its own.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { setFlagsFromString } from "node:v8";
import { Script } from "node:vm";

// A run is over before heavily optimised code pays for the time it took to compile.
setFlagsFromString("--no-turbo-inlining");
// Nearly every pattern runs on every post, so interpreting it first only compiles it twice.
setFlagsFromString("--no-regexp-tier-up");
// The index lives long and the trees do not, yet both come from the same code, which misleads this heuristic.
setFlagsFromString("--no-allocation-site-pretenuring");

const filename = path.join(__dirname, "cli-main.js");
const cacheFile = path.join(__dirname, "cli-main.cache");
// V8 ignores a cache from another of its versions.
const cachedData = existsSync(cacheFile) ? readFileSync(cacheFile) : undefined;
const script = new Script(`(function (require, __filename, __dirname) {${readFileSync(filename, "utf8")}\n})`, {
  filename,
  cachedData,
});
if (process.env.AGENT_BLOG_WRITE_CODE_CACHE)
  process.on("exit", () => writeFileSync(cacheFile, script.createCachedData()));
(script.runInThisContext() as (...context: unknown[]) => void)(require, filename, __dirname);
