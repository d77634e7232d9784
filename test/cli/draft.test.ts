import assert from "node:assert/strict";
import { test } from "node:test";
import { exampleBlog } from "../support/cli.ts";
import { startMockModel } from "../support/mock-model.ts";

test("new starts a draft that list shows as one, and refuses a slug that is taken", async () => {
  const { run, read } = exampleBlog();
  const { code, json } = await run("new", "Rust: a diary", "--slug", "rust", "--json");
  assert.equal(code, 0);
  assert.match(read(json.file), /^title: ["']Rust: a diary["']$/m);
  assert.equal((await run("list", "--json")).json.posts.find(({ file }) => file === json.file).status, "draft");
  assert.equal((await run("new", "Again", "--slug", "rust")).code, 1);
});

test("draft writes from a topic, and what it made up blocks the check", async (t) => {
  const model = await startMockModel(() =>
    JSON.stringify({ title: "Cold brew", description: "", body: "Steep it for 12 hours." }),
  );
  t.after(() => model.close());
  const { run } = exampleBlog(model.env());
  const { code, json, stderr } = await run("draft", "--topic", "Cold brew", "--json");
  assert.deepEqual([code, stderr, json.unfounded], [0, "", ["12 hours"]]);
  const [{ verdict, findings }] = (await run("check", json.file, "--json")).json.posts;
  assert.deepEqual([verdict, findings.some(({ rule }) => rule === "content/todo")], ["BLOCKED", true]);
});

test("draft says what it lacks", async () => {
  const { run } = exampleBlog();
  assert.match((await run("draft")).stderr, /--topic/);
  const { code, stderr } = await run("draft", "--topic", "Tea");
  assert.deepEqual([code, /AGENT_BLOG_MODEL/.test(stderr)], [2, true]);
});
