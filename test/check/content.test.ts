import assert from "node:assert/strict";
import { test } from "node:test";
import { ASTRO, findingsFor, HUGO, JEKYLL, post } from "../support/sites.ts";

const FILE = "content/posts/a.md";
const check = (rule, body, fields = "title: A post", files = {}) =>
  findingsFor(`content/${rule}`, { ...HUGO, ...files, [FILE]: post(body, fields) });
const severities = async (...args) => (await check(...args)).map(({ severity }) => severity).join();

async function assertSorts(rule, reported, passing) {
  for (const form of ["NFC", "NFD"]) {
    for (const body of reported) assert.equal((await check(rule, body.normalize(form))).length, 1, body);
    for (const body of passing) assert.deepEqual(await check(rule, body.normalize(form)), [], body);
  }
}

test("a TODO blocks as a note, and is left alone as a topic", async () => {
  for (const body of ["TODO 이 부분 보강", "It took [TODO] days.", "끝났다. TODO 수치 넣기", "## TODO: name"])
    assert.equal(await severities("todo", body), "error", body);
  for (const body of ["It took TODO days.", "## Plans TODO"]) {
    assert.equal(await severities("todo", body, "title: a\ndraft: true"), "error", body);
    assert.equal(await severities("todo", body), "warning", body);
  }
  await assertSorts(
    "todo",
    [],
    ["残りの TODO はこれだ。", "TODO를 정리했다.", "1. TODO 추가 기능", "`TODO`", "Call TODO() here.", "MASTODON"],
  );
});

test("placeholders", () =>
  assertSorts(
    "placeholder",
    [
      "Lorem ipsum dolor sit amet.",
      "By [Your Name].",
      "[Rest of the post remains unchanged]",
      "(이하 동일)",
      "[여기에 측정 결과 입력]",
      "여기에 내용을 입력하세요.",
      "（ここに画像を挿入）",
      "ここに本文が入ります。",
    ],
    [
      "Designers use lorem ipsum.",
      "[Insert mode](https://example.com/)",
      "`[insert name]`",
      'It ended with "(이하 동일)" again.',
      "> Lorem ipsum dolor sit amet.",
      "여기에 비밀번호를 입력하세요.",
    ],
  ));

test("a model's chatter, unless it is quoted or discussed", () =>
  assertSorts(
    "chatter",
    [
      "Certainly! Here's a draft about tea.",
      "Tea.\n\nLet me know if you'd like me to adjust the tone.",
      "As an AI language model, I cannot taste tea.",
      "물론입니다! 요청하신 블로그 글을 작성해 드릴게요.",
      "차.\n\n수정이 필요하시면 언제든지 말씀해 주세요.",
      "承知しました。以下が記事の下書きです。",
      "Tea is old.:contentReference[oaicite:0]{index=0}",
    ],
    [
      "> Certainly! Here's a draft about tea.",
      "ChatGPT replied:\n\nCertainly! Here's a draft about tea.",
      "Here is the revised function:",
      "Let me know if you have any questions.",
      "“물론입니다! 요청하신 글입니다”로 시작하는 답이 많다.",
      "틀린 내용이 있으면 댓글로 알려 주세요.",
      "`:contentReference[oaicite:0]`",
    ],
  ));

test("empty sections", () =>
  assertSorts(
    "empty-section",
    ["Text.\n\n## 마치며", "## A\n\n<!-- later -->\n\n## B\n\nText.", "## A\n\n### B\n\n## C\n\nText."],
    [
      "## A\n\n### B\n\nText.",
      "## 4. A\n\n## 4.1 B\n\nText.",
      "## 목차\n\n## B\n\nText.",
      "## Time: O(n)\n\n## B\n\n<video></video>",
      "## A\n\n{{< gallery >}}",
      "Text.\n\n## Thanks for reading!",
      "Text.[^1]\n\n[^1]: A note.\n\n## Notes",
    ],
  ));

test("length is held against the post's target, else the profile's", async () => {
  const body = `${"차".repeat(100)}\n\n\`\`\`\n${"x".repeat(500)}\n\`\`\``;
  const targets = { "110": "", "90-1,000자": "", "[200, 300]": "warning", "{ max: 50 }": "warning", "200": "warning" };
  for (const [target, wanted] of Object.entries(targets))
    assert.equal(
      await severities("length", body.normalize("NFD"), `title: a\ntarget_length: ${target}`),
      wanted,
      target,
    );
  const profile = (rest) => ({ ".agent-blog/blog-profile.md": `---\nlength: { min: 500 }\n${rest}---\n` });
  assert.equal(await severities("length", body, "title: a", profile("")), "warning");
  assert.equal(await severities("length", body, "title: a", profile("confirmed: [length]\n")), "error");
  assert.equal(await severities("length", body, "title: a\ntargetLength: 100", profile("")), "");
});

test("a missing translation, however the blog files them", async () => {
  const layouts = [
    { base: HUGO, place: (name, lang) => [`content/posts/${name}/index${lang === "ko" ? "" : ".en"}.md`, ""] },
    { base: HUGO, place: (name, lang) => [`content/${lang}/posts/${name}.md`, ""] },
    { base: ASTRO, place: (name, lang) => [`src/content/blog/${lang}/${name}.md`, ""] },
    {
      base: JEKYLL,
      place: (name, lang) => [`_posts/2026-01-01-${name}-${lang}.md`, `lang: ${lang}\ntranslationKey: ${name}`],
    },
  ];
  for (const { base, place } of layouts) {
    const findings = (versions) => {
      const places = versions.split(" ").map((version) => place(...version.split(":")));
      const files = places.map(([file, fields]) => [file, post("Text.", `title: a\n${fields}`)]);
      return findingsFor("content/translation", { ...base, ...Object.fromEntries(files) });
    };
    const complete = "a:ko a:en b:ko b:en c:ko c:en";
    assert.match((await findings(`${complete} new:ko`))[0].message, /`en`/);
    assert.deepEqual(await findings(`${complete} new:en new:ko`), []);
    assert.deepEqual(await findings(`${complete} old:ko new:ko`), []);
  }
});
