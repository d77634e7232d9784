import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { assertBundlePublished, blogWith, BUNDLE, DRAFT, HUGO, refusal, TEA } from "../publish/blog.ts";
import { folderWith } from "../support/folders.ts";
import { writeHook } from "../support/git.ts";

const MOVING = "drafts/tea/index.md";

test("an image goes to LFS, even where the repository has its own pre-push hook", async () => {
  const blog = blogWith({ ...HUGO, ".gitattributes": "*.png filter=lfs diff=lfs merge=lfs -text\n" }, BUNDLE);
  const url = pathToFileURL(blog.remote).href;
  blog.git("remote", "set-url", "origin", url);
  blog.git("lfs", "install");
  blog.hook("pre-push", "exit 0");
  await blog.publish(MOVING);
  assertBundlePublished(blog);
  assert.match(blog.remoteGit("show", "main:content/posts/tea/cup.png"), /^version https:\/\/git-lfs/);
  const clone = folderWith();
  blog.git("clone", url, clone);
  assert.equal(readFileSync(path.join(clone, "content/posts/tea/cup.png"), "utf8"), "cup");
});

test("the commit is signed where git is set to, and nothing ships if signing fails", async () => {
  const blog = blogWith();
  const key = path.join(folderWith(), "key");
  blog.git("config", "commit.gpgSign", "true");
  blog.git("config", "gpg.format", "ssh");
  blog.git("config", "user.signingKey", key);
  await assert.rejects(blog.publish(), refusal(/sign/));
  assert.deepEqual([blog.commitsOnRemote(), blog.read(TEA)], [1, DRAFT]);
  execFileSync("ssh-keygen", ["-q", "-t", "ed25519", "-N", "", "-f", key]);
  const { commit } = await blog.publish();
  blog.write({ signers: `author@example.com ${readFileSync(`${key}.pub`, "utf8")}` });
  assert.equal(blog.git("-c", "gpg.ssh.allowedSignersFile=signers", "log", "-1", "--format=%G?", commit), "G");
});

const STEPS = ["Checking", "Reading", "Preparing", "Sending", "Updating", "half moved"];
const HOOKS = ["pre-commit", "pre-push", "post-receive", "post-merge"];

for (const point of [...STEPS, ...HOOKS]) {
  for (const isPlannedAgain of [false, true]) {
    test(`killed at ${point}, then ${isPlannedAgain ? "planned" : "confirmed"} again: one commit`, async () => {
      const blog = blogWith(HUGO, BUNDLE);
      const hookFolder = point === "post-receive" ? blog.remote : blog.at(".git");
      if (HOOKS.includes(point)) writeHook(hookFolder, point, '[ -z "$PUBLISHER" ] || kill -9 "$PUBLISHER"');
      const plan = await blog.plan(MOVING);
      // After pre-push the dead process's git lives on, and races with the next run.
      assert.equal(await blog.confirmInChild(plan, point), "SIGKILL");
      blog.ageLocks();
      await (isPlannedAgain ? blog.publish(MOVING) : blog.confirm(plan));
      assertBundlePublished(blog);
    });
  }
}

test("two processes at once make one commit", async () => {
  const blog = blogWith(HUGO, BUNDLE);
  const plan = await blog.plan(MOVING);
  assert.deepEqual(
    (await Promise.all([blog.confirmInChild(plan), blog.confirmInChild(plan)])).sort((a, b) => a - b),
    [0, 1],
  );
  assertBundlePublished(blog);
});
