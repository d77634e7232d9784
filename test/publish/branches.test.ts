import assert from "node:assert/strict";
import { rmSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { folderWith } from "../support/folders.ts";
import { gitIn, writeHook } from "../support/git.ts";
import { blogWith, DRAFT, HUGO, JEKYLL, post, PUBLISHED, refusal, TEA } from "./blog.ts";

test("unpushed commits stay local, a second version can follow, and the advice joins the branch", async () => {
  const blog = blogWith({ ...HUGO, "a.txt": "1" }, { [TEA]: DRAFT, "a.txt": "unstaged", "b.txt": "staged" });
  blog.commit({ "diary.txt": "1" });
  blog.commit({ "diary.txt": "2" });
  blog.git("add", "b.txt");
  const head = blog.git("rev-parse", "HEAD");
  const plan = await blog.plan();
  assert.deepEqual(plan.notes, ["2 unpushed commits stay local."]);
  await blog.confirm(plan);
  blog.write({ [TEA]: `${PUBLISHED}More.\n` });
  const result = await blog.publish();
  assert.equal(blog.remoteGit("log", "--format=%s", "main"), "Update Tea\nPublish Tea\nStart");
  assert.deepEqual([blog.git("rev-parse", "HEAD"), blog.status()], [head, ` M a.txt\nA  b.txt\nA  ${TEA}`]);
  blog.follow(result);
  assert.deepEqual([blog.git("rev-list", "HEAD..origin/main"), blog.status()], ["", " M a.txt\nA  b.txt"]);
  assert.equal(blog.read("diary.txt"), "2");
});

for (const [name, pushed, committed, file] of [
  ["a draft committed in place", HUGO, { "content/posts/it's [a].md": DRAFT }, "content/posts/it's [a].md"],
  ["a committed draft that moves", JEKYLL, { "_drafts/a.md": post() }, "_drafts/a.md"],
  [
    "a pushed draft with a newer commit",
    { ...JEKYLL, "_drafts/a.md": post() },
    { "_drafts/a.md": post("published: false", "New.") },
    "_drafts/a.md",
  ],
  [
    "an emptied draft folder",
    { ...JEKYLL, "_drafts/a.md": post() },
    { "_drafts/b.md": post("", "B.") },
    "_drafts/a.md",
  ],
  ["a committed post that needs no edit", HUGO, { [TEA]: PUBLISHED }, TEA],
]) {
  test(`the advice joins a diverged branch after ${name as string}`, async () => {
    const blog = blogWith(pushed, {});
    blog.commit({ ...committed, "diary.txt": "private" });
    blog.pushFromElsewhere({ "theirs.txt": "1" });
    const result = await blog.publish(file);
    assert.equal(blog.commitsOnRemote(), 3);
    blog.follow(result);
    assert.deepEqual(
      [blog.status(), blog.git("stash", "list"), blog.git("rev-list", "HEAD..origin/main")],
      ["", "", ""],
    );
    const others = Object.keys(committed).filter((path) => path !== file);
    assert.equal(blog.git("diff", "--name-only", "origin/main"), [...others, "diary.txt"].join("\n"));
  });
}

test("a remote that moves after planning, or even during the push, is built upon", async () => {
  const blog = blogWith();
  const plan = await blog.plan();
  blog.pushFromElsewhere({ "a.txt": "1" });
  let sends = 0;
  const progress = (message) =>
    message.startsWith("Sending") && sends++ === 0 && blog.pushFromElsewhere({ "b.txt": "1" });
  await blog.confirm(plan, { progress });
  assert.equal(blog.remoteGit("log", "--format=%s", "main"), "Publish Tea\nElsewhere\nElsewhere\nStart");
  assert.deepEqual([blog.status(), blog.read("b.txt")], ["", "1"]);
});

test("someone else's change to the post is never overwritten", async () => {
  const blog = blogWith({ ...HUGO, [TEA]: DRAFT }, {});
  const plan = await blog.plan();
  blog.pushFromElsewhere({ [TEA]: `${DRAFT}Theirs.\n` });
  await assert.rejects(blog.confirm(plan), refusal(/tea.md was changed on origin\/main/));
  await assert.rejects(blog.outcome(), refusal(/Pull first/));
  assert.deepEqual([blog.commitsOnRemote(), blog.read(TEA)], [2, DRAFT]);
});

test("a configured branch gets the post, and the author's own branch is not moved", async () => {
  const blog = blogWith({ ...HUGO, ".agent-blog/config.yaml": "targets:\n  live: { type: git, branch: main }\n" });
  blog.git("switch", "--create", "writing");
  const head = blog.git("rev-parse", "HEAD");
  const result = await blog.publish(TEA, { target: "live" });
  assert.deepEqual([blog.lastPushed(), blog.git("rev-parse", "HEAD")], [[`A\t${TEA}`], head]);
  blog.follow(result);
  assert.equal(blog.status(), "");
});

test("with another push URL, the commit is built on what is there", async () => {
  const blog = blogWith();
  const open = folderWith();
  blog.git("clone", "--bare", blog.remote, open);
  blog.commit({ "private.txt": "1" });
  blog.git("push");
  blog.git("remote", "set-url", "--push", "origin", open);
  const plan = await blog.plan();
  assert.equal(plan.destination.url, open);
  await blog.confirm(plan);
  assert.equal(gitIn(open, blog.env)("log", "--format=%s", "main"), "Publish Tea\nStart");
});

test("a repository that is not ready is refused, with the way out", async () => {
  const blog = blogWith();
  const refused = (message) => assert.rejects(blog.outcome(), refusal(message));
  const empty = folderWith();
  blog.git("init", "--bare", empty);
  blog.git("remote", "set-url", "origin", `${empty}/gone`);
  await assert.rejects(blog.outcome(), { name: "BlogError", message: /could not be read/ });
  blog.git("remote", "set-url", "origin", empty);
  await refused(/origin\/main does not exist yet/);
  writeFileSync(blog.env.GIT_CONFIG_GLOBAL, "[user]\nemail = author@example.com\n");
  await refused(/user.name/);
  blog.git("remote", "set-url", "--add", "origin", blog.remote);
  await refused(/several addresses/);
  blog.git("branch", "--unset-upstream");
  await refused(/no upstream/);
  blog.git("switch", "--detach");
  await refused(/detached/);
  rmSync(blog.at(".git"), { recursive: true });
  await refused(/not in a git repository/);
  assert.equal(blog.read(TEA), DRAFT);
});

test("a merge or rebase in progress is refused", async () => {
  const blog = blogWith();
  blog.commit({ "a.txt": "ours" });
  blog.pushFromElsewhere({ "a.txt": "theirs" });
  for (const [command, flag] of [
    ["merge", "--no-rebase"],
    ["rebase", "--rebase"],
  ]) {
    assert.throws(() => blog.git("pull", flag));
    await assert.rejects(blog.outcome(), refusal(new RegExp(`${command} is in progress`)));
    blog.git(command, "--abort");
  }
});

test("a failing or meddling hook, or a rejected push, leaves the draft and the branch as they were", async () => {
  const blog = blogWith(HUGO, { [TEA]: DRAFT, "private.txt": "1" });
  const before = blog.state();
  for (const [folder, hook, script, message] of [
    [blog.at(".git"), "pre-commit", "echo Spelling; exit 1", /pre-commit hook failed[^]*Spelling/],
    [blog.at(".git"), "pre-commit", "git add -A", /changed the commit.*private.txt/],
    [blog.at(".git"), "commit-msg", "exit 1", /commit-msg hook failed/],
    [blog.at(".git"), "commit-msg", 'echo Other > "$1"', /rewrote the message/],
    [blog.at(".git"), "pre-push", "echo Tests; exit 1", /push to origin\/main failed[^]*Tests/],
    [blog.remote, "pre-receive", "echo Protected; exit 1", /push to origin\/main failed[^]*Protected/],
  ]) {
    writeHook(folder, hook, script);
    await assert.rejects(blog.publish(), refusal(message));
    assert.deepEqual([blog.state(), blog.read(TEA)], [before, DRAFT]);
    rmSync(`${folder}/hooks/${hook}`);
  }
  blog.hook("pre-commit", `echo Formatted. >> ${TEA}`);
  await assert.rejects(blog.publish(), refusal(/tea.md changed/));
  assert.equal(blog.commitsOnRemote(), 1);
});

test("hooks under core.hooksPath see the published text and may add a trailer; a title gives no orders", async () => {
  const blog = blogWith(HUGO, { [TEA]: DRAFT.replace("Tea", '"Fix #12 [skip ci]"') });
  blog.git("commit", "--amend", "--message=chore: start");
  blog.git("push", "--force");
  blog.git("config", "core.hooksPath", "tools/hooks");
  writeHook(blog.at("tools"), "commit-msg", `printf '\\nSeen: %s\\n' "$(git show :${TEA} | grep draft)" >> "$1"`);
  await blog.publish();
  assert.equal(blog.remoteGit("log", "-1", "--format=%B"), "docs: publish Fix ＃12 (skip ci)\n\nSeen: draft: false");
});
