import assert from "node:assert/strict";
import { test } from "node:test";
import { ASTRO, brief, checkIn, HUGO, JEKYLL, post, siteWith } from "../support/sites.ts";

const isAboutAddresses = ({ rule }) => /^(?:link|image)\//.test(rule);

async function check(files, file, body) {
  const { findings, unverified } = checkIn(await siteWith({ ...files, [file]: post(body) }), file);
  return { findings: findings.filter(isAboutAddresses), unverified: unverified.filter(isAboutAddresses) };
}

/** Each of `good` has no finding. With its marked name misspelled, it has one that suggests the right name. */
async function assertResolves(files, file, good) {
  assert.deepEqual(await check(files, file, good.join("\n\n").replaceAll("§", "")), { findings: [], unverified: [] });
  for (const line of good) {
    const { findings } = await check(files, file, line.replace("§", "q"));
    assert.equal(findings.length, 1, line);
    assert.equal(findings[0].fixed, post(line.replace("§", "")));
  }
}

test("Hugo: static files, bundles, page-relative files, permalinks, aliases and ref", () =>
  assertResolves(
    {
      ...HUGO,
      "static/img/logo.png": "",
      "content/posts/a/beside.png": "",
      "content/posts/green-tea.md": post("## Brewing", "title: Tea\naliases: [/old/first-tea/]"),
      "content/posts/rain/index.md": post("Text.", "title: Rain\nslug: drizzle"),
      "content/posts/rain/cloud.png": "",
    },
    "content/posts/a.md",
    [
      "![a](/img/lo§go.png)",
      "![a](./besi§de.png)",
      "![a](../drizzle/clo§ud.png)",
      '{{< figure src="/img/lo§go.png" >}}',
      "[a](/posts/green-§tea/#brewing)",
      "[a](../driz§zle/)",
      "[a](https://blog.example.com/old/first-§tea/)",
      '[next]({{< relref "green-§tea.md" >}})',
      '[a][ref]\n\n[ref]: {{< ref "/posts/ra§in" >}}',
    ],
  ));

test("Jekyll: the base path, Liquid variables and filters, and post_url", () =>
  assertResolves(
    {
      ...JEKYLL,
      "_config.yml": "baseurl: /blog\npermalink: /posts/:title/",
      "assets/logo.png": "",
      "_posts/2026-01-02-green-tea.md": post(),
    },
    "_posts/2026-01-03-a.md",
    [
      "![a](/blog/assets/lo§go.png)",
      "![a](../../assets/lo§go.png)",
      "![a]({{ site.url }}{{ site.baseurl }}/assets/lo§go.png)",
      '<img alt="a" src="{{ "/assets/lo§go.png" | relative_url }}">',
      "[a](/blog/posts/green-§tea/)",
      "[a]({% post_url 2026-01-02-green-§tea %})",
    ],
  ));

test("Astro: public files, relative and aliased images, imports, and lower-cased routes", () =>
  assertResolves(
    {
      ...ASTRO,
      "tsconfig.json": '{ // paths\n "compilerOptions": { "paths": { "@assets/*": ["src/assets/*"] } } }',
      "public/logo.png": "",
      "src/assets/photo.png": "",
      "src/content/blog/Topic/Green-Tea.md": post(),
    },
    "src/content/blog/a.mdx",
    [
      "import photo from '../../assets/pho§to.png';",
      "![a](/lo§go.png)",
      "![a](../../assets/pho§to.png)",
      "![a](@assets/pho§to.png)",
      "[a](/blog/topic/green-§tea)",
    ],
  ));

test("an image beside a post that is no bundle is not served, unless the blog shows that it is", async () => {
  const files = { ...HUGO, "content/posts/cat.png": "" };
  const { findings } = await check(files, "content/posts/a.md", "![a](cat.png)");
  assert.deepEqual(
    [brief(findings), findings[0].fixed],
    [["error image/missing cat.png"], post("![a](/posts/cat.png)")],
  );
  const withHabit = {
    ...files,
    "content/posts/b.md": post("![b](cat.png)"),
    "content/posts/c.md": post("![c](cat.png)"),
  };
  assert.deepEqual((await check(withHabit, "content/posts/a.md", "![a](cat.png)")).findings, []);
});

test("a page that the site may generate is unverified, not broken", async () => {
  const { findings, unverified } = await check(
    HUGO,
    "content/posts/a.md",
    "[a](/tags/tea/) [b](/projects/x) [c]({{< mine >}})",
  );
  assert.deepEqual([findings, unverified.length], [[], 3]);
});

test("case 11: a name in the other Unicode form is reported with a fix, in both directions", async () => {
  for (const [typed, real] of [
    ["NFD", "NFC"],
    ["NFC", "NFD"],
  ].map((forms) => forms.map((form) => "지도.png".normalize(form)))) {
    const { findings } = await check(
      { ...HUGO, [`content/posts/a/${real}`]: "" },
      "content/posts/a/index.md",
      `![지도](${typed})`,
    );
    assert.match(findings[0].message, /Unicode form/);
    assert.equal(findings[0].fixed, post(`![지도](${real})`));
  }
});

test("case 13: another letter case is an error that names the real file", async () => {
  const { findings } = await check(
    { ...HUGO, "content/posts/a/Cover.PNG": "" },
    "content/posts/a/index.md",
    "![a](cover.png)",
  );
  assert.deepEqual([brief(findings), findings[0].fixed], [["error image/spelling cover.png"], post("![a](Cover.PNG)")]);
  assert.match(findings[0].message, /Cover\.PNG/);
});

test("Zola: paths from the frontmatter, `@/` links and files beside a page", () =>
  assertResolves(
    {
      "config.toml": 'base_url = "https://blog.example.com"',
      "content/news/green-tea/index.md": '+++\ntitle = "a"\npath = "2026/01/02/sencha"\n+++\n',
      "content/news/green-tea/leaf.png": "",
    },
    "content/news/a.md",
    [
      "[a](@/news/green-tea/ind§ex.md)",
      "[a](https://blog.example.com/2026/01/02/sen§cha/)",
      "![a](/2026/01/02/sencha/le§af.png)",
    ],
  ));

test("Hexo: dated permalinks, post tags and asset folders", () =>
  assertResolves(
    {
      "_config.yml": "post_asset_folder: true",
      "source/_posts/green-tea.md": post("", "title: Tea\ndate: 2026-01-02 10:00:00"),
      "source/_posts/a/leaf.png": "",
      "source/img/logo.png": "",
    },
    "source/_posts/a.md",
    [
      "{% post_link green-§tea %}",
      "{% asset_img wide le§af.png A leaf %}",
      "[a](/2026/01/02/green-§tea/)",
      "![a](/img/lo§go.png)",
    ],
  ));

test("Docusaurus: dated routes, links to source files and `@site`", () =>
  assertResolves(
    { "docusaurus.config.ts": "", "blog/2026-01-02-green-tea.mdx": post(), "static/img/logo.png": "" },
    "blog/2026-01-03-a.md",
    [
      "[a](/blog/2026/01/02/green-§tea)",
      "[a](./2026-01-02-green-§tea.mdx)",
      "![a](../static/img/lo§go.png)",
      "![a](@site/static/img/lo§go.png)",
    ],
  ));

test("Eleventy: the input folder is served, and a folder's data file sets permalinks", () =>
  assertResolves(
    {
      ".eleventy.js": 'dir: { input: "src" }',
      "src/posts/posts.json": '{ "permalink": "/notes/{{ page.fileSlug }}/" }',
      "src/posts/green-tea.md": post("", "title: a\ndate: 2026-01-02"),
      "src/img/logo.png": "",
    },
    "src/posts/a.md",
    ["[a](/notes/green-§tea/)", "![a](/img/lo§go.png)"],
  ));

test("Next.js: posts behind a dynamic route, and public files", () =>
  assertResolves(
    {
      "next.config.js": "",
      "app/blog/[slug]/page.tsx": "",
      "content/blog/green-tea.mdx": post("", "title: a\ndate: 2026-01-02"),
      "public/logo.png": "",
    },
    "content/blog/a.mdx",
    ["[a](/blog/green-§tea)", "![a](/lo§go.png)"],
  ));

for (const [name, marker, folder] of [
  ["Quartz", "quartz.config.ts", "content/"],
  ["Obsidian", ".obsidian/app.json", ""],
]) {
  test(`${name}: wikilinks, embeds and links from the content folder`, () =>
    assertResolves(
      {
        [marker]: "",
        [`${folder}notes/green tea.md`]: post("## Brewing\n\nHot. ^step-1"),
        [`${folder}files/tea cup.png`]: "",
      },
      `${folder}notes/a.md`,
      [
        "[[green t§ea]]",
        "[[notes/green t§ea#Brewing|how]]",
        "![[green t§ea#^step-1]]",
        "![[tea c§up.png|300]]",
        "[a](notes/green%20t§ea.md)",
      ],
    ));
}

test("case 12: two spellings of a space are one file, and a bare space is no image at all", async () => {
  const files = { ...HUGO, "content/posts/a/my cat.png": "" };
  assert.deepEqual(
    (await check(files, "content/posts/a/index.md", "![a](my%20cat.png) ![a](<my cat.png>)")).findings,
    [],
  );
  const { findings } = await check(files, "content/posts/a/index.md", "![a](my cat.png)");
  assert.deepEqual(
    [brief(findings), findings[0].fixed],
    [["error image/malformed my cat.png"], post("![a](my%20cat.png)")],
  );
});

test("case 24: a relref's target is checked on Hugo", async () => {
  const { findings } = await check(
    HUGO,
    "content/posts/a.md",
    '[next]({{< relref "tea.md" >}}) `{{</* relref "shown.md" */>}}`',
  );
  assert.deepEqual(brief(findings), ["error link/missing tea.md"]);
});

test("a mistyped address gets one finding with the right one, and an unusual one gets none", async () => {
  const corrections = {
    "hhttps://a.example/b": "https://a.example/b",
    "https//a.example": "https://a.example",
    "https:/a.example": "https://a.example",
    "https://https://a.example": "https://a.example",
    "(https://a.example)": "https://a.example",
    "www.a.example/b": "https://www.a.example/b",
    "mail-to:me@example.com": "mailto:me@example.com",
    "me@example.com": "mailto:me@example.com",
  };
  for (const [typed, right] of Object.entries(corrections)) {
    const { findings, unverified } = await check(HUGO, "content/posts/a.md", `[a](${typed})`);
    assert.deepEqual([findings.map(({ fixed }) => fixed), unverified], [[post(`[a](${right})`)], []], typed);
  }
  const unusual = [
    "ftp://a.example",
    "vscode:extension/a.b",
    "tel:123",
    "about:config",
    "hkps://keys.example",
    "https://web.archive.org/web/2020/https://a.example",
  ];
  assert.deepEqual(
    (await check(HUGO, "content/posts/a.md", unusual.map((url) => `[a](${url})`).join(" "))).findings,
    [],
  );
});

test("a path on the author's computer is an error", async () => {
  for (const path of ["/Users/me/Desktop/a.png", "C:\\Users\\me\\a.png", "file:///home/me/a.png"]) {
    assert.deepEqual(brief((await check(HUGO, "content/posts/a.md", `![a](${path})`)).findings), [
      `error image/malformed ${path}`,
    ]);
  }
});

const HUGO_POST = "content/posts/a.md";
const JEKYLL_POST = "_posts/2026-01-03-a.md";

/** Each finding as its severity, its rule, and the body after its fix. */
async function outcomes(files, file, body) {
  const { findings } = await check(files, file, body);
  return findings.map(({ severity, rule, fixed }) => `${severity} ${rule} ${fixed?.split("\n")[4] ?? ""}`.trim());
}

test("Chirpy reads every image from the site's root, or from its CDN", async () => {
  const found = (files, body) => outcomes({ ...JEKYLL, "assets/a.png": "", ...files }, JEKYLL_POST, body);
  const theme = "theme: jekyll-theme-chirpy\n";
  assert.deepEqual(await found({ "_config.yml": theme }, "![a](assets/a.png)"), []);
  assert.deepEqual(await found({ "_includes/media-url.html": "" }, "![a](assets/a.png)"), []);
  assert.deepEqual(await found({}, "![a](assets/a.png)"), ["error image/missing ![a](/assets/a.png)"]);
  assert.deepEqual(await found({ "_config.yml": theme }, "![a](/p/other.png)"), ["error image/missing"]);
  for (const key of ["cdn", "img_cdn"])
    assert.deepEqual(await found({ "_config.yml": `${theme}${key}: https://cdn.example` }, "![a](/p/other.png)"), []);
});

test("Hugo publishes an image in assets/ only through a hook", async () => {
  const found = (files, body) => outcomes({ ...HUGO, "assets/images/a.png": "", ...files }, HUGO_POST, body);
  const themed = { "hugo.toml": 'theme = "t"' };
  for (const files of [
    { "layouts/_default/_markup/render-image.html": "" },
    { ...themed, "themes/t/layouts/_markup/render-image.html": "" },
    themed,
    { "hugo.toml": "[markup.goldmark.renderHooks.image]\nenableDefault = true" },
  ])
    assert.deepEqual(await found(files, "![a](images/a.png) ![a](/images/a.png)"), []);
  for (const files of [{}, { ...themed, "themes/t/layouts/single.html": "" }])
    assert.deepEqual(await found(files, "![a](/images/a.png)"), ["error image/missing"]);
  const linked = {
    "hugo.toml": '[markup.goldmark.renderHooks.link]\nuseEmbedded = "always"',
    "content/posts/b.md": post(),
  };
  assert.deepEqual(await found(linked, "[b](b.md)"), []);
});

test("a missing base path is reported only where nothing can be adding it", async () => {
  const config = "url: https://blog.example.com\nbaseurl: /blog\n";
  const jekyll = { ...JEKYLL, "_config.yml": config, "a.png": "" };
  for (const [typed, right] of [
    ["/a.png", "/blog/a.png"],
    ["{{ site.url }}/a.png", "{{ site.url }}{{ site.baseurl }}/a.png"],
    ["{{ site.baseurl }}a.png", "{{ site.baseurl }}/a.png"],
  ])
    assert.deepEqual(await outcomes(jekyll, JEKYLL_POST, `![a](${typed})`), [`warning link/base-path ![a](${right})`]);
  for (const files of [
    { "_config.yml": `${config}theme: other` },
    { "_layouts/post.html": "{{ content | replace: a, b }}" },
  ])
    assert.deepEqual(await outcomes({ ...jekyll, ...files }, JEKYLL_POST, "![a](/a.png)"), []);
  const hugo = (more) =>
    outcomes(
      { "hugo.toml": `baseURL = "https://a.example/blog/"\n${more}`, "static/a.png": "" },
      HUGO_POST,
      "![a](/a.png)",
    );
  assert.deepEqual(await hugo(""), ["warning link/base-path ![a](/blog/a.png)"]);
  for (const more of ["canonifyURLs = true", 'theme = "t"']) assert.deepEqual(await hugo(more), []);
});

test("link syntax that would be printed raw is reported, and notation is not", async () => {
  for (const [typed, outcome] of [
    ["[문서][docs]", "warning link/malformed"],
    ["[a](#첫 제목)", "error link/malformed [a](#첫-제목)"],
    ["[a](www.example.com/a b)", "error link/malformed [a](https://www.example.com/a%20b)"],
    ["![a](/x.png =300x)", "error image/malformed ![a](/x.png)"],
  ])
    assert.deepEqual(await outcomes(HUGO, HUGO_POST, typed), [outcome]);
  const notation =
    "a[0][1] [1][2] [row][col] [WHERE][group by] 배열[행][열] [백준][Python] 점수[1](최고 점수) `[문서][docs]` \\[문서][docs]\n\n## [팁][java]";
  assert.deepEqual(await outcomes(HUGO, HUGO_POST, notation), []);
});

test("an address that is nearly the page's gets the real one", async () => {
  const jekyll = { ...JEKYLL, "_config.yml": "", "_posts/2024-01-01-b.md": post() };
  for (const typed of ["b/", "B.html", "B/"])
    assert.deepEqual(await outcomes(jekyll, JEKYLL_POST, `[a](/2024/01/01/${typed})`), [
      "warning link/spelling [a](/2024/01/01/b.html)",
    ]);
  assert.deepEqual(await outcomes(jekyll, JEKYLL_POST, "[a](/2024/01/01/b) [a](/2024/01/01/b.html)"), []);
  const hugo = { ...HUGO, "content/posts/b/index.md": post("", "slug: z"), "content/posts/b/x.png": "" };
  assert.deepEqual(await outcomes(hugo, HUGO_POST, "![a](/posts/b/x.png)"), [
    "error image/missing ![a](/posts/z/x.png)",
  ]);
});

test("an anchor must be the heading's exact id where that is known", async () => {
  const body =
    '[a](#첫제목)\n\n[a](#Setup-Now) [a](#setup-now) [a](#Own)\n\n## 첫 제목\n\n## Setup Now\n\n## Own\n\n<a id="Own"></a>';
  for (const [files, file] of [
    [HUGO, HUGO_POST],
    [JEKYLL, JEKYLL_POST],
  ]) {
    const { findings } = await check(files, file, body);
    assert.deepEqual(
      findings.map(({ fixed }) => fixed),
      [post(body.replace("#첫제목", "#첫-제목")), post(body.replace("#Setup-Now", "#setup-now"))],
    );
  }
  assert.deepEqual(await outcomes(ASTRO, "src/content/blog/a.md", body), []);
});
