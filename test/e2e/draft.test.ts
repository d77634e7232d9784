import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { folderWith } from "../support/folders.ts";
import { startMockModel } from "../support/mock-model.ts";
import { HUGO, post } from "../support/sites.ts";
import { eventually, startEditor } from "./support/editor.ts";

const NOTE = "캐시 켬. 빌드 90초 → 40초. 이유는 모름\n";
const BODY =
  "캐시를 켜자 빌드가 90초에서 40초로 줄었어요. 55%나 빨라진 셈이에요.\n\n## 왜 빨라졌을까\n\nTODO: 어떤 캐시였나요?";

test("New Draft, a pasted and a dropped image, and Draft from Notes", async (t) => {
  const whole = JSON.stringify({ title: "캐시로 빌드 줄이기", description: "캐시를 켠 기록", body: BODY });
  const answers = [{ text: whole.slice(0, -30), ending: "hang" }, whole];
  const model = await startMockModel(() => answers.shift());
  const blog = folderWith({
    ...HUGO,
    "content/posts/old.md": post("![A cup](/img/old/cup.png)", "title: Old\ndate: 2026-02-01"),
    "static/img/old/cup.png": "cup",
    "note.md": NOTE,
    "shot.png": "shot",
  });
  const at = (file) => path.join(blog, file);
  const editor = await startEditor({ env: model.env() });
  t.after(() => Promise.all([editor.stop(), model.close()]));
  const window = await editor.open(blog);
  const { page } = window;
  const shows = (pattern) => eventually(async () => assert.match(await window.editorText(), pattern));

  // A palette that opens before the extension is there never lists its commands.
  await page.locator(`.activitybar .action-label[aria-label="Blog"]`).waitFor();
  await window.command("Blog: New Draft");
  await window.answer("New Draft", "Green tea");
  await shows(/draft: true/);
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.evaluate(async () => {
    const canvas = new OffscreenCanvas(8, 8);
    canvas.getContext("2d").fillRect(0, 0, 8, 8);
    await navigator.clipboard.write([new ClipboardItem({ "image/png": await canvas.convertToBlob() })]);
  });
  await page.keyboard.press("Control+v");
  await shows(/!\[\]\(\/img\/green-tea\/green-tea\.png\)/);
  await eventually(() => assert.match(readFileSync(at("static/img/green-tea/green-tea.png"), "latin1"), /^.PNG/));
  await page.keyboard.type("Cup");
  await shows(/!\[Cup\]/);
  await window.screenshot("draft-paste");
  await page.keyboard.press("Control+z");
  await page.keyboard.press("Control+z");
  await eventually(async () => {
    if (await window.dialog.isVisible()) await page.keyboard.press("Enter");
    assert.equal(existsSync(at("static/img/green-tea/green-tea.png")), false);
    assert.doesNotMatch(await window.editorText(), /!\[/);
  });

  const { x, y } = await page.locator(".view-line").last().boundingBox();
  await window.row("shot.png").hover();
  await page.mouse.down();
  await page.keyboard.down("Shift");
  await page.mouse.move(x + 50, y + 8, { steps: 10 });
  await page.mouse.up();
  await page.keyboard.up("Shift");
  await shows(/!\[\]\(\/img\/green-tea\/shot\.png\)/);
  await eventually(() => assert.equal(readFileSync(at("static/img/green-tea/shot.png"), "utf8"), "shot"));

  await window.row("note.md").dblclick();
  await shows(/90초/);
  const start = async () => {
    await window.command("Blog: Draft from Notes");
    await window.pick("The open note");
  };
  await start();
  await page.locator(".view-lines", { hasText: "빨라진" }).waitFor();
  await window.screenshot("draft-growing");
  await window.notification("Drafting").getByRole("button", { name: "Cancel" }).click();
  await page.locator(".tab", { hasText: "Drafting" }).waitFor({ state: "detached" });
  assert.equal(existsSync(at("drafts")), false);

  await start();
  await window.notification("TODOs to settle").waitFor();
  await page.locator(".squiggly-error").first().waitFor();
  await window.screenshot("draft-done");
  assert.match(readFileSync(at(`drafts/${readdirSync(at("drafts"))[0]}`), "utf8"), /55%나 \(TODO:/);
  assert.equal(readFileSync(at("note.md"), "utf8"), NOTE);
});
