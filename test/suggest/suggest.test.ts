import assert from "node:assert/strict";
import path from "node:path";
import { test } from "node:test";
import fc from "fast-check";
import { planApplication } from "../../src/actions/suggest/apply.ts";
import { accountOf, suggestFor } from "../../src/actions/suggest/suggest.ts";
import { isExclusive, needsOwnTick } from "../../src/agents/metadata/types.ts";
import { applyEdits } from "../../src/base/edits.ts";
import { Post } from "../../src/post/post.ts";
import { entryOf } from "../../src/site/entry.ts";
import { folderWith } from "../support/folders.ts";
import { testHost } from "../support/host.ts";
import { startMockModel } from "../support/mock-model.ts";
import { ASTRO, HUGO, JEKYLL, post, siteAt } from "../support/sites.ts";
import { answering, DRAFT, TEA_BLOG, TEXT } from "../support/suggest-blog.ts";

/** Suggestions for the last of the files, or for the tea blog's draft. */
async function suggestIn(files, answers) {
  const model = answers && (await startMockModel(answering(answers)));
  const site = await siteAt(folderWith(files), testHost({ env: model?.env() }));
  const entry = site.current(path.join(site.root, DRAFT in files ? DRAFT : Object.keys(files).at(-1)));
  const result = await suggestFor(site, entry).finally(() => model?.close());
  const of = (kind) => result.suggestions.filter((suggestion) => suggestion.kind === kind);
  const apply = (chosen, text = entry.post.text) => {
    const plan = planApplication(site, entryOf(entry.path, new Post(entry.post.file, text)), entry.post.text, chosen);
    return { ...plan, text: applyEdits(text, plan.edits) };
  };
  const all = result.suggestions.filter((one) => one.change && (!isExclusive(one.kind) || of(one.kind)[0] === one));
  return { ...result, of, all, apply, labels: (kind) => of(kind).map(({ label }) => label), requests: model?.requests };
}

const draft = (body = "Text.", fields = "") => post(body, `title: Winter walk\ndraft: true${fields}`);

test("plain code fills in a file that is only text", async () => {
  const result = await suggestIn(TEA_BLOG);
  assert.equal(
    result.apply(result.all).text.replace(/^date: .*/m, "date: today"),
    `---
title: 겨울 녹차 우리기
draft: true
date: today
layout: post
slug: gyeoul-nokcha-urigi
categories: [일상]
tags:
  - 녹차
  - 겨울
description: "겨울에는 녹차를 80도에서 우려요. 구스넥 주전자로 물을 천천히 부으면 녹차가 덜 떫어요."
---

${TEXT.replace("구스넥 주전자", '[구스넥 주전자]({{< ref "/posts/kettle.md" >}})')
  .replace("주의:", "> [!WARNING]\n> 주의:")
  .replace("찻잎이", "> 찻잎이")
  .replace("010-4821-7733", "XXX-XXXX-XXXX")}
![tea leaves](./tea-leaves.png)
`,
  );
  assert.equal(result.of("alt")[0].change, undefined, "nothing says what IMG_0042 shows");
  assert.doesNotMatch(result.labels("link").join(), /비밀|Green/);
  assert.match(accountOf(result)[0], /No model was used/);
});

test("a model's answers are offered under its name, with the blog's own tags first", async () => {
  const result = await suggestIn(TEA_BLOG, {});
  assert.deepEqual(result.refused, []);
  assert.deepEqual(result.labels("slug"), ["winter-green-tea", "brewing-green-tea", "less-bitter-tea"]);
  assert.deepEqual(
    result.of("tag").map(({ label, isNew }) => [label, isNew]),
    [
      ["녹차", false],
      ["겨울", true],
    ],
  );
  for (const kind of ["slug", "tag", "category", "description", "link", "alt", "callout"])
    assert.match(result.of(kind)[0].by, /claude/, kind);
  assert.match(result.of("alt")[0].detail, /Based on “온도별로 우린 잔”.*not seen/);
  assert.match(result.apply(result.of("alt")).text, /^!\[온도별로 우린 녹차 잔\]\(IMG_0042.png\)$/m);
});

test("a sensible answer for an English post passes whole", async () => {
  const body =
    "Our tests took 14 minutes, so I tried a build cache.\n\nThe chart shows run times by week.\n\n![](runs.png)";
  const result = await suggestIn(
    {
      ...HUGO,
      "content/posts/cache.md": post("This is the build cache for the tests.", "title: A build cache\ntags: [CI]"),
      "content/posts/a.md": post(body, "title: Why our tests were slow\ndraft: true"),
    },
    {
      slugs: { slugs: ["slow-tests", "speeding-up-ci-tests", "faster-test-runs"] },
      tags: { tags: ["testing", "ci"], category: "" },
      metadata: {
        description: "Why a fourteen-minute test run led me to try a build cache.",
        links: [{ post: 1, anchor: "build cache" }],
        alts: [{ image: 1, alt: "Chart of run times by week", basis: "run times by week" }],
        callouts: [],
      },
    },
  );
  assert.deepEqual(result.refused, []);
  assert.deepEqual(result.labels("tag"), ["CI", "testing"]);
  assert.equal(result.suggestions.filter(({ by }) => by).length, 8);
});

test("code refuses what a model makes up", async () => {
  const cases = [
    ["slugs", { slugs: ["winter-tea", "gyeoul-nokcha"] }, /not English/],
    ["slugs", { slugs: ["winter-tea", "../Tea_Time"] }, /joined by hyphens/],
    ["slugs", { slugs: ["winter-tea", "green-tea"] }, /green-tea.md has it/],
    ["tags", { tags: ["녹차", "qzxv"] }, /real words/],
    ["metadata", { description: "겨울에 녹차를 70도에서 우려 떫은맛을 줄여요." }, /number 70/],
    ["metadata", { description: "겨울에 녹차를 천천히 우려요. 자세한 내용은 https://tea.example/x" }, /address/],
    ["metadata", { description: "녹차가 궁금하면 010-4821-7733으로 연락 주세요." }, /private/],
    ["metadata", { description: "This is how to brew the tea in winter." }, /language/],
    ...["보온병 세척", "겨울 녹차 우리기", "전기 포트"].map((anchor) => [
      "metadata",
      { links: [{ post: 1, anchor }] },
      /not in the post's prose/,
    ]),
    ["metadata", { links: [{ post: 9, anchor: "녹차" }] }, /none of the related/],
    ["metadata", { alts: [{ image: 1, alt: "흰 찻잔", basis: "햇살 드는 창가" }] }, /Nothing around/],
    ["metadata", { callouts: [{ paragraph: 40, type: "tip" }] }, /no such paragraph/],
  ];
  for (const [job, answer, why] of cases) {
    const { refused } = await suggestIn(TEA_BLOG, { [job]: answer });
    assert.equal(refused.length, 1, JSON.stringify([answer, refused]));
    assert.match(refused[0].why, why);
  }
});

test("after <eos> or nonsense plain code takes over, and the result says so", async () => {
  const result = await suggestIn(TEA_BLOG, { slugs: "<eos>", tags: { tags: ["qzxv"], category: "wq" } });
  assert.deepEqual([result.of("slug")[0].label, result.of("slug")[0].by], ["gyeoul-nokcha-urigi", undefined]);
  const [slugs, tags, wording] = accountOf(result);
  assert.match(slugs, /plain code took over.*empty/);
  assert.match(tags, /plain code took over.*qzxv/);
  assert.match(wording, /answered by .*claude/);
});

test("private terms and comments reach neither the model nor the metadata", async () => {
  const result = await suggestIn(
    {
      ...HUGO,
      ".agent-blog/blog-profile.md": "---\nprivateTerms: [Bluefin]\n---\n",
      "content/posts/a.md": post(
        "It is the first line. %% pay rise %% <!-- ask Kim -->\n\nBluefin is the name of it.",
        "title: The Bluefin launch\ndraft: true",
      ),
    },
    { slugs: { slugs: ["bluefin-launch"] }, tags: { tags: ["Bluefin"], category: "" } },
  );
  assert.equal(result.requests.length, 3);
  const offered = JSON.stringify(result.suggestions.filter(({ kind }) => kind !== "privacy"));
  assert.doesNotMatch(
    result.requests.map(({ raw }) => raw).join() + offered + accountOf(result),
    /bluefin|pay rise|ask Kim/i,
  );
  assert.deepEqual(result.labels("slug"), ["the-launch"]);
});

test("any choice of suggestions applies, and BOM, CRLF and NFD change nothing", async () => {
  const clean = await suggestIn(TEA_BLOG, {});
  const odd = await suggestIn({ ...TEA_BLOG, [DRAFT]: `\uFEFF${TEXT.replaceAll("\n", "\r\n").normalize("NFD")}` }, {});
  fc.assert(
    fc.property(fc.subarray([...clean.all.keys()]), (picks) => {
      const [plain, other] = [clean, odd].map((result) => result.apply(picks.map((index) => result.all[index])));
      assert.deepEqual([...plain.skipped, ...other.skipped], []);
      assert.notEqual(new Post("/a.md", plain.text).frontmatter.state, "broken");
      assert.equal(other.text.normalize("NFC"), `\uFEFF${plain.text.replaceAll("\n", "\r\n")}`);
    }),
    { seed: 4, numRuns: 40 },
  );
  assert.throws(() => clean.apply(clean.of("slug")), /only one slug/);
});

test("what the author typed meanwhile stays", async () => {
  const result = await suggestIn(TEA_BLOG, {});
  const typed = post(
    TEXT.replace("천천히", "아주 천천히"),
    "title: 내 제목\ndescription: 내 설명\nslug: mine\ntags: [내것]",
  );
  const { text, skipped } = result.apply(result.all, typed);
  assert.deepEqual(skipped.map(({ suggestion }) => suggestion.kind).sort(), ["description", "field", "link", "slug"]);
  assert.match(
    text,
    /title: 내 제목\ndescription: 내 설명\nslug: mine\ntags: \[내것, 녹차, 겨울\]\n[^]*아주 천천히[^]*XXX-XXXX/,
  );
});

test("a slug takes the way that changes the address on this engine", async () => {
  const slugged = async (files) => {
    const result = await suggestIn(files);
    return result.apply(result.of("slug").slice(0, 1));
  };
  assert.match((await slugged({ ...JEKYLL, "_drafts/a.md": draft() })).text, /^slug: winter-walk$/m);
  assert.match(
    (await slugged({ ...HUGO, "content/posts/a.md": draft("", "\nurl: /x/old.html") })).text,
    /^url: \/x\/winter-walk.html$/m,
  );
  assert.match(
    (await slugged({ ...HUGO, "content/posts/winter-walk.md": post(), "content/posts/a.md": draft() })).text,
    /^slug: winter-walk-2$/m,
  );

  const file = await slugged({ ...ASTRO, "src/content/blog/2026-01-02-a.md": draft() });
  assert.deepEqual([file.edits, file.path], [[], "src/content/blog/2026-01-02-winter-walk.md"]);
  const bundle = await slugged({
    ...ASTRO,
    "src/content/blog/a/x.png": "",
    "src/content/blog/a/index.md": draft("![x](../a/x.png)"),
  });
  assert.deepEqual(bundle.renames, [{ from: "src/content/blog/a", to: "src/content/blog/winter-walk" }]);
  assert.match(bundle.text, /\(\.\.\/winter-walk\/x.png\)/);
});

test("no slug is offered where the post is out, or where it would change nothing", async () => {
  const out = await suggestIn({ ...HUGO, "content/posts/a.md": post() });
  const byTitle = await suggestIn({ "hugo.toml": '[permalinks]\nposts = "/:title/"\n', "content/posts/a.md": draft() });
  assert.deepEqual([...out.of("slug"), ...byTitle.of("slug")], []);
  assert.match(out.notes[0], /is out/);
  assert.match(byTitle.notes[0], /would not change/);
});

test("a link has the form that the blog's own links have", async () => {
  for (const address of [
    "{% post_url 2026-01-01-kettle %}",
    "{{ site.baseurl }}{% post_url 2026-01-01-kettle %}",
    "{% link _posts/2026-01-01-kettle.md %}",
    '{{ "/posts/kettle/" | relative_url }}',
    "https://blog.example.com/posts/kettle/",
    "/posts/kettle",
  ]) {
    const result = await suggestIn({
      ...JEKYLL,
      "_posts/2026-01-01-kettle.md": post("The gooseneck kettle is for the slow pour.", "title: A gooseneck kettle"),
      "_posts/2026-01-02-git.md": post(`This is [that](${address}).`, "title: Rebasing"),
      "_drafts/a.md": draft("## Gooseneck kettle\n\nI pour with the gooseneck kettle."),
    });
    assert.equal(result.of("link")[0].detail, `[gooseneck kettle](${address})`);
  }
});

test("callouts are only offered where the site renders them", async () => {
  const body = draft("Note: it is cold.");
  assert.deepEqual((await suggestIn({ ...JEKYLL, "_drafts/a.md": body })).of("callout"), []);
  const result = await suggestIn({ "docusaurus.config.js": "", "blog/a.md": body });
  assert.match(result.apply(result.of("callout")).text, /\n:::note\n\nNote: it is cold.\n\n:::\n$/);
});

test("tags and categories are written as the blog writes them", async () => {
  const result = await suggestIn({
    ...JEKYLL,
    "_posts/2026-01-01-a.md": post(
      "A walk in the winter snow.",
      "title: Snow\ncategory: Daily life\ntags: winter snow",
    ),
    "_drafts/a.md": draft("A walk in the winter snow.", "\ntags: walk cold"),
  });
  const { text } = result.apply([...result.of("tag"), ...result.of("category")]);
  assert.match(text, /^tags: walk cold winter snow\ncategory: Daily life$/m);
});

test("without its profile a clone gets plain code's suggestions, and no model is asked", async () => {
  const clone = { ...TEA_BLOG, ".agent-blog/config.yaml": "profile: true\n" };
  const result = await suggestIn(clone);
  assert.equal(result.labels("slug")[0], "gyeoul-nokcha-urigi");
  assert.match(accountOf(result).join("\n"), /Private terms are unverified/);
  await assert.rejects(suggestIn(clone, {}), /Nothing was sent/);
});

test("a description goes in the blog's own field, and is marked new where there is none", async () => {
  const offered = async (old, own = "") => {
    const result = await suggestIn({
      ...HUGO,
      "content/posts/old.md": post("Text.", `title: Old${old}`),
      "content/posts/walk.md": draft("We walked along the river in the snow.", own),
    });
    return result.of("description").map((idea) => [idea.change.key, idea.isNew, needsOwnTick(idea)]);
  };
  assert.deepEqual(await offered("\nspoiler: A hint."), [["spoiler", false, false]]);
  assert.deepEqual(await offered("\nspoiler: A hint.", "\nspoiler: Mine."), []);
  assert.deepEqual(await offered(""), [["description", true, true]]);
});

test("a comment that is never closed is neither sent nor made a description", async () => {
  const vault = { ".obsidian/app.json": "{}" };
  for (const [comment, files] of [
    ["%% whisper", {}],
    ["Cold. %%whisper", vault],
  ]) {
    const body = `We walked in the snow.\n\n${comment}\n\nA whisper about the walk.`;
    const { requests, suggestions } = await suggestIn({ ...HUGO, ...files, "content/posts/a.md": draft(body) }, {});
    assert.ok(requests.length > 0);
    assert.doesNotMatch(JSON.stringify([requests.map(({ raw }) => raw), suggestions]), /whisper/);
  }
});
