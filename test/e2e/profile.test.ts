import assert from "node:assert/strict";
import { test } from "node:test";
import { blogWith, HAEYO, posts } from "../profile/support.ts";
import { startMockModel } from "../support/mock-model.ts";
import { eventually, startEditor } from "./support/editor.ts";

test("a blog is initialized and reviewed, and an empty one is interviewed", async (context) => {
  const statements = [
    { topic: "opening", text: "그날 겪은 일로 시작한다." },
    { topic: "closing", text: "다음에 해 볼 일을 적으며 맺는다." },
  ];
  const model = await startMockModel(() => JSON.stringify({ statements }));
  const editor = await startEditor({ env: model.env() });
  context.after(() => Promise.all([editor.stop(), model.close()]));

  const blog = blogWith(posts("a", 6, HAEYO));
  let window = await editor.open(blog.root);
  const choose = (text) => window.page.locator(".quick-input-widget .label-name", { hasText: text }).first().click();
  await window.command("Blog: Initialize");
  await window.notification("2 inferred").getByRole("button", { name: "Review Profile" }).click();
  await choose("그날 겪은 일");
  await choose(/^Confirm$/);
  await eventually(() => assert.match(blog.read(), /\[author-confirmed\] 그날/));
  await eventually(async () => assert.match(await window.page.locator(".quick-input-list").innerText(), /Which names/));
  await window.screenshot("profile-review");
  await choose("다음에 해 볼");
  await choose(/^Drop$/);
  await choose("Which names");
  await window.answer("Leave it empty", "Heron");
  await eventually(() => assert.match(blog.read(), /privateTerms: \["Heron"\]/));
  assert.doesNotMatch(blog.read(), /다음에/);
  await window.close();

  const empty = blogWith({ "content/posts/.keep": "" });
  window = await editor.open(empty.root);
  await window.command("Blog: Initialize");
  await window.answer("Who do you write for", "Tea drinkers");
  await window.answer("How should your posts sound", "Calm");
  await choose("해요체");
  await window.answer("Which names", "");
  await choose("Feelings and everyday");
  await window.answer("before publishing", "Read it aloud");
  await window.notification("The profile is ready").waitFor();
  await window.screenshot("profile-interview");
  assert.match(empty.read(), /ko: haeyo[^]*Tea drinkers[^]*Calm[^]*Feelings[^]*Read it aloud/);
});
