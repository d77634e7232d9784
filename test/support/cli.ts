import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import path from "node:path";
import { text as readAll } from "node:stream/consumers";
import { createExampleBlog } from "../../scripts/example-blog.mjs";
import { CLI } from "../../scripts/paths.mjs";
import { folderWith } from "./folders.ts";
import { gitIn } from "./git.ts";
import { testEnvironment } from "./host.ts";

/** A function that runs the built CLI in a folder. */
export function cliIn(cwd, env = testEnvironment()) {
  return async (...args) => {
    const child = spawn(process.execPath, [CLI, ...args], { cwd, env, stdio: ["ignore", "pipe", "pipe"] });
    const [stdout, stderr, [code]] = await Promise.all([
      readAll(child.stdout),
      readAll(child.stderr),
      once(child, "close"),
    ]);
    return { code, stdout, stderr, json: args.includes("--json") ? JSON.parse(stdout) : undefined };
  };
}

/** A copy of the example blog with its remote. `extra` is added to the environment. */
export function exampleBlog(extra) {
  const env = testEnvironment(extra);
  const { blog, remote } = createExampleBlog(folderWith(), env);
  return {
    blog,
    run: cliIn(blog, env),
    remoteGit: gitIn(remote),
    read: (file) => readFileSync(path.join(blog, file), "utf8"),
  };
}
