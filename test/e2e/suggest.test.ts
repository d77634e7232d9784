import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { after, before, test } from "node:test";
import { accountOf, suggestFor } from "../../src/actions/suggest/suggest.ts";
import { folderWith } from "../support/folders.ts";
import { testHost } from "../support/host.ts";
import { startMockModel } from "../support/mock-model.ts";
import { ASTRO, post, siteAt } from "../support/sites.ts";
import { answering, DRAFT, TEA_BLOG, TEXT } from "../support/suggest-blog.ts";
import { eventually, startEditor } from "./support/editor.ts";
import { startLlama } from "./support/llama.ts";

let llama;
before(async () => (llama = await startLlama()));
after(() => llama?.close());

test("llama-server's nonsense is rejected, plain code takes over, and the result says so", async () => {
  const site = await siteAt(folderWith(TEA_BLOG), testHost({ env: llama.env("openai-compatible") }));
  const result = await suggestFor(site, site.current(path.join(site.root, DRAFT)));
  const [slugs, tags] = accountOf(result);
  assert.match(slugs, /^Slugs: plain code took over\. .*noise.* gave no usable answer/);
  assert.match(tags, /^Tags: plain code took over\. .*noise.* gave no usable answer/);
  assert.ok(result.usage.outputTokens > 0, accountOf(result).join("\n"));
  const first = (kind) => result.suggestions.find((suggestion) => suggestion.kind === kind);
  assert.deepEqual(
    [first("slug").label, first("tag").label, first("slug").by],
    ["gyeoul-nokcha-urigi", "녹차", undefined],
  );
});

test("in the editor the author ticks suggestions, and one undo reverts the edits and the new name", async (context) => {
  const model = await startMockModel(answering({ tags: "<eos>" }));
  const editor = await startEditor({ env: model.env() });
  context.after(() => Promise.all([editor.stop(), model.close()]));
  const inBlog = (name) => `src/content/blog/${name}`;
  const original = post(TEXT, "title: 겨울 녹차\ndraft: true");
  const blog = folderWith({
    ...ASTRO,
    [inBlog("kettle.md")]: TEA_BLOG["content/posts/kettle.md"],
    [inBlog("memo/IMG_0042.png")]: "png",
    [inBlog("memo/index.md")]: original,
  });
  const has = (name) => existsSync(path.join(blog, inBlog(name)));
  const window = await editor.open(blog);
  const { page } = window;
  await window.showBlogView();
  await window.openPost("겨울 녹차");
  await window.command("Blog: Suggest Metadata");

  const list = page.locator(".quick-input-widget");
  await list.getByText(/a model failed/).waitFor();
  const row = (label) => list.locator(".monaco-list-row", { has: page.locator(".label-name", { hasText: label }) });
  for (const label of ["brewing-green-tea", "winter-green-tea", /^녹차$/]) await row(label).click();
  await list.getByText("2 Selected").first().waitFor();
  await window.screenshot("suggest");
  await list.locator(".monaco-list").first().hover();
  await eventually(async () => {
    await page.mouse.wheel(0, 500);
    assert.ok(await row("tokens in").isVisible());
  });
  await row("Tags: plain code took over").waitFor();
  await window.screenshot("suggest-end");
  await list.getByRole("button", { name: "OK" }).click();

  await window.notification("Suggestions applied: 2").waitFor();
  await eventually(async () => assert.match(await window.editorText(), /- 녹차/));
  assert.deepEqual([has("memo"), has("winter-green-tea/IMG_0042.png")], [false, true]);
  await window.screenshot("suggest-applied");

  await page.keyboard.press("Control+z");
  await eventually(async () => {
    assert.deepEqual([has("memo/index.md"), has("winter-green-tea")], [true, false]);
    assert.doesNotMatch(await window.editorText(), /tags:/);
  }).finally(() => window.screenshot("suggest-undone"));
  assert.equal(readFileSync(path.join(blog, inBlog("memo/index.md")), "utf8"), original);

  // A rename alone is undone too, and text that was not saved survives both ways.
  await window.goTo(8);
  await page.keyboard.type("Unsaved. ");
  await window.command("Blog: Suggest Metadata");
  await row("less-bitter-tea").click();
  await list.getByRole("button", { name: "OK" }).click();
  await window.notification("Suggestions applied: 1").waitFor();
  assert.ok(has("less-bitter-tea/index.md"));
  await page.keyboard.press("Control+z");
  await eventually(async () => {
    assert.deepEqual([has("memo/index.md"), has("less-bitter-tea")], [true, false]);
    assert.match(await window.editorText(), /Unsaved\. /);
  }).finally(() => window.screenshot("suggest-undone"));
});
