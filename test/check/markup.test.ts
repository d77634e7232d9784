import assert from "node:assert/strict";
import { test } from "node:test";
import { ASTRO, brief, checkIn, findingsFor, HUGO, JEKYLL, post, siteWith } from "../support/sites.ts";

const WORDPRESS = { target: "wordpress" };
const packages = (dependencies) => ({ "package.json": JSON.stringify({ dependencies }, undefined, 2) });
const on =
  (files, file) =>
  (body, { fields, target, ...more } = {}) =>
    findingsFor("markup/", { ...files, ...more, [file]: post(body, fields) }, { target });
const hugo = on(HUGO, "content/posts/a.md");
const jekyll = on(JEKYLL, "_posts/2026-01-05-a.md");
const astro = on(ASTRO, "src/content/blog/a.md");
const quartz = on({ "quartz.config.ts": "" }, "content/a.md");
const eleventy = on({ "eleventy.config.js": "" }, "posts/2026-01-05-a.md");
const hexo = on(
  { "_config.yml": "", "package.json": '{"hexo": {}, "dependencies": {"hexo": "8"}}' },
  "source/_posts/a.md",
);

const assertSilent = async (...checks) =>
  assert.deepEqual(
    (await Promise.all(checks)).map(brief),
    checks.map(() => []),
  );
const fixesOf = (findings) => findings.map(({ fixes }) => fixes[0]?.edits.map(({ text }) => text).join("|"));

test("case 14: bold before a particle, where the renderer prints the asterisks", async () => {
  const body = "**캐시(cache)**를 비운다";
  assert.equal((await hugo(body))[0].fixed, post("**캐시**(cache)를 비운다"));
  assert.equal((await hugo(body.normalize("NFD"))).length, 1);
  assert.deepEqual(fixesOf(await astro("これは**「重要」**です。**`a`**를")), ["「**重要**」", "<strong>`a`</strong>"]);
  assert.deepEqual(fixesOf(await hugo("**`a`**를")), ["&#47484;"]);
  await assertSilent(
    jekyll(body),
    hugo(body, WORDPRESS),
    astro(body, packages({ "remark-cjk-friendly": "1" })),
    hugo(`**가**와(나)를 **다**는 **라(b)** 를 \`${body}\``),
  );
});

test("case 15: two ranges, where one tilde strikes through", async () => {
  const body = "3~5일 걸리고 10~20명이 온다";
  for (const check of [hugo, astro, hexo])
    assert.equal((await check(body))[0].fixed, post("3\\~5일 걸리고 10\\~20명이 온다"));
  await assertSilent(jekyll(body), eleventy(body), hugo(body, WORDPRESS), hugo("~~gone~~ and ~gone~, 3 ~ 5, 10 ~ 20"));
});

test("case 18: brackets in code, lists and specifications are no wikilinks", () =>
  assertSilent(hugo("```sh\n[[ -d out ]] && ls\n```\n\n[[1,2],[3,4]] [[1]] a[[b]] [[Prototype]] [[toc]]")));

test("case 19: wikilinks become a link, plain text or the image where they are not rendered", async () => {
  const body = "## Setup\n\n[[#Setup]] [[secret-plan|notes]] ![[tea_cup.png|300]] [[tea#First Cup]] [[no such note]]";
  const files = {
    "content/posts/secret-plan.md": post("Text.", "draft: true"),
    "content/posts/tea.md": post("## First Cup"),
    "static/tea_cup.png": "",
  };
  const fixes = [
    "[Setup](#setup)",
    "notes",
    "![tea_cup](/tea_cup.png)",
    "[tea](/posts/tea/#first-cup)",
    "no such note",
  ];
  assert.deepEqual(fixesOf(await hugo(body, files)), fixes);
  assert.equal((await quartz(body, WORDPRESS)).length, 5);
  const habit = Object.fromEntries([1, 2, 3, 4, 5].map((n) => [`content/posts/${n}.md`, post("See [[tea]].")]));
  await assertSilent(quartz(body), hugo(body, habit), astro(body, packages({ "remark-wiki-link": "2" })));
});

test("case 20: a callout is kept where it is rendered, and else converted", async () => {
  const body = "> [!tip]- 접어 두기\n> 본문";
  assert.equal((await hugo(body))[0].fixed, post("> **접어 두기**\n>\n> 본문"));
  assert.equal((await quartz(body, WORDPRESS)).length, 1);
  await assertSilent(
    quartz(body),
    hugo(body, { "layouts/_markup/render-blockquote.html": "" }),
    astro(body, packages({ "rehype-callouts": "2" })),
  );
  const site = await siteWith({ "hugo.toml": 'theme = "absent"\n', "content/posts/a.md": post(body) });
  assert.ok(checkIn(site, "content/posts/a.md").unverified.some(({ rule }) => rule === "markup/callout"));
});

test("case 23: Liquid in code is reported unless it is shielded", async () => {
  const code = "```\ntoken: ${{ secrets.X }}\n```";
  const wrapped = `{% raw %}\n${code}\n{% endraw %}`;
  const findings = await jekyll(code);
  assert.deepEqual(brief(findings), ["warning markup/liquid-in-code {{ secrets.X }}"]);
  assert.equal(findings[0].fixed, post(wrapped));
  assert.equal((await eleventy(code)).length, 1);
  const off = { fields: "render_with_liquid: false" };
  assert.equal((await jekyll(code, { ...off, Gemfile: 'gem "github-pages"' })).length, 1);
  await assertSilent(
    jekyll(wrapped),
    jekyll(code, off),
    jekyll("{% highlight sh %}\ncurl {{ site.url }}\n{% endhighlight %}\n\n<script>a = {{ b }}</script>"),
    eleventy(code, { fields: "templateEngineOverride: md" }),
    hexo(code),
    hugo(code),
  );
});

test("braces outside code that stop the build", async () => {
  assert.deepEqual(brief(await jekyll("Use {% csrf_token %} here.\n\n{% raw %} on")), [
    "warning markup/template-syntax {% csrf_token %}",
    "error markup/template-syntax {%",
  ]);
  assert.deepEqual(brief(await hugo("{{< a }}\n\n{{< b >}}")), ["error markup/template-syntax {{<"]);
  await assertSilent(
    jekyll("{% if a %}{{ site.url }}{% endif %} {% include a.html %}"),
    jekyll("{{1,2},{3,4}}", { fields: "render_with_liquid: false" }),
    hugo('{{</* a "{{< b >}}" */>}} {{% c %}}'),
  );
});

test("what stops Jekyll's or Hugo's build is an error", async () => {
  for (const body of ["`int a = {{1,2},{3,4}};`", '`printf("{%d}")`', "`{% block a %}`"])
    assert.equal((await jekyll(body))[0].severity, "error", body);
  const severity = async (files) => (await hugo("`{{< note >}}`", files))[0].severity;
  assert.equal(await severity({}), "error");
  assert.equal(await severity({ "layouts/shortcodes/note.html": "" }), "warning");
  assert.equal(await severity({ "hugo.toml": 'theme = "absent"\n' }), "warning");
});

test("case 24: a shortcode is flagged for WordPress and for engines without shortcodes", async () => {
  const tag = '{{< relref "tea.md" >}}';
  assert.deepEqual(brief(await hugo(`[next](${tag})`, WORDPRESS)), [`error markup/template-tag ${tag}`]);
  assert.deepEqual(brief(await astro(`[next](${tag})`)), [`warning markup/template-tag ${tag}`]);
  assert.equal((await jekyll("{% highlight sh %}\nls\n{% endhighlight %}", WORDPRESS)).length, 2);
  await assertSilent(hugo(`[next](${tag})`), astro("Vue prints {{ message }}, and `{% a %}` is Liquid."));
});

test("a forgotten fence is an error only where it swallows the rest of the post", async () => {
  const severities = async (findings) => (await findings).map(({ severity }) => severity);
  assert.deepEqual(await severities(hugo("```sh\nls\n\n## Next")), ["error"]);
  assert.deepEqual(await severities(hugo("```sh\nls")), ["warning"]);
  assert.deepEqual(await severities(jekyll("```sh\nls")), ["error"]);
  const [merged] = await hugo("```sh\nls\n\nThen this.\n\n```sh\npwd\n```");
  assert.equal(merged.fixed, post("```sh\nls\n```\n\nThen this.\n\n```sh\npwd\n```"));
  await assertSilent(hugo("> ```\n> a\n> ```\n\n- b\n  ~~~\n  c\n  ~~~~\n\n````md\n```js\n```\n````\n\n```\n```"));
});

test("what Docusaurus tolerates in MDX hides no real error", async () => {
  const files = { "docusaurus.config.js": "", ...packages({ "@docusaurus/core": "^3.9.0", "remark-math": "6" }) };
  const tolerated = "## Tea {#tea}\n\n<!-- truncate -->\n\n$a <= {-\\b}$";
  for (const file of ["blog/a.mdx", "blog/a.md"]) {
    await assertSilent(on(files, file)(tolerated));
    assert.deepEqual(brief(await on(files, file)(`${tolerated}\n\nIt takes <5 ms.`)), ["error markup/mdx <5 ms."]);
  }
  assert.equal((await on(ASTRO, "src/content/blog/a.mdx")("<!-- a -->"))[0].rule, "markup/mdx");
});

test("the profile's limits block only once confirmed", async () => {
  const profile = post("", "codeLineLength: 5\nstyleTags: false\nconfirmed: [styleTags]");
  const body = "- a\n  ```\n  12345\n  1234567\n  ```\n\n<style>p {}</style>";
  assert.deepEqual(brief(await hugo(body, { ".agent-blog/blog-profile.md": profile })), [
    "warning markup/code-line-length 67",
    "error markup/style-tag <style",
  ]);
  await assertSilent(hugo(body));
});

test("kramdown keeps an unindented block in a list item together", async () => {
  const files = { "_config.yml": "", "_posts/2026-01-02-a.md": post("* ~~~sh\ngit stash\n~~~\n\nText follows.") };
  assert.deepEqual(await findingsFor("markup/", files), []);
});
