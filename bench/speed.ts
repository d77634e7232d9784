// Times the check beside markdownlint and rumdl, in one run on one machine.
import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { cpus } from "node:os";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { npm } from "../scripts/ensure-dependencies.mjs";
import { CLI } from "../scripts/paths.mjs";
import { checkPost } from "../src/check/check.ts";
import { Post } from "../src/post/post.ts";
import { entryOf } from "../src/site/entry.ts";
import { packageRoot } from "../test/support/folders.ts";
import { siteAt } from "../test/support/sites.ts";
import { median, unpack } from "./blogs.ts";
import { command, time } from "./timing.ts";

const RIVALS = path.join(packageRoot, ".cache/tools/linters");
if (!existsSync(RIVALS)) npm(["install", "--prefix", RIVALS, "markdownlint-cli2@0.22", "rumdl"]);
const resolveRival = createRequire(path.join(RIVALS, "index.js")).resolve;
const { lint } = await import(pathToFileURL(resolveRival("markdownlint/sync")).href);
// The program itself, so that its Node launcher is not counted against it.
const rumdl = path.join(RIVALS, `node_modules/@rumdl/cli-${process.platform}-${process.arch}/rumdl`);
const markdownlint = path.join(RIVALS, "node_modules/.bin/markdownlint-cli2");

/** Medians of turns taken in rotation, so that a busy moment hits all alike. */
function race(contenders, turns) {
  const times = Object.fromEntries(Object.keys(contenders).map((name) => [name, []]));
  for (let turn = 0; turn < turns; turn++)
    for (const [name, work] of Object.entries(contenders)) times[name].push(time(work));
  return Object.fromEntries(
    Object.entries(times).map(([name, values]) => [name, Number(median(values).toPrecision(3))]),
  );
}

console.log(
  `${cpus().length} x ${cpus()[0].model}, Node ${process.version}. Milliseconds.\n\nA whole blog, a new process each time, no cache:`,
);
const folders = {
  "zola-rust": "content",
  "hugo-baldanders": "content",
  "quartz-jzhao": "content",
  "astro-bepyan": "src/content/post",
};
const roots = Object.fromEntries(Object.keys(folders).map((name) => [name, unpack(name)]));
const whole = Object.entries(folders).map(([blog, folder]) => {
  const cwd = roots[blog];
  const fast = race(
    {
      "agent-blog": command(cwd, process.execPath, CLI, "check", "--all"),
      rumdl: command(cwd, rumdl, "check", "--no-cache", "--no-config", folder),
    },
    11,
  );
  const slow = race({ markdownlint: command(cwd, process.execPath, markdownlint, `${folder}/**/*.{md,mdx}`) }, 3);
  return {
    blog,
    ...fast,
    ...slow,
    "x markdownlint": +(slow.markdownlint / fast["agent-blog"]).toFixed(1),
    "x rumdl": +(fast.rumdl / fast["agent-blog"]).toFixed(2),
  };
});
console.table(whole);

console.log("One post again after a keystroke, in a warm process:");
const again = [];
for (const [blog, kilobytes] of [
  ["zola-rust", 13],
  ["zola-rust", 173],
  ["astro-bepyan", 13],
  ["hugo-baldanders", 13],
  ["hugo-baldanders", 850],
]) {
  const site = await siteAt(roots[blog]);
  const distance = ({ post }) => Math.abs(Buffer.byteLength(post.text) - kilobytes * 1000);
  const { path: file, post } = site.posts.reduce((best, entry) => (distance(entry) < distance(best) ? entry : best));
  let { text } = post;
  const contenders = {
    "agent-blog": () => checkPost(site, entryOf(file, new Post(post.file, (text += "a")))),
    markdownlint: () => lint({ strings: { text } }),
  };
  race(contenders, kilobytes > 100 ? 3 : 30);
  const times = race(contenders, kilobytes > 100 ? 7 : 51);
  again.push({
    blog,
    KB: Math.round(Buffer.byteLength(text) / 1000),
    ...times,
    "x markdownlint": +(times.markdownlint / times["agent-blog"]).toFixed(1),
  });
}
console.table(again);
