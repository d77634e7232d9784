import assert from "node:assert/strict";
import { appendFileSync, existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { cliIn } from "../support/cli.ts";
import { folderWith } from "../support/folders.ts";
import { testEnvironment } from "../support/host.ts";
import { startMockModel } from "../support/mock-model.ts";
import { ASTRO, post } from "../support/sites.ts";
import { answering, DRAFT, TEA_BLOG, TEXT } from "../support/suggest-blog.ts";

test("listed ids stay valid for --apply, which asks no model again", async (context) => {
  const model = await startMockModel(answering());
  context.after(() => model.close());
  const blog = folderWith(TEA_BLOG);
  const run = cliIn(blog, testEnvironment(model.env()));
  const read = () => readFileSync(path.join(blog, DRAFT), "utf8");
  const { suggestions } = (await run("suggest", DRAFT, "--json")).json;
  const idOf = (label) => suggestions.find((suggestion) => suggestion.label.startsWith(label)).id;
  assert.equal(read(), TEXT);

  assert.equal((await run("suggest", DRAFT, "--apply", `${idOf("winter")},${idOf("brewing")}`)).code, 1);
  appendFileSync(path.join(blog, DRAFT), "\n덧붙임.\n");
  assert.equal((await run("suggest", DRAFT, "--apply", `${idOf("brewing")},${idOf("녹차")}`)).code, 0);
  assert.equal((await run("suggest", DRAFT, "--apply", idOf("구스넥"))).code, 0);
  assert.match(read(), /^slug: brewing-green-tea\ntags:\n {2}- 녹차\n[^]*\[구스넥 주전자\]\([^]*덧붙임/m);
  assert.equal((await run("suggest", DRAFT, "--apply", idOf("구스넥"))).code, 1);
  assert.equal(model.requests.length, 3);
});

test("with no file it lists several drafts, and takes an only one", async () => {
  const several = await cliIn(folderWith(TEA_BLOG))("suggest", "--json");
  assert.equal(several.code, 1);
  assert.deepEqual(several.json.drafts.map(({ file }) => file).sort(), ["content/posts/hidden.md", DRAFT]);

  const blog = folderWith({
    ...ASTRO,
    "src/content/blog/a/payslip.png": "",
    "src/content/blog/a/index.md": post("Text.", "title: 겨울 산책\ndraft: true"),
  });
  const { code, json } = await cliIn(blog)("suggest", "--apply", "all", "--json");
  assert.deepEqual([code, json.file], [0, "src/content/blog/gyeoul-sanchaek/index.md"]);
  assert.ok(existsSync(path.join(blog, "src/content/blog/gyeoul-sanchaek/payslip.png")));
  assert.doesNotMatch(readFileSync(path.join(blog, json.file), "utf8"), /payslip/);
});

test("`all` adds no description field that the blog does not have", async () => {
  const file = "src/content/blog/walk.md";
  const text = post("We walked along the river in the snow.", "title: Walk\ndraft: true");
  const run = cliIn(folderWith({ ...ASTRO, [file]: text }));
  assert.ok((await run("suggest", file, "--json")).json.suggestions.some(({ kind }) => kind === "description"));
  const { applied } = (await run("suggest", file, "--apply", "all", "--json")).json;
  assert.ok(applied.every(({ kind }) => kind !== "description"));
});
