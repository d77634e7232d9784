import assert from "node:assert/strict";
import fs, { symlinkSync } from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import path from "node:path";
import { test } from "node:test";
import { openSites } from "../../src/actions/open-sites.ts";
import { folderWith, writeFiles } from "../support/folders.ts";
import { testHost } from "../support/host.ts";
import { ASTRO, HUGO, JEKYLL, post, siteAt, siteWith } from "../support/sites.ts";

const pathsOf = (site) => site.posts.map((entry) => entry.path).sort();

/** The files that are read while `work` runs. */
async function filesReadBy(context, work) {
  const spy = context.mock.method(fs, "readFileSync");
  syncBuiltinESMExports();
  await work();
  spy.mock.restore();
  syncBuiltinESMExports();
  return spy.mock.calls.map((call) => path.basename(String(call.arguments[0])));
}

test("Hugo's posts are its sections' pages, without list pages, About or a bundle's own material", async () => {
  const site = await siteWith({
    ...HUGO,
    "content/about.md": post(),
    "content/posts/_index.md": post(),
    "content/posts/a.md": post(),
    "content/posts/b/index.md": post(),
    "content/posts/b/notes.md": post(),
  });
  assert.equal(site.engine.id, "hugo");
  assert.deepEqual(pathsOf(site), ["content/posts/a.md", "content/posts/b/index.md"]);
});

test("Jekyll's posts and drafts are found in category folders too", async () => {
  const site = await siteWith({
    ...JEKYLL,
    "about.md": post(),
    "_drafts/a.md": post(),
    "tea/_posts/2026-01-01-b.MD": post(),
  });
  assert.deepEqual(pathsOf(site), ["_drafts/a.md", "tea/_posts/2026-01-01-b.MD"]);
});

test("Astro's post folder is read from its content config, which is never run", async () => {
  const site = await siteWith({
    ...ASTRO,
    "src/content.config.ts":
      'process.exit(1);\nconst blog = defineCollection({ loader: glob({ base: "./writing" }) });',
    "src/content/authors/me.md": post(),
    "writing/a.mdx": post(),
  });
  assert.deepEqual(pathsOf(site), ["writing/a.mdx"]);
});

test("sites in subfolders are found, each on its own", async () => {
  const folder = folderWith({
    "apps/web/astro.config.ts": "",
    "notes/hugo.toml": "",
    "node_modules/theme/hugo.toml": "",
  });
  const sites = await openSites(folder, testHost());
  assert.deepEqual(sites.map((site) => path.relative(folder, site.root)).sort(), [path.join("apps", "web"), "notes"]);
});

test("a code project is no blog, and none of its Markdown is read", async (context) => {
  const docs = Object.fromEntries(Array.from({ length: 50 }, (_, n) => [`docs/page-${n}.md`, post()]));
  const folder = folderWith({ ...docs, "package.json": "{}", "README.md": "", "_config.yml": "theme: minima" });
  const read = await filesReadBy(context, async () => assert.deepEqual(await openSites(folder, testHost()), []));
  assert.deepEqual(
    read.filter((name) => name.endsWith(".md")),
    [],
  );
});

test("case 9: one broken post is shown as such, and a saved post is the only file read again", async (context) => {
  const posts = Object.fromEntries(Array.from({ length: 5000 }, (_, n) => [`content/posts/${n}.md`, post()]));
  const site = await siteWith({ ...HUGO, ...posts, "content/posts/7.md": "---\ntitle: [\n---\n" });
  assert.deepEqual(
    site.posts.filter(({ frontmatter }) => frontmatter.state === "broken").map((entry) => entry.path),
    ["content/posts/7.md"],
  );

  writeFiles(site.root, { "content/posts/8.md": post("Edited.", "title: New") });
  assert.deepEqual(await filesReadBy(context, () => site.fileChanged(path.join(site.root, "content/posts/8.md"))), [
    "8.md",
  ]);
  assert.equal(site.entryAt("content/posts/8.md").frontmatter.text("title"), "New");
});

test("the index follows folders that come and go, and ignores build output", async () => {
  const site = await siteWith({ ...HUGO, "content/posts/a.md": post(), "public/old/index.html": "" });
  writeFiles(site.root, { "content/posts/new/deep/index.md": post(), "public/old/b.html": "" });
  assert.equal(await site.pathAddedOrRemoved(path.join(site.root, "public/old/b.html")), false);
  await site.pathAddedOrRemoved(path.join(site.root, "content/posts/new"));
  assert.deepEqual(pathsOf(site), ["content/posts/a.md", "content/posts/new/deep/index.md"]);
  fs.rmSync(path.join(site.root, "content/posts/new"), { recursive: true });
  await site.pathAddedOrRemoved(path.join(site.root, "content/posts/new"));
  assert.deepEqual(pathsOf(site), ["content/posts/a.md"]);
});

test("symlink loops end", async () => {
  const folder = folderWith({ ...HUGO, "content/a/one.md": post(), "content/b/two.md": post() });
  symlinkSync("..", path.join(folder, "content/a/up"), "dir");
  symlinkSync("../b", path.join(folder, "content/a/to-b"), "dir");
  symlinkSync("../a", path.join(folder, "content/b/to-a"), "dir");
  symlinkSync("self.md", path.join(folder, "content/a/self.md"));
  const paths = pathsOf(await siteAt(folder));
  assert.ok(
    paths.includes("content/a/one.md") && paths.includes("content/b/two.md") && paths.length <= 6,
    paths.join(),
  );
});

test("from one of its subfolders, the whole blog is found, with its config", async () => {
  const files = {
    "site/hugo.toml": "",
    "site/content/posts/a.md": post("", "title: a\ndate: 2026-01-02"),
    ".agent-blog/config.yaml": "statusKey: stage",
  };
  for (const root of [folderWith(files), folderWith({ ...files, ".git/HEAD": "" })]) {
    for (const inside of ["site", "site/content", "site/content/posts"]) {
      const site = await siteAt(path.join(root, inside));
      assert.deepEqual([site.engine.id, site.root, site.config.statusKey], ["hugo", path.join(root, "site"), "stage"]);
    }
  }
  const unconfigured = folderWith({ ...JEKYLL, "_drafts/a.md": post() });
  assert.equal((await siteAt(path.join(unconfigured, "_drafts"))).root, unconfigured);
});

test("Next.js: a folder of dated posts counts if it has a route of its own", async () => {
  const dated = post("", "title: a\ndate: 2026-01-02");
  const site = await siteWith({
    "next.config.js": "",
    "app/posts/[slug]/page.tsx": "",
    "app/algorithms/[slug]/page.tsx": "",
    "_posts/a.md": dated,
    "_algorithms/graphs/b.md": dated,
    "_meetings/c.md": dated,
  });
  assert.deepEqual(pathsOf(site), ["_algorithms/graphs/b.md", "_posts/a.md"]);
  assert.match(site.layout.urlsOf(site.entryAt("_algorithms/graphs/b.md"))[0], /^\/algorithms\//);
});

test("a Jekyll site with no post yet is known by its Gemfile", async () => {
  const site = await siteWith({ "_config.yml": "title: Tea", Gemfile: 'gem "jekyll", "~> 4.3"' });
  assert.deepEqual([site.engine.id, site.layout.postFolders], ["jekyll", ["_posts"]]);
});
