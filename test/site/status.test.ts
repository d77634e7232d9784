import assert from "node:assert/strict";
import { test } from "node:test";
import { summarize } from "../../src/actions/list-posts.ts";
import { destinationOf } from "../../src/site/destination.ts";
import { publishedFields } from "../../src/site/prepare/fields.ts";
import { repoWith } from "../support/git.ts";
import { testHost } from "../support/host.ts";
import { HUGO, JEKYLL, post, siteAt, siteWith } from "../support/sites.ts";

const column = (site, field) =>
  Object.fromEntries(site.posts.map((entry) => [entry.path.split("/").at(-1), summarize(site, entry)[field]]));

test("case 6: a draft folder and each engine's flag make a draft", async () => {
  const site = await siteWith({
    ...JEKYLL,
    "_drafts/a.md": post(),
    "_posts/2026-01-01-b.md": post("", "published: false"),
    "_posts/2026-01-01-c.md": post(),
    "_posts/2999-01-01-d.md": post(),
  });
  assert.deepEqual(column(site, "status"), {
    "a.md": "draft",
    "2026-01-01-b.md": "draft",
    "2026-01-01-c.md": "published",
    "2999-01-01-d.md": "scheduled",
  });
});

test("the status key comes first, in any letter case, and other values are kept", async () => {
  const site = await siteWith({
    ...HUGO,
    "content/posts/a.md": post("", "Status: Ready\ndraft: true"),
    "content/posts/b.md": post("", "status: 검토 중"),
    "content/posts/c.md": post("", "Draft: True"),
    "content/posts/d.md": post("", 'draft: "false"'),
  });
  assert.deepEqual(column(site, "status"), {
    "a.md": "ready",
    "b.md": "검토 중",
    "c.md": "draft",
    "d.md": "published",
  });
});

test("git tells a pushed post from an edited one and one that never left", async () => {
  const repo = repoWith({
    "site/hugo.toml": "",
    "site/content/posts/same.md": post(),
    "site/content/posts/한글.md": post(),
    "site/content/posts/crlf.md": post(),
  });
  repo.commit({ "site/content/posts/local.md": post() });
  repo.write({
    "site/content/posts/한글.md": post("More."),
    "site/content/posts/crlf.md": post().replaceAll("\n", "\r\n"),
  });
  const site = await siteAt(repo.root);
  assert.deepEqual(column(site, "push"), {
    "same.md": "pushed",
    "crlf.md": "pushed",
    "한글.md": "edited",
    "local.md": "never",
  });
  assert.equal(column(site, "status")["local.md"], "draft");

  const restricted = await siteAt(repo.root, testHost({ isTrusted: () => false }));
  assert.equal(column(restricted, "push")["local.md"], undefined);
});

test("an inherited flag makes a draft, and publishing overrides it in the post", async () => {
  const hugo = await siteWith({
    ...HUGO,
    "content/posts/_index.md": post("", "cascade:\n  draft: true"),
    "content/posts/deep/a.md": post(),
    "content/posts/b.md": post("", "draft: false"),
    "content/notes/_index.md": post("", "cascade:\n- draft: true\n  target: { path: /notes/wip/** }"),
    "content/notes/c.md": post(),
    "content/notes/wip/d.md": post(),
  });
  assert.deepEqual(column(hugo, "status"), {
    "a.md": "draft",
    "b.md": "published",
    "c.md": "published",
    "d.md": "draft",
  });
  assert.deepEqual(publishedFields(hugo, hugo.entryAt("content/posts/deep/a.md"), 0), [["draft", "false"]]);
  const jekyll = await siteWith({
    "_config.yml": "defaults:\n- scope: { path: _posts/wip }\n  values: { published: false }",
    "_posts/wip/2026-01-01-a.md": post(),
    "_posts/2026-01-01-b.md": post(),
  });
  assert.deepEqual(column(jekyll, "status"), { "2026-01-01-a.md": "draft", "2026-01-01-b.md": "published" });
  assert.deepEqual(publishedFields(jekyll, jekyll.entryAt("_posts/wip/2026-01-01-a.md"), 0), [["published", "true"]]);
});

test("a Jekyll draft with an underscore after its date is published with a hyphen", async () => {
  const site = await siteWith({ ...JEKYLL, "_drafts/2024-01-01_e.md": post() });
  assert.equal(destinationOf(site, site.posts[0]), "_posts/2024-01-01-e.md");
});

test("on Hugo, `publishDate` decides whether a post is scheduled", async () => {
  const site = await siteWith({
    ...HUGO,
    "content/posts/a.md": post("", "date: 2020-01-01\npublishDate: 2999-01-01"),
    "content/posts/b.md": post("", "date: 2999-01-01\npublishDate: 2020-01-01"),
  });
  assert.deepEqual(column(site, "status"), { "a.md": "scheduled", "b.md": "published" });
});
