// One author, one window, from a draft of the example blog to a pushed commit. The steps build on each other.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import path from "node:path";
import { after, afterEach, before, describe, test } from "node:test";
import { createExampleBlog } from "../../scripts/example-blog.mjs";
import { folderWith, writeFiles } from "../support/folders.ts";
import { gitIn } from "../support/git.ts";
import { MOCK_KEY, proposing, startMockModel } from "../support/mock-model.ts";
import { eventually, startEditor } from "./support/editor.ts";

const DRAFT = "content/posts/slow-tests/index.md";
const TITLE = "느린 테스트를 찾아서 고친 이야기";
const EDITS = proposing(
  ["됬어요", "됐어요", "'되었'의 준말은 '됐'이에요."],
  ["드는지 부터", "드는지부터", "조사는 앞말에 붙여 써요."],
  ["바꿨어요. 아마 20%쯤 빨라진 것 같아요.", "바꿨어요. 2024년 측정에서 25% 빨라졌습니다.", "더 분명하게 말해요."],
);

describe("the main job in the editor", () => {
  let editor, window, page, blog, remoteGit, model;
  let answer = EDITS;
  const onDisk = () => readFileSync(path.join(blog, DRAFT), "utf8");
  const shows = (pattern) => eventually(async () => assert.match(await window.editorText(), pattern));
  const hasStatus = (pattern) => eventually(async () => assert.match(await window.status.innerText(), pattern));
  const commitCount = () => remoteGit("rev-list", "--count", "main");

  before(async () => {
    model = await startMockModel((text) => answer(text));
    editor = await startEditor();
    const created = createExampleBlog(folderWith(), editor.env);
    blog = created.blog;
    remoteGit = gitIn(created.remote);
    window = await editor.open(blog);
    page = window.page;
  });
  afterEach(() => window.screenshot("flow-last"));
  after(() => Promise.all([editor.stop(), model.close()]));

  test("the Blog view groups posts by status, with their facts and verdicts", async () => {
    await window.showBlogView();
    await eventually(async () => {
      const rows = await window.rowTexts();
      assert.equal(rows.length, 7);
      assert.match(rows[0], /^Draft ?2/);
      assert.match(rows[2], /느린 테스트.*2026-12-14 · \d+ chars · never pushed/);
      assert.match(rows[3], /^Published ?3/);
      assert.match(rows[5], /commits small ?2026-11-03 · \d+ words$/);
    });
    await window.row(TITLE).locator(".codicon-error").waitFor();
    await window.row("only after midnight").locator(".codicon-pass").waitFor();
  });

  test("the list follows the disk", async () => {
    const edited = "content/posts/small-commits/index.md";
    writeFiles(blog, {
      "content/posts/loose.md": "No frontmatter.\n",
      "content/posts/torn.md": "---\ntitle: [open\n---\n",
      [edited]: readFileSync(path.join(blog, edited), "utf8") + "\nOne more line.\n",
    });
    await window.row(/loose.*no frontmatter/).waitFor();
    await window.row(/torn.*broken frontmatter/).waitFor();
    await window.row(/commits small.*edited since push/).waitFor();
  });

  test("a draft gets squiggles and a verdict, and Publish stops on BLOCKED", async () => {
    await window.openPost(TITLE);
    await hasStatus(/BLOCKED 25/);
    await eventually(async () => assert.equal(await page.locator(".squiggly-error").count(), 3));
    await window.command("Blog: Publish");
    await window.notification("BLOCKED, so nothing was published").waitFor();
    assert.equal(await window.dialog.count(), 0);
    assert.equal(commitCount(), "1");
    await window.command("Notifications: Clear All Notifications");
  });

  test("the report sets the checks apart, previews the post, and follows the theme", async () => {
    await window.command("Blog: Publish Check");
    const report = await window.panel("#verdict");
    assert.equal(await report.innerText("#verdict"), "BLOCKED");
    assert.deepEqual(await report.locator("#failed .rule").allInnerTexts(), [
      "image/spelling",
      "content/todo",
      "link/missing",
    ]);
    assert.match(await report.textContent("#passed"), /No keys or tokens/);
    assert.match(await report.innerText("#score"), /100\s+image\/spelling.*−25/);
    assert.match(await report.innerText("#search"), /blog\.example\.com › posts › slow-tests/);
    await eventually(async () => assert.ok(await report.locator("img.cover").evaluate((image) => image.naturalWidth)));
    await window.screenshot("report-light");

    const colours = new Set();
    const themes = {
      "Dark Modern": "vscode-dark",
      "Dark High Contrast": "vscode-high-contrast",
      "Light Modern": "vscode-light",
    };
    for (const [theme, kind] of Object.entries(themes)) {
      await window.setTheme(theme);
      await report.locator(`body.${kind}`).waitFor();
      await eventually(async () => {
        const colour = await report.evaluate(() => getComputedStyle(document.body).color);
        assert.ok(!colours.has(colour));
        colours.add(colour);
      });
      await window.screenshot(`report-${theme.toLowerCase().replaceAll(" ", "-")}`);
    }
  });

  test("a click in the report jumps to the place, and a key press applies a fix", async () => {
    const report = await window.panel("#verdict");
    await report.getByRole("button", { name: "Line 22" }).click();
    await page.locator(".statusbar").getByText("Ln 22, Col 5 (4 selected)").waitFor();
    await page.keyboard.press("Control+Shift+k");
    await hasStatus(/BLOCKED 50/);

    await report.getByRole("button", { name: "Line 23" }).focus();
    await page.keyboard.press("Tab");
    await page.keyboard.press("Enter");
    await shows(/\(\/posts\/build-cache\/\)/);
    await eventually(async () => assert.equal(await report.locator("#failed li").count(), 1));
  });

  test("the report shows a post's text as text, and runs no script of the page's", async () => {
    const report = await window.panel("#verdict");
    const markup = "<img src=x onerror=alert(1)>";
    await window.goTo(2, 9);
    await page.keyboard.insertText(markup);
    await eventually(async () => assert.equal(await report.innerText("h1"), markup + TITLE));
    assert.equal(await report.locator("img").count(), 1);
    const ranInlineHandler = await report.evaluate(() => {
      const button = document.createElement("button");
      button.setAttribute("onclick", "window.ran = true");
      button.click();
      return window.ran === true;
    });
    assert.equal(ranInlineHandler, false);
    for (const _ of markup) await page.keyboard.press("Backspace");
    await eventually(async () => assert.equal(await report.innerText("h1"), TITLE));
  });

  test("with no model, Polish says so and offers the safe fixes and Choose Model", async () => {
    await window.command("Blog: Polish");
    const review = await window.panel("#source");
    assert.match(await review.innerText("#source"), /No model is chosen/);
    assert.deepEqual(await review.locator("#edits ins").allInnerTexts(), ["timings"]);
    await window.screenshot("polish-no-model");

    await review.click("#chooseModel");
    await window.pick("Another OpenAI-compatible server");
    await window.answer("The server's address", model.url);
    await window.answer("API key for", MOCK_KEY);
    await page.locator(".quick-input-widget .monaco-list-row", { hasText: "mock-model" }).click();
    await window.notification("now uses mock-model").waitFor();
    await review.click("#discard");
    await window.command("Notifications: Clear All Notifications");
  });

  test("a quick fix makes the draft READY", async () => {
    await window.goTo(16, 18);
    await page.keyboard.press("Control+.");
    await page.locator(".action-widget").getByText("Change to timings.svg").waitFor();
    await window.screenshot("quick-fix");
    await page.keyboard.press("Enter");
    await hasStatus(/READY 100/);
  });

  test("Polish shows the refused edit with its reasons, and one undo takes back all that was accepted", async () => {
    await window.command("Blog: Polish");
    const review = await window.panel("#refused");
    assert.equal(await review.locator("#edits li").count(), 2);
    for (const word of ["25", "2024", "아마"])
      assert.ok((await review.locator("#refused li p:not(.diff)").allInnerTexts()).join().includes(word), word);
    assert.match(await review.innerText("#source"), /mock-model · [\d,]+ tokens in/);
    await window.screenshot("polish");
    await review.click("#showDiff");
    await page.locator(".monaco-diff-editor .char-insert").first().waitFor();
    await window.screenshot("polish-diff");

    await review.click("#apply");
    await eventually(async () => assert.equal(await page.locator(".monaco-diff-editor:visible").count(), 0));
    await shows(/됐어요[^]*드는지부터/);
    await page.keyboard.press("Control+z");
    await shows(/됬어요[^]*드는지\s부터[^]*timings\.svg/);
  });

  test("Polish applies edit by edit", async () => {
    await window.command("Blog: Polish");
    const review = await window.panel("#refused");
    await review.uncheck("#edit-1");
    await review.getByRole("button", { name: "Accept selected (1)" }).click();
    await shows(/됐어요[^]*드는지\s부터/);
  });

  test("text typed while the model works is never overwritten", async () => {
    let release;
    const typed = new Promise((resolve) => (release = resolve));
    answer = (text) => typed.then(() => proposing(["드는지 부터", "드는지부터"], ["함께 읽으면", "같이 읽으면"])(text));
    const sent = model.requests.length;
    await window.command("Blog: Polish");
    await eventually(() => assert.ok(model.requests.length > sent));
    await window.goTo(10, 1);
    await page.keyboard.insertText("요즘 ");
    release();
    const review = await window.panel(".stale");
    await review.click("#apply");
    await shows(/요즘 테스트가[^]*드는지\s부터[^]*같이 읽으면/);
  });

  test("Cancel closes the requests, and a useless answer leaves the post alone", async () => {
    const text = await window.editorText();
    answer = () => ({ text: '{"edits', ending: "hang" });
    await window.command("Blog: Polish");
    await eventually(() => assert.ok(model.requests.some((request) => request.isOpen)));
    await window.notification("Polishing").getByRole("button", { name: "Cancel" }).click();
    await eventually(() => assert.ok(model.requests.every((request) => !request.isOpen)));

    answer = () => "<eos>";
    await window.command("Blog: Polish");
    await window.notification("The post was not changed").waitFor();
    assert.equal(await window.editorText(), text);
    await window.command("Notifications: Clear All Notifications");
  });

  test("the modal shows the exact plan, and Cancel publishes nothing", async () => {
    writeFiles(blog, { "content/posts/slow-tests/payslip.png": "private", "staged.txt": "not yet" });
    gitIn(blog)("add", "staged.txt");
    await window.row(TITLE).hover();
    await window.row(TITLE).getByRole("button", { name: "Publish", exact: true }).click();
    const plan = await window.dialog.innerText();
    for (const part of [`add ${DRAFT}`, "timings.svg", "cover.svg", "draft: true → false", "origin/main", "remote.git"])
      assert.ok(plan.includes(part), part);
    assert.doesNotMatch(plan, /payslip|staged\.txt/);
    await window.screenshot("publish-plan");
    await window.dialog.getByRole("button", { name: "Cancel" }).click();
    assert.equal(commitCount(), "1");
    assert.match(onDisk(), /draft: true/);
  });

  test("a change behind the open modal voids the plan", async () => {
    await window.command("Blog: Publish");
    await window.dialog.waitFor();
    writeFiles(blog, { [DRAFT]: onDisk() + "\n끝.\n" });
    await window.dialog.getByRole("button", { name: "Publish" }).click();
    await window.notification(/changed/).waitFor();
    assert.equal(commitCount(), "1");
    await window.command("Notifications: Clear All Notifications");
  });

  test("confirming pushes the post and its images, and nothing else", async () => {
    await window.command("Blog: Publish");
    await window.dialog.getByRole("button", { name: "Publish" }).click();
    await window.notification("Pushed commit").waitFor();
    const pushed = remoteGit("show", "--format=", "--name-only", "main").split("\n");
    assert.deepEqual(
      pushed,
      ["cover.svg", "index.md", "timings.svg"].map((name) => `content/posts/slow-tests/${name}`),
    );
    assert.equal(remoteGit("show", `main:${DRAFT}`), onDisk().trimEnd());
    assert.equal(gitIn(blog)("diff", "--cached", "--name-only"), "staged.txt");
    await shows(/draft: false/);
    await window.row(/^Published ?4/).waitFor();
    await eventually(async () => assert.doesNotMatch(await window.row(TITLE).innerText(), /push/));
    await window.screenshot("published");
  });
});
