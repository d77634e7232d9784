import assert from "node:assert/strict";
import { appendFileSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { createDraft } from "../../src/actions/new-draft.ts";
import { Frontmatter } from "../../src/post/frontmatter/frontmatter.ts";
import { ImageHome } from "../../src/site/image-home.ts";
import { planDraft } from "../../src/site/new-draft.ts";
import { isHidden } from "../../src/site/status.ts";
import { translationsOf } from "../../src/site/translations.ts";
import { blogWith, NOW, openSite } from "../publish/blog.ts";
import { ASTRO, checkIn, HUGO, JEKYLL, post, siteWith } from "../support/sites.ts";

const SEOUL = { ".agent-blog/config.yaml": "site:\n  timeZone: Asia/Seoul\n" };
/** Three posts. `$` in a path or a text is 1, 2 and 3. */
const thrice = (files) =>
  Object.fromEntries(
    ["1", "2", "3"].flatMap((n) => Object.entries(files).map((pair) => pair.map((text) => text.replaceAll("$", n)))),
  );
const dated = (body = "Text $.", more = "") => post(body, `title: Old $\ndate: 2026-02-0$${more}`);
const plan = async (files, request = {}) =>
  planDraft(await siteWith({ ...SEOUL, ...files }), { title: "Green tea", now: NOW, ...request });

// The files, then the draft, its destination, a pasted image's destination, and its link.
const BLOGS = {
  "Hugo bundles by year": [
    {
      ...HUGO,
      ...thrice({ "content/posts/2025/old-$/index.md": dated("![a](a.png) $"), "content/posts/2025/old-$/a.png": "$" }),
    },
    [
      "content/posts/2026/green-tea/index.md",
      "content/posts/2026/green-tea/index.md",
      "content/posts/2026/green-tea/my-cup.png",
      "![](my-cup.png)",
    ],
  ],
  "Hugo that builds drafts": [
    {
      "hugo.toml": "buildDrafts = true\n",
      ...thrice({
        "content/posts/old-$.md": dated('{{< figure src="/img/2025/11/$.png" >}}'),
        "static/img/2025/11/$.png": "$",
      }),
    },
    [
      "drafts/green-tea.md",
      "content/posts/green-tea.md",
      "static/img/2026/03/my-cup.png",
      '{{< figure src="/img/2026/03/my-cup.png" alt="" >}}',
    ],
  ],
  Jekyll: [
    {
      ...JEKYLL,
      ...thrice({
        "_posts/2026-02-0$-old-$.markdown": dated("![a]({{ site.url }}/assets/2026-02-0$-old-$/a.png)"),
        "assets/2026-02-0$-old-$/a.png": "$",
      }),
    },
    [
      "_drafts/green-tea.markdown",
      "_posts/2026-03-05-green-tea.markdown",
      "assets/2026-03-05-green-tea/my-cup.png",
      "![]({{ site.url }}/assets/2026-03-05-green-tea/my-cup.png)",
    ],
  ],
  Hexo: [
    {
      "_config.yml": "post_asset_folder: true\n",
      ...thrice({ "source/_posts/old-$.md": dated("{% asset_img a.png %} $"), "source/_posts/old-$/a.png": "$" }),
    },
    [
      "source/_drafts/green-tea.md",
      "source/_posts/green-tea.md",
      "source/_posts/green-tea/my-cup.png",
      `{% asset_img my-cup.png '"" ""' %}`,
    ],
  ],
  "Astro without drafts": [
    {
      ...ASTRO,
      ...thrice({
        "src/content/blog/old-$.mdx": post(
          "![a](../../assets/pic-$.png)",
          "title: Old $\npubDate: 'Feb 0$ 2026'\ndescription: D$",
        ),
        "src/assets/pic-$.png": "$",
      }),
    },
    [
      "drafts/green-tea.mdx",
      "src/content/blog/green-tea.mdx",
      "src/assets/my-cup.png",
      "![](../src/assets/my-cup.png)",
    ],
  ],
  "Astro that leaves drafts out": [
    {
      ...ASTRO,
      "src/posts.ts": "all.filter(({ data }) => !data.draft)",
      ...thrice({ "src/content/blog/old-$.md": dated("Text $.", "\ndraft: false") }),
    },
    [
      "src/content/blog/green-tea.md",
      "src/content/blog/green-tea.md",
      "public/images/green-tea/my-cup.png",
      "![](/images/green-tea/my-cup.png)",
    ],
  ],
  Eleventy: [
    {
      "eleventy.config.js": "",
      ...thrice({ "posts/old-$.md": dated('<img src="/img/shot$/a.png">'), "img/shot$/a.png": "$" }),
    },
    [
      "drafts/green-tea.md",
      "posts/green-tea.md",
      "img/green-tea/my-cup.png",
      '<img src="/img/green-tea/my-cup.png" alt="" />',
    ],
  ],
  "Next.js by month": [
    { "next.config.js": "", ...thrice({ "posts/2026/02/old-$.mdx": dated("Text $.", "\npublished: true") }) },
    [
      "drafts/green-tea.mdx",
      "posts/2026/03/green-tea.mdx",
      "public/images/green-tea/my-cup.png",
      "![](/images/green-tea/my-cup.png)",
    ],
  ],
  Gatsby: [
    {
      "gatsby-config.js": "",
      ...thrice({
        "content/blog/old-$/index.md": dated("![a](./images/a.png) $"),
        "content/blog/old-$/images/a.png": "$",
      }),
    },
    [
      "drafts/green-tea/index.md",
      "content/blog/green-tea/index.md",
      "content/blog/green-tea/images/my-cup.png",
      "![](./images/my-cup.png)",
    ],
  ],
  Docusaurus: [
    {
      "docusaurus.config.js": "",
      ...thrice({
        "blog/2026-02-0$-old-$.md": post("![a](/img/$.png)", "title: Old $\nslug: old-$"),
        "static/img/$.png": "$",
      }),
    },
    ["blog/2026-03-05-green-tea.md", "blog/2026-03-05-green-tea.md", "static/img/my-cup.png", "![](/img/my-cup.png)"],
  ],
  Quartz: [
    {
      "quartz.config.ts": "filters: [Plugin.RemoveDrafts()]",
      ...thrice({ "content/notes/Old $.md": dated("![[pic$.png]]"), "content/files/pic$.png": "$" }),
    },
    ["content/notes/Green tea.md", "content/notes/Green tea.md", "content/files/my-cup.png", "![[my-cup.png|my-cup]]"],
  ],
  Zola: [
    {
      "config.toml": 'base_url = "https://blog.example/b"\n',
      ...thrice({
        "content/blog/old-$.md": '+++\ntitle = "Old $"\ndate = 2026-02-0$\n[taxonomies]\ntags = ["a"]\n+++\n$\n',
      }),
    },
    [
      "content/blog/green-tea.md",
      "content/blog/green-tea.md",
      "static/images/green-tea/my-cup.png",
      "![](/b/images/green-tea/my-cup.png)",
    ],
  ],
};

for (const [name, [files, [path, destination, image, link]]] of Object.entries(BLOGS)) {
  test(`${name}: a new draft with an image is hidden, passes the rules and is published in its place`, async () => {
    const blog = blogWith({ ...SEOUL, ...files }, {});
    const first = await openSite(blog.root, blog.host);
    const { file } = await createDraft(first, { title: "Green tea", now: NOW });
    assert.equal(first.files.relative(file), path);
    const home = new ImageHome(first, first.current(file), NOW);
    const pasted = home.pathFor("My Cup.PNG");
    const { before, alt, after } = home.linkTo(pasted);
    assert.equal(before + alt + after, link);
    blog.write({ [pasted]: "cup" });
    appendFileSync(file, `${before}A cup${after}\n`);

    const site = await openSite(blog.root, blog.host);
    assert.ok(isHidden(site, site.current(file)));
    const { findings } = checkIn(site, path, { now: NOW });
    assert.deepEqual(
      findings.filter(({ rule }) => /^(?:frontmatter|image|link)\//.test(rule)),
      [],
    );
    assert.deepEqual(
      (await blog.plan(path)).files.map((planned) => planned.path),
      [destination, image],
    );
  });
}

test("a post started at 00:30 in Seoul is dated that day, in the blog's shape", async () => {
  const { text } = await plan({ ...HUGO, ...thrice({ "content/posts/old-$.md": dated() }) });
  assert.equal(text, "---\ntitle: Green tea\ndate: 2026-03-05\ndraft: true\n---\n\n");
});

test("what all posts share is filled, in their order and spacing, and what is a post's own is not", async () => {
  const fields =
    "layout : post\ntitle  : 'Old $'\nauthor: Kim\nreviewer: R$\nid: $\nimage: /same.png\naliases: [/same]\ntags: [tea]\npermalink: /2026/02/old-$.html\ncomments: yes\ncover:\n  src: /a$.png\n  wide: true";
  const { text } = await plan(
    { ...JEKYLL, ...thrice({ "_posts/2026-02-0$-old-$.md": post("$", fields).replaceAll("\n", "\r\n") }) },
    { title: "It's #1: tea" },
  );
  const expected =
    "---\nlayout : post\ntitle  : 'It''s #1: tea'\nauthor: Kim\nreviewer:\nid: 4\nimage:\naliases: []\ntags: []\npermalink: /2026/03/its-1-tea.html\ncomments: yes\ncover:\n  wide: true\n---\n\n";
  assert.equal(text, expected.replaceAll("\n", "\r\n"));
});

test("a team blog's author is left blank", async () => {
  const { text } = await plan({ ...HUGO, ...thrice({ "content/posts/old-$.md": dated("$", "\nauthor: A$") }) });
  assert.match(text, /^author: ""$/m);
});

test("a category that names the folder is filled", async () => {
  const files = {
    ...HUGO,
    ...thrice({ "content/essay/old-$.md": dated("$", "\ncategory: Essay") }),
    "content/essay/odd.md": post("Odd.", "category: Odd"),
  };
  assert.match((await plan(files)).text, /^category: Essay$/m);
});

test("any title reads back the same in each format", async () => {
  const heads = [
    "---\ntitle: Old $\n---",
    "+++\ntitle = 'Old $'\n+++",
    '{\n  "title": "Old $",\n  "params": { "toc": true }\n}',
  ];
  for (const head of heads) {
    for (const title of ["Rust: a diary", "Fix #12 today", 'It\'s "no" \\', "true", "--- +++", "1.10"]) {
      const frontmatter = Frontmatter.read(
        (await plan({ ...HUGO, ...thrice({ "content/posts/old-$.md": `${head}\n$\n` }) }, { title })).text,
      );
      assert.deepEqual(
        [frontmatter.format, frontmatter.data.title, frontmatter.data.draft],
        [Frontmatter.read(`${head}\n`).format, title, true],
      );
    }
  }
});

test("language and category choose the folder, also by way of the draft folder", async () => {
  const files = {
    ...HUGO,
    ...thrice({
      "content/ko/log/a-$.md": dated(),
      "content/ko/tech/b-$.md": dated("$", "\ncategories: [Dev Ops]"),
      "content/en/tech/b-$.md": dated(),
    }),
  };
  const places = async (request) => {
    const { path, destination } = await plan(files, { ...request, isByModel: true });
    return [path, destination];
  };
  assert.deepEqual(await places({ language: "en-US" }), [
    "drafts/en/tech/green-tea.md",
    "content/en/tech/green-tea.md",
  ]);
  assert.deepEqual(await places({ title: "녹차", category: "Tech" }), [
    "drafts/ko/tech/nokcha.md",
    "content/ko/tech/nokcha.md",
  ]);
  assert.deepEqual(await places({ title: "녹차", category: "log" }), [
    "drafts/log/nokcha.md",
    "content/ko/log/nokcha.md",
  ]);
  assert.match((await plan(files, { title: "녹차", category: "devops" })).text, /categories: \[Dev Ops\]/);
  const suffixed = {
    ...HUGO,
    ...thrice({ "content/posts/a-$.md": dated("비가 왔다."), "content/posts/a-$.en.md": dated() }),
  };
  assert.equal((await plan(suffixed, { language: "en" })).path, "content/posts/green-tea.en.md");
  assert.equal((await plan(suffixed, { language: "ko" })).path, "content/posts/green-tea.md");
});

test("nothing is overwritten, and no address is taken over", async () => {
  const site = await siteWith({ ...JEKYLL, "_posts/2020-01-01-Tea.md": post() });
  const names = [];
  for (const title of ["Tea", "Tea", "Index", "あ".repeat(200)])
    names.push(site.files.relative((await createDraft(site, { title })).file));
  assert.deepEqual(names, [
    "_drafts/tea-2.md",
    "_drafts/tea-3.md",
    "_drafts/index-2.md",
    `_drafts/${"あ".repeat(50)}.md`,
  ]);
  assert.throws(() => planDraft(site, { title: "A", slug: "tea" }), { name: "Refusal", message: /2020-01-01-Tea/ });
  assert.throws(() => planDraft(site, { title: "A", slug: "../up" }), /cannot be a slug/);
  assert.throws(() => planDraft(site, { title: " \n" }), /needs a title/);
});

test("an empty blog gets its engine's usual post", async () => {
  assert.deepEqual(await plan({ ...HUGO, "content/.keep": "" }), {
    path: "content/posts/green-tea.md",
    destination: "content/posts/green-tea.md",
    text: "---\ntitle: Green tea\ndate: 2026-03-05\ndraft: true\n---\n\n",
  });
  assert.equal(
    (await plan({ ...HUGO, "content/.keep": "" }, { isByModel: true })).destination,
    "content/posts/green-tea.md",
  );
  assert.equal((await plan(JEKYLL)).destination, "_posts/2026-03-05-green-tea.md");
});

test("a draft folder that the engine would read is shut", async () => {
  const site = await siteWith(BLOGS.Eleventy[0]);
  assert.equal((await createDraft(site, { title: "A" })).notes.length, 1);
  assert.equal(
    JSON.parse(readFileSync(site.files.absolute("drafts/drafts.11tydata.json"), "utf8")).eleventyComputed.permalink,
    false,
  );
  assert.deepEqual((await createDraft(site, { title: "B" })).notes, []);
  assert.match((await plan({ ...JEKYLL, "_config.yml": "show_drafts: true\n" })).text, /published: false/);
});

test("an image's name is safe, and free in any letter case", async () => {
  const site = await siteWith({ ...BLOGS.Docusaurus[0], "static/img/Cup.PNG": "", "blog/tea.md": post() });
  const home = new ImageHome(site, site.entryAt("blog/tea.md"));
  const names = ["cup.png", "cup.png", "image.png", "../../저녁 노을 (1).JPG".normalize("NFD"), "#?.png"].map((name) =>
    home.pathFor(name),
  );
  assert.deepEqual(
    names,
    ["cup-2.png", "cup-3.png", "tea.png", "jeonyeok-noeul-1.jpg", "tea-2.png"].map((name) => `static/img/${name}`),
  );
  assert.deepEqual(
    ["static/logo.png", "notes/a.png"].map((file) => home.holds(file)),
    [true, false],
  );
});

test("a private term reaches neither the file's name nor the slug", async () => {
  const site = await siteWith({
    ...HUGO,
    ...thrice({ "content/posts/old-$.md": dated("Text.", "\nslug: old-$") }),
    ".agent-blog/blog-profile.md": "---\nprivateTerms: [Project Heron, 비밀과제]\n---\n",
  });
  const titles = { "Project Heron retrospective": "retrospective", "Project: Heron, again": "again", 비밀과제: "post" };
  for (const [title, slug] of Object.entries(titles)) {
    const { file } = await createDraft(site, { title: title.normalize("NFD") });
    assert.equal(site.files.relative(file), `content/posts/${slug}.md`);
    assert.equal(Frontmatter.read(readFileSync(file, "utf8")).text("slug"), slug);
  }
  await assert.rejects(createDraft(site, { title: "A", slug: "project-heron" }), /something private/);
  const clone = await siteWith({ ...HUGO, ".agent-blog/config.yaml": "profile: true\n" });
  assert.match((await createDraft(clone, { title: "A" })).notes[0], /unverified/);
});

test("a number that does not count up is one that the posts have", async () => {
  const posts = [2, 2, 5].map((order, n) => [`content/posts/${n}.md`, post("Text.", `title: A\norder: ${order}`)]);
  assert.match((await plan({ ...HUGO, ...Object.fromEntries(posts) })).text, /^order: 2$/m);
});

test("a site with no folder of posts is asked for one", async () => {
  await assert.rejects(plan(ASTRO), { name: "Refusal", message: /site\.posts/ });
});

test("a title in Latin letters is English where the blog has English", async () => {
  const korean = { ...HUGO, ...thrice({ "content/ko/old-$.md": dated("차를 마셨어요.") }) };
  const both = { ...korean, "content/en/old.md": post("It is tea.", "title: Old\ndate: 2026-01-01") };
  assert.equal((await plan(both, { title: "React hooks" })).destination, "content/en/react-hooks.md");
  assert.match((await plan(both, { title: "React 훅" })).destination, /^content\/ko\//);
  assert.match((await plan(korean, { title: "React hooks" })).destination, /^content\/ko\//);
});

test("a Docusaurus locale with a region or script is a language like any other", async () => {
  for (const locale of ["es-419", "zh-Hans-CN", "cs"]) {
    const folder = `i18n/${locale}/docusaurus-plugin-content-blog`;
    const files = { "docusaurus.config.js": "", ...thrice({ "blog/$.md": dated(), [`${folder}/$.md`]: dated() }) };
    assert.equal((await plan(files, { language: locale })).destination, `${folder}/green-tea.md`);
    const site = await siteWith(files);
    assert.deepEqual([...translationsOf(site, site.entryAt("blog/1.md")).keys()], [locale.toLowerCase()]);
  }
});
