// The address that we predict for each post is the one at which the real generator builds it.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, symlinkSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { predictUrl } from "../../src/site/links/habits.ts";
import { statusOf } from "../../src/site/status.ts";
import { folderWith } from "../support/folders.ts";
import { testEnvironment } from "../support/host.ts";
import { siteAt } from "../support/sites.ts";
import { findProgram } from "./support/programs.ts";

/** Each post's body names its source file, so that its page can be found in the output. */
const posts = (folder, fieldsByName) =>
  Object.fromEntries(
    Object.entries(fieldsByName).map(([name, fields]) => [
      `${folder}/${name}`,
      `---\n${fields}\n---\n\nSOURCE${Buffer.from(`${folder}/${name}`).toString("hex")}\n`,
    ]),
  );

/** A host serves `a.html` at `/a`. */
const asServed = (url) => (/(?:\/|\.html)$/.test(url) ? url : `${url}.html`);

async function assertSameUrls(root, program, args, output) {
  const site = await siteAt(root);
  execFileSync(findProgram(program), args, {
    cwd: root,
    env: testEnvironment({ TZ: "UTC", ASTRO_TELEMETRY_DISABLED: "1" }),
    stdio: "pipe",
  });
  const built = {};
  for (const file of readdirSync(path.join(root, output), { recursive: true }).filter((name) =>
    name.endsWith(".html"),
  )) {
    const source = /SOURCE(\w+)/.exec(readFileSync(path.join(root, output, file), "utf8"))?.[1];
    if (source) built[Buffer.from(source, "hex").toString()] = `/${file.replace(/index\.html$/, "")}`;
  }
  const published = site.posts.filter((entry) => statusOf(site, entry) === "published");
  assert.ok(published.length >= 5);
  assert.deepEqual(
    Object.fromEntries(published.map((entry) => [entry.path, asServed(predictUrl(site, entry))])),
    built,
  );
}

const DATED = "date: 2026-01-02T00:30:00+09:00";
const HUGO_POSTS = posts("content/posts", {
  "Green Tea.md": `title: Green Tea\n${DATED}`,
  "c++ & go (2).md": `title: "C++ & Go: why? (part 2)"\n${DATED}`,
  "겨울 산책.md": `title: 겨울 산책, 그리고 雨\n${DATED}`,
  "v1.2.md": `title: Release v1.2 - a/b\ndate: 2026-03-04`,
  "Bundle/index.md": `title: Bundle\n${DATED}`,
  "2026/01/nested.md": `title: Nested\nslug: My Slug\n${DATED}`,
  "own.md": `title: Own\nurl: /Else/where\n${DATED}`,
  "page.md": `title: A page\nurl: /old.html\n${DATED}`,
  "hidden.md": `title: Hidden\ndraft: true\n${DATED}`,
  "later.md": "title: Later\ndate: 2999-01-01",
});
const HUGO_CONFIGS = {
  default: "",
  "dated permalinks": '[permalinks]\nposts = "/:year/:month/:day/:slug/"',
  "page permalinks": '[permalinks.page]\nposts = "/:sections/:slugorcontentbasename"',
  "ugly URLs that keep their case": "uglyURLs = true\ndisablePathToLower = true",
  languages: 'defaultContentLanguage = "ko"\n[languages.ko]\nweight = 1\n[languages.en]\nweight = 2',
  "a prefix for every language":
    'defaultContentLanguage = "ko"\ndefaultContentLanguageInSubdir = true\n[languages.ko]\nweight = 1\n[languages.en]\nweight = 2',
};
for (const [name, config] of Object.entries(HUGO_CONFIGS)) {
  test(`Hugo: ${name}`, () => {
    const translated = config.includes("languages")
      ? posts("content/posts", { "tea.en.md": "title: Tea", "Bundle/index.en.md": "title: Bundle" })
      : {};
    const root = folderWith({
      "hugo.toml": `baseURL = "https://a.example/"\n${config}`,
      "layouts/_default/single.html": "{{ .Content }}",
      ...HUGO_POSTS,
      ...translated,
    });
    return assertSameUrls(root, "hugo", ["--quiet"], "public");
  });
}

const JEKYLL_POSTS = {
  ...posts("_posts", {
    "2026-01-02-Green Tea.md": "title: a",
    "2026-1-3-c++ & go (2).markdown": "categories: [Dev Log, AI]",
    "2026-01-04-겨울-산책.md": "categories: 일상 산책",
    "2026-01-05-early.md": "date: 2026-01-05 00:30:00 +0900\ncategory: Tech",
    "2026-01-06-bare.md": "date: 2026-01-06 23:30:00",
    "2026-01-07-short.md": "date: 2026-01-07 23:30",
    "sub/2026-01-08-v1.2_b.md": "slug: My Slug",
    "2026-01-09-own.md": "permalink: /Else/:year/where/",
    "2026-01-10-hidden.md": "published: false",
    "2999-01-01-later.md": "title: a",
  }),
  ...posts("notes/_posts", { "2026-02-01-outer.md": "categories: [inner]" }),
  ...posts("_drafts", { "draft.md": "title: a" }),
};
const JEKYLL_CONFIGS = {
  default: "",
  "pretty, in Seoul": "permalink: pretty\ntimezone: Asia/Seoul",
  ordinal: "permalink: ordinal",
  "a pattern without an ending": "permalink: /:short_year/:i_month/:slug",
  "a permalink among the defaults":
    'defaults:\n  - scope: { path: "", type: posts }\n    values: { permalink: "/posts/:title/" }',
};
for (const [name, config] of Object.entries(JEKYLL_CONFIGS)) {
  test(`Jekyll: ${name}`, () =>
    assertSameUrls(folderWith({ "_config.yml": config, ...JEKYLL_POSTS }), "jekyll", ["build", "--quiet"], "_site"));
}

const astroRoute = (slug) => `---
import { getCollection, render } from "astro:content";
export async function getStaticPaths() {
  const posts = await getCollection("blog", ({ data }) => !data.draft);
  return posts.map((post) => ({ params: { slug: ${slug} }, props: post }));
}
const { Content } = await render(Astro.props);
---
<Content />`;
const ASTRO_ROUTES = {
  "the entry's id": { "src/pages/blog/[...slug].astro": astroRoute("post.id") },
  "another prefix, beside a tag route": {
    "src/pages/writing/[...slug].astro": astroRoute("post.id"),
    "src/pages/tags/[tag].astro": "---\nexport const getStaticPaths = () => [];\n---",
  },
  "the last step alone, learned from a link": {
    "src/pages/[slug].astro": astroRoute('post.id.split("/").pop()'),
    "src/content/blog/linking.md": `${Object.values(posts("src/content/blog", { "linking.md": "title: a" }))[0]}\n[a](/nested/)\n`,
  },
};
for (const [name, files] of Object.entries(ASTRO_ROUTES)) {
  test(`Astro: ${name}`, () => {
    const root = folderWith({
      "package.json": '{ "type": "module" }',
      "astro.config.mjs": 'export default { cacheDir: ".astro/cache", vite: { cacheDir: ".astro/vite" } };',
      "src/content.config.ts": `import { defineCollection } from "astro:content";\nimport { glob } from "astro/loaders";\nconst blog = defineCollection({ loader: glob({ base: "./src/content/blog", pattern: "**/*.md" }) });\nexport const collections = { blog };`,
      ...posts("src/content/blog", {
        "Green Tea.md": "title: a",
        "c++ & go v1.2.md": "title: a",
        "겨울 산책.md": "title: a",
        "Topic/Nested.md": "title: a",
        "bundle/index.md": "title: a",
        "own.md": "slug: my-slug",
        "hidden.md": "draft: true",
      }),
      ...files,
    });
    symlinkSync(path.join(findProgram("astro"), "../.."), path.join(root, "node_modules"));
    return assertSameUrls(root, "astro", ["build", "--silent"], "dist");
  });
}
