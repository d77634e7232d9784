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
      "![a](/assets/lo§go.png)",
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
