import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { test } from "node:test";
import { CLI } from "../../scripts/paths.mjs";
import { repoWith } from "../support/git.ts";
import { HUGO, post } from "../support/sites.ts";
import { eventually } from "./support/editor.ts";
import { findProgram } from "./support/programs.ts";

/** Runs `publish` on a pseudo-terminal, and returns how many commits the remote then has. */
async function publishTyping(early, answer) {
  const repo = repoWith(HUGO);
  repo.write({ "content/posts/a.md": post() });
  const child = spawn(findProgram("script"), ["-qec", '"$NODE" "$CLI" publish content/posts/a.md', "/dev/null"], {
    cwd: repo.root,
    env: { ...repo.env, NODE: process.execPath, CLI },
  });
  let screen = "";
  child.stdout.on("data", (chunk) => (screen += chunk));
  child.stdin.write(early);
  await eventually(() => assert.match(screen, /add content\/posts\/a\.md[^]*\[y\/N\]/));
  child.stdin.write(answer);
  const [code] = await once(child, "close");
  return [code, repo.remoteGit("rev-list", "--count", "main")];
}

test("on a terminal, publish shows the plan and asks", async () => {
  assert.deepEqual(await publishTyping("", "y\n"), [0, "2"]);
  assert.deepEqual(await publishTyping("", "\n"), [1, "1"]);
});

test("a yes that was typed before the plan appeared confirms nothing", async () => {
  assert.deepEqual(await publishTyping("y\ny", "\n"), [1, "1"]);
});
