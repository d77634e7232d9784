import assert from "node:assert/strict";
import { existsSync, readdirSync, rmSync, symlinkSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { folderWith } from "../support/folders.ts";
import { gitIn, repoWith } from "../support/git.ts";
import { blogWith, BUNDLE, DRAFT, HUGO, JEKYLL, post, PUBLISHED, refusal, TEA } from "./blog.ts";

const using = (body) => ({ [TEA]: post("date: 2026-03-01", body) });

test("the commit holds the post and its image alone, and other work stays as it was", async () => {
  const blog = blogWith(
    { ...HUGO, "a.txt": "1", "b.txt": "1" },
    {
      "content/posts/tea/index.md": post("date: 2026-03-01\ndraft: true", "![a](a.png)"),
      "content/posts/tea/a.png": "a",
      "content/posts/tea/payslip.png": "private",
      "a.txt": "staged",
      "b.txt": "unstaged",
    },
  );
  blog.git("add", "a.txt");
  blog.git("tag", "--annotate", "--message=Private", "private");
  blog.git("config", "push.followTags", "true");
  blog.git("config", "merge.autoStash", "true");
  const result = await blog.publish("content/posts/tea/index.md");
  assert.deepEqual(blog.lastPushed(), ["A\tcontent/posts/tea/a.png", "A\tcontent/posts/tea/index.md"]);
  assert.equal(blog.status(), "M  a.txt\n M b.txt\n?? content/posts/tea/payslip.png");
  assert.equal(blog.remoteGit("show-ref"), `${result.commit} refs/heads/main`);
  assert.deepEqual([blog.git("rev-parse", "HEAD"), result.notes], [result.commit, []]);
});

test("a pushed draft is removed by the commit that moves it, after a snapshot", async () => {
  const blog = blogWith({ ...HUGO, ...BUNDLE }, {});
  const { file } = await blog.publish("drafts/tea/index.md");
  assert.equal(file, blog.at("content/posts/tea/index.md"));
  assert.deepEqual(blog.lastPushed(), [
    "A\tcontent/posts/tea/cup.png",
    "A\tcontent/posts/tea/index.md",
    "D\tdrafts/tea/cup.png",
    "D\tdrafts/tea/index.md",
  ]);
  assert.deepEqual([blog.status(), existsSync(blog.at("drafts/tea"))], ["", false]);
  const snapshots = path.join(blog.host.env.AGENT_BLOG_STATE_DIR, "snapshots");
  const kept = readdirSync(snapshots, { recursive: true }).filter((name) => name.includes("."));
  assert.deepEqual(kept.map((name) => path.basename(name)).sort(), ["cup.png", "index.md", "index.md"]);
});

test("odd names, in a site below the repository's root", async () => {
  const names = ["-n.png", "a[1]*.png", "저녁 노을.png", "지도.png".normalize("NFD")];
  const within = (files) => Object.fromEntries(Object.entries(files).map(([name, text]) => [`my site/${name}`, text]));
  const blog = blogWith(
    within(JEKYLL),
    within({
      "_drafts/-겨울 [1].md": post("", names.map((name) => `![a](</${name}>)`).join("\n")),
      "a1.png": "matches the glob",
      ...Object.fromEntries(names.map((name) => [name, name])),
    }),
  );
  await blog.publish("my site/_drafts/-겨울 [1].md");
  assert.deepEqual(
    blog.lastPushed(),
    [...names, "_posts/2026-03-05--겨울 [1].md"].map((name) => `A\tmy site/${name}`).sort(),
  );
  assert.equal(blog.status(), '?? "my site/a1.png"');
});

test("line ends follow autocrlf and .gitattributes in the commit, and stay on disk", async () => {
  for (const attributes of ["", "*.md text eol=crlf\n"]) {
    const blog = blogWith({ ...HUGO, ".gitattributes": attributes }, { [TEA]: DRAFT.replaceAll("\n", "\r\n") });
    if (!attributes) blog.git("config", "core.autocrlf", "true");
    await blog.publish();
    assert.equal(`${blog.remoteGit("show", `main:${TEA}`)}\n`, PUBLISHED);
    assert.deepEqual([blog.read(TEA), blog.status()], [PUBLISHED.replaceAll("\n", "\r\n"), ""]);
  }
});

test("only images that differ ship; a shared one is pointed out; a stale one is not reverted", async () => {
  const blog = blogWith(
    {
      ...HUGO,
      "content/posts/b.md": post("", "![b](/b.png)"),
      "static/a.png": "a",
      "static/b.png": "b",
      "static/c.png": "c",
    },
    { ...using("![a](/a.png) ![b](/b.png) ![c](/c.png)"), "static/b.png": "new" },
  );
  blog.pushFromElsewhere({ "static/c.png": "theirs" });
  assert.deepEqual((await blog.plan()).files, [
    { path: TEA, change: "added" },
    { path: "static/b.png", change: "changed", alsoUsedBy: ["content/posts/b.md"] },
  ]);
});

test("a file that is not media never ships, and stops the post if the remote lacks it", async () => {
  const blog = blogWith(HUGO, { ...using("[Paper](/a.pdf)"), "static/a.pdf": "1" });
  await assert.rejects(blog.outcome(), refusal(/needs static\/a.pdf/));
  blog.commit({ "static/a.pdf": "1" });
  blog.git("push");
  blog.write({ "static/a.pdf": "2" });
  const plan = await blog.plan();
  assert.deepEqual(plan.files, [{ path: TEA, change: "added" }]);
  assert.match(plan.notes.join(), /a.pdf differs/);

  const astro = blogWith(
    { "astro.config.mjs": "export default {}", "src/content/blog/old.md": post() },
    {
      "src/content/blog/a.mdx": post("", 'import Chart from "../../Chart.astro";\n\n<Chart />'),
      "src/Chart.astro": "",
    },
  );
  await assert.rejects(astro.outcome("src/content/blog/a.mdx"), refusal(/needs src\/Chart.astro/));
});

test("a file of the post's folder that only a template tag names is pointed out", async () => {
  const file = "content/posts/tea/index.md";
  const blog = blogWith(HUGO, {
    [file]: post("date: 2026-03-01", '{{< table "a.csv" >}}'),
    "content/posts/tea/a.csv": "1",
  });
  const plan = await blog.plan(file);
  assert.equal(plan.files.length, 1);
  assert.match(plan.notes.join(), /mentions content\/posts\/tea\/a.csv/);
});

test("an ignored image, or one under a filter that the remote does not know, is refused", async () => {
  const blog = blogWith(HUGO, { ...using("![a](/a.png)"), "static/a.png": "a", ".gitignore": "*.png\n" });
  await assert.rejects(blog.outcome(), refusal(/ignores static\/a.png/));
  blog.git("add", "--force", "static/a.png");
  assert.equal((await blog.plan()).files.length, 2);
  blog.write({ ".gitattributes": "*.png filter=lfs\n" });
  await assert.rejects(blog.outcome(), refusal(/different filters for static\/a.png/));
  blog.commit({ ".gitattributes": "*.png filter=lfs\n" });
  blog.git("push");
  await assert.rejects(blog.outcome(), refusal(/git lfs install/));
});

test("a symlink is followed only to media inside the repository, and only if the remote has the link", async () => {
  const blog = blogWith(
    { ...HUGO, "static/.keep": "" },
    { ...using("![a](/pics/a.png)"), "photos/a.png": "a", "keys/env": "k" },
  );
  const link = (target, name) => (rmSync(blog.at(name), { force: true }), symlinkSync(target, blog.at(name)));
  link(folderWith({ "a.png": "outside" }), "static/pics");
  await assert.rejects(blog.outcome(), refusal(/outside the repository/));
  link("env", "keys/a.png");
  link("../keys", "static/pics");
  await assert.rejects(blog.outcome(), refusal(/not an image/));
  link("../photos", "static/pics");
  await assert.rejects(blog.outcome(), refusal(/link that the remote does not have/));
  blog.git("add", "static/pics");
  blog.git("commit", "--message=Link");
  blog.git("push");
  await blog.publish();
  assert.deepEqual(blog.lastPushed(), [`A\t${TEA}`, "A\tphotos/a.png"]);
});

test("a post in a submodule is refused, and so is an image that its pushed version lacks", async () => {
  const blog = blogWith(HUGO, using("![a](/shared/a.png)"));
  const inner = repoWith({ "a.png": "a", "b.md": DRAFT }, blog.env);
  blog.git("-c", "protocol.file.allow=always", "submodule", "add", inner.remote, "content/shared");
  blog.git("commit", "--message=Submodule");
  blog.git("push");
  await assert.rejects(blog.outcome("content/shared/b.md"), refusal(/submodule content\/shared/));
  assert.deepEqual((await blog.plan()).files, [{ path: TEA, change: "added" }]);
  gitIn(blog.at("content/shared"), blog.env)("mv", "a.png", "new.png");
  blog.write(using("![a](/shared/new.png)"));
  await assert.rejects(blog.outcome(), refusal(/new.png is in the submodule/));
});
