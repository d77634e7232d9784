import assert from "node:assert/strict";
import { once } from "node:events";
import { existsSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import path from "node:path";
import { after, before, describe, test } from "node:test";
import { createVSIX } from "@vscode/vsce";
import { createExampleBlog } from "../../scripts/example-blog.mjs";
import { VSIX } from "../../scripts/paths.mjs";
import { folderWith, packageRoot, writeFiles } from "../support/folders.ts";
import { repoWith } from "../support/git.ts";
import { eventually, startEditor } from "./support/editor.ts";

const post = (title, more = "") => `---\ntitle: ${title}\n${more}---\n\nSome text.\n`;

describe("other workspaces", () => {
  let editor;
  before(async () => {
    const fixture = path.join(folderWith(), "fixture.vsix");
    await createVSIX({
      cwd: path.join(packageRoot, "test/e2e/fixture-extension"),
      packagePath: fixture,
      dependencies: false,
      allowMissingRepository: true,
      skipLicense: true,
    });
    editor = await startEditor({ extensions: [VSIX, fixture] });
  });
  after(() => editor.stop());

  async function open(context, target) {
    const window = await editor.open(target);
    context.after(() =>
      window.screenshot(`workspace-${context.name.replace(/\W+/g, "-").slice(0, 30)}`).then(window.close),
    );
    await window.showBlogView();
    return window;
  }

  test("several folders are listed apart, and a Jekyll draft moves into place", async (context) => {
    const jekyll = repoWith({ "_config.yml": "url: https://a.example\n", "_posts/2026-01-05-old.md": post("Old tea") });
    jekyll.write({ "_drafts/rain.md": post("Rain", "date: 2026-02-03\n") });
    const astro = folderWith({
      "astro.config.mjs": "",
      "src/content/blog/plan.md": post("A plan", "status: planned\n"),
    });
    const folders = [jekyll.root, astro, folderWith({ "README.md": "Code" })].map((folder) => ({ path: folder }));
    const window = await open(
      context,
      path.join(folderWith({ "all.code-workspace": JSON.stringify({ folders }) }), "all.code-workspace"),
    );
    await eventually(async () =>
      assert.match(
        (await window.rowTexts()).join("|"),
        /^[^|]*Jekyll\|Draft ?1\|Rain.*\|Published ?1\|Old tea.*Astro\|Planned ?1\|A plan[^|]*$/,
      ),
    );

    await window.openPost("Rain");
    await window.command("Blog: Publish");
    await window.dialog.getByText("moved from _drafts/rain.md").waitFor();
    await window.dialog.getByRole("button", { name: "Publish" }).click();
    await window.notification("Pushed commit").waitFor();
    assert.deepEqual(jekyll.lastPushed(), ["A\t_posts/2026-02-03-rain.md"]);
    assert.equal(existsSync(path.join(jekyll.root, "_drafts/rain.md")), false);
    await eventually(async () =>
      assert.deepEqual(await window.page.locator(".tab .label-name").allInnerTexts(), ["2026-02-03-rain.md"]),
    );
  });

  test("a folder that is no blog gets the welcome view and nothing else, until it becomes one", async (context) => {
    const folder = folderWith({
      "README.md": "TODO: write this\n",
      "docs/guide.md": post("Guide"),
      "package.json": "{}",
    });
    const window = await open(context, folder);
    await window.page.getByText("No blog was found here").waitFor();
    await window.page.keyboard.press("Control+p");
    await window.pick("README.md");
    await eventually(async () => assert.match(await window.editorText(), /TODO/));
    assert.equal(await window.page.locator(".squiggly-error, .notification-list-item").count(), 0);
    assert.equal(await window.status.count(), 0);
    assert.equal(existsSync(path.join(folder, ".agent-blog")), false);
    await window.screenshot("welcome");

    writeFiles(folder, { ".agent-blog/config.yaml": "site:\n  post: docs\n" });
    await window.page.getByText(/config\.yaml:2: site\.post/).waitFor();
    writeFiles(folder, { ".agent-blog/config.yaml": "site:\n  posts: docs\n" });
    await window.row("Guide").waitFor();
  });

  test("the report checks external links on request, and closes with its post", async (context) => {
    const requests = [];
    const server = createServer((request, response) => requests.push(request.url) && response.writeHead(404).end());
    await once(server.listen(0, "127.0.0.1"), "listening");
    context.after(() => server.close().closeAllConnections());
    const link = `[Gone](http://127.0.0.1:${server.address().port}/gone) and [a list](/projects/list/).\n`;
    const folder = folderWith({ "hugo.toml": "", "content/posts/a.md": post("Links") + link });
    const window = await open(context, folder);
    await window.openPost("Links");
    await window.command("Blog: Publish Check");
    const report = await window.panel("#unverified");
    await report.click("#detected summary");
    assert.match(await report.innerText("#detected"), /Engine\s+Hugo\s+site\.engine/);
    assert.deepEqual([await report.innerText("#verdict"), requests], ["READY", []]);
    await report.click("#checkOnline");
    await eventually(async () => assert.match(await report.innerText("#failed"), /is gone \(HTTP 404\)/));
    await window.screenshot("online");

    rmSync(path.join(folder, "content/posts/a.md"));
    await window.page.locator(".tab", { hasText: "Check: Links" }).waitFor({ state: "detached" });
  });

  test("one of the editor's own models polishes a selection without a key", async (context) => {
    const window = await open(context, createExampleBlog(folderWith(), editor.env).blog);
    await window.openPost("only after midnight");
    await window.command("Blog: Choose Model");
    await window.page.locator(".quick-input-widget").getByText("Typo Model").click();
    await window.notification("now uses fixture/typo").waitFor();
    await window.goTo(9);
    await window.page.keyboard.press("Control+l");
    await window.command("Blog: Polish");
    const review = await window.panel("#apply");
    assert.match(await review.innerText("header"), /Polish of the selection[^]*Typo Model · [\d,]+ tokens in/);
    await review.click("#apply");
    await eventually(async () => assert.match(await window.editorText(), /that\severy\sfailure/));
  });
});
