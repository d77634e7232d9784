import assert from "node:assert/strict";
import { test } from "node:test";
import { exampleBlog } from "../support/cli.ts";
import { folderWith, writeFiles } from "../support/folders.ts";
import { proposing, startMockModel } from "../support/mock-model.ts";

const BLOCKED = "content/posts/slow-tests/index.md";
const READY = "content/posts/flaky-clock/index.md";

test("list prints each post with its title, status and date", async () => {
  const { code, json } = await exampleBlog().run("list", "--json");
  assert.equal(code, 0);
  assert.deepEqual(
    json.posts.map(({ status }) => status),
    ["draft", "draft", "published", "published", "published"],
  );
  assert.deepEqual(json.posts[0], {
    file: READY,
    title: "The test that failed only after midnight",
    status: "draft",
    date: "2026-12-20",
    frontmatter: "parsed",
    push: "never",
  });
});

test("check exits 0 for READY and 1 for BLOCKED, with lines and columns from 1", async () => {
  const { run, read } = exampleBlog();
  assert.equal((await run("check", READY)).code, 0);
  const { code, json } = await run("check", "--all", "--json");
  const blocked = json.posts.filter(({ verdict }) => verdict === "BLOCKED");
  assert.deepEqual([code, json.posts.length, blocked.map(({ file }) => file)], [1, 5, [BLOCKED]]);
  const { line, column, endLine, endColumn } = blocked[0].findings.find(({ rule }) => rule === "content/todo");
  assert.deepEqual([line, column, endLine, endColumn], [22, 1, 22, 5]);

  const original = read(BLOCKED);
  await run("check", BLOCKED, "--fix");
  assert.equal(read(BLOCKED), original.replace("Timings.svg", "timings.svg"));
});

test("what cannot run exits 2 with its cause, as JSON too", async () => {
  const { run } = exampleBlog();
  const mistakes = [
    [["check"], /--all/],
    [["check", "nowhere.md"], /no file nowhere\.md/],
    [["check", "hugo.toml"], /not a Markdown file/],
    [["check", READY, "--target", "moon"], /no target `moon`/],
    [["list", "--root", folderWith()], /No blog was found/],
    [["publish", READY, "--yes"], /--yes/],
    [["list", "--fix"], /Usage/],
    [["constructor"], /no command/],
  ];
  for (const [args, cause] of mistakes) {
    const { code, json } = await run(...args, "--json");
    assert.equal(code, 2, args.join(" "));
    assert.match(json.error, cause);
  }
});

test("polish writes only with --write, and never what the guard refused", async (context) => {
  const model = await startMockModel(proposing(["evrey", "every"], ["about once a week", "twice a week"]));
  context.after(() => model.close());
  const { run, read } = exampleBlog(model.env());
  const original = read(READY);
  const { json } = await run("polish", READY, "--json");
  assert.deepEqual(
    [json.edits.length, json.refused.map(({ after }) => after), read(READY)],
    [1, ["twice a week"], original],
  );
  assert.match((await run("polish", READY, "--write")).stdout, /tokens in.*about \$/);
  assert.equal(read(READY), original.replace("evrey", "every"));
});

test("polish without a model says so and offers the safe fixes, though a key is in the environment", async () => {
  const { json } = await exampleBlog({ ANTHROPIC_API_KEY: "unused" }).run("polish", BLOCKED, "--json");
  assert.deepEqual([json.model, json.edits.map(({ after }) => after)], [null, ["timings.svg"]]);
  assert.match(json.note, /No model is chosen/);
});

test("compare exits 1 for a changed claim", async () => {
  const { blog, run } = exampleBlog();
  writeFiles(blog, {
    "a.md": "아마 20%쯤 빨라진것 같아요.",
    "b.md": "아마 20%쯤 빨라진 것 같습니다.",
    "c.md": "25% 빨라졌습니다.",
  });
  assert.deepEqual((await run("compare", "a.md", "b.md", "--json")).json, { faithful: true, changes: [] });
  const { code, json } = await run("compare", "a.md", "c.md", "--json");
  assert.deepEqual([code, json.faithful], [1, false]);
});

test("publish prints a plan, and pushes only for that plan's id", async () => {
  const { run, remoteGit } = exampleBlog();
  const commits = () => remoteGit("rev-list", "--count", "main");
  assert.deepEqual((await run("publish", BLOCKED, "--json")).json.plan, null);
  const { code, json } = await run("publish", READY, "--json");
  assert.equal(code, 1);
  assert.equal((await run("publish", READY, "--confirm", "0123456789ab")).code, 1);
  assert.equal(commits(), "1");
  assert.equal((await run("publish", READY, "--confirm", json.plan.id)).code, 0);
  assert.equal(commits(), "2");
  assert.match(remoteGit("show", `main:${READY}`), /draft: false/);
});
