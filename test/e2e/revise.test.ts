import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { createExampleBlog } from "../../scripts/example-blog.mjs";
import { settingsFile } from "../../src/base/user-settings.ts";
import { folderWith } from "../support/folders.ts";
import { MOCK_KEY, proposing, startMockModel } from "../support/mock-model.ts";
import { eventually, startEditor } from "./support/editor.ts";

test("tiers are chosen in the editor, and Revise leaves an edit with a warning unticked", async (t) => {
  const model = await startMockModel(
    proposing(["됬어요", "됐어요", "맞춤법"], [" 아마 20%쯤 빨라진 것 같아요.", "", "추측을 덜어 냈어요."]),
  );
  const editor = await startEditor();
  t.after(() => Promise.all([editor.stop(), model.close()]));
  const window = await editor.open(createExampleBlog(folderWith(), editor.env).blog);
  const saved = () => JSON.parse(readFileSync(settingsFile(editor.env), "utf8"));
  const row = (text) => window.page.locator(".quick-input-widget .monaco-list-row", { hasText: text }).first();
  const chooseMock = async () => {
    await window.pick("Another OpenAI-compatible server");
    await window.answer("The server's address", model.url);
    await window.answer("API key for", MOCK_KEY);
    await row("mock-model").click();
  };

  await window.showBlogView();
  await window.openPost("느린 테스트를 찾아서 고친 이야기");
  await window.command("Blog: Choose Model");
  await window.pick("Claude, recommended mix");
  await window.answer("API key for", "never-sent");
  await window.notification("claude-opus-5-6 (Writer)").waitFor();
  await window.command("Blog: Choose Model");
  await window.pick("Set one tier…");
  await row("Small jobs").waitFor();
  await window.screenshot("tiers");
  await row("Small jobs").click();
  await window.page.getByPlaceholder("The model for this tier").waitFor();
  await chooseMock();
  await eventually(() =>
    assert.deepEqual([saved().model.id, saved().workerModel.id], ["claude-sonnet-5-6", "mock-model"]),
  );
  await window.command("Blog: Choose Model");
  await chooseMock();
  await eventually(() => assert.deepEqual(Object.keys(saved()), ["version", "model"]));
  await window.command("Notifications: Clear All Notifications");

  await window.command("Blog: Revise");
  await window.answer("What should change?", "추측은 빼고 맞춤법을 고쳐 줘");
  const review = await window.panel("#edits .warning");
  const warned = review.locator(".edit:has(.warning) input");
  assert.deepEqual([await warned.isChecked(), await review.innerText("#apply")], [false, "Accept selected (1)"]);
  await window.screenshot("revise");
  await warned.click();
  await review.getByText("Accept all (2)").click();
  await eventually(async () => assert.doesNotMatch(await window.editorText(), /20%|됬어요/));
  await window.page.keyboard.press("Control+z");
  await eventually(async () => assert.match(await window.editorText(), /20%/));
  assert.match(await window.editorText(), /됬어요/);
});
