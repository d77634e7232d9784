import assert from "node:assert/strict";
import { test } from "node:test";
import { findingsFor, HUGO, post } from "../support/sites.ts";

const check = async (fields, body = "Text.", files = {}) =>
  (await findingsFor("seo", { ...HUGO, ...files, "content/posts/a.md": post(body, fields) })).map(
    ({ severity, rule }) => `${severity} ${rule}`,
  );

test("case 16: lengths are display widths", async () => {
  for (const title of ["a".repeat(60), "차".repeat(30), "차".repeat(30).normalize("NFD")])
    assert.deepEqual(await check(`title: ${title}`), []);
  for (const title of ["a".repeat(61), "차".repeat(31), "茶".repeat(31)])
    assert.deepEqual(await check(`title: ${title}`), ["info seo/title-length"]);
  assert.deepEqual(await check(`title: a\ndescription: ${"차".repeat(25)}`), []);
  assert.deepEqual(await check(`title: a\nsummary: ${"차".repeat(81)}`), ["info seo/description-length"]);
});

test("a length that is usual on the blog is not reported", async () => {
  const fields = (width) => `title: ${"a".repeat(width)}\ndescription: Short.`;
  const others = Object.fromEntries([1, 2, 3, 4, 5].map((n) => [`content/posts/${n}.md`, post("Text.", fields(80))]));
  assert.deepEqual(await check(fields(85), "Text.", others), []);
  assert.deepEqual(await check(fields(120), "Text.", others), ["info seo/title-length"]);
});

test("the focus keyword is read under its usual keys, and a list of topics is not one", async () => {
  const keys = ["focus_keyword", "focusKeyphrase", "keyword", "_yoast_wpseo_focuskw", "seo:\n  focus-keyword"];
  for (const key of keys)
    assert.deepEqual(await check(`title: Tea\n${key}: tea`), ["warning seo/keyword-density"], key);
  for (const field of ["keywords: [rain, tea]", "keyword: rain, tea", "focus_keyword:"])
    assert.deepEqual(await check(`title: Tea\n${field}`), [], field);
});

test("a keyword is found through particles, spacing and plurals, but not inside another word", async () => {
  const isFound = async (keyword, text) =>
    (await check(`title: ${text}\nfocus_keyword: ${keyword}`, text)).length === 0;
  assert.ok(await isFound("블로그 자동화", "블로그를 자동화했어요".normalize("NFD")));
  assert.ok(await isFound("블로그자동화", "블로그 자동화에서는"));
  assert.ok(await isFound("ブログ 自動化", "私がブログを自動化した話"));
  assert.ok(await isFound("C++ template", "On c++ templates"));
  assert.ok(!(await isFound("자바", "자바스크립트 입문")));
  assert.ok(!(await isFound("tea", "A steady team")));
});

test("a keyword that comes late, seldom or too often is reported", async () => {
  const fields = "title: Tea\nfocus_keyword: tea";
  const filler = (words) => "water ".repeat(words);
  assert.deepEqual(await check(fields, `${filler(80)}\n\nTea.`), ["info seo/keyword-place"]);
  assert.deepEqual(await check(fields, `Tea ${filler(1200)}`), ["info seo/keyword-density"]);
  assert.deepEqual(await check(fields, `${"tea ".repeat(8)}${filler(50)}`), ["warning seo/keyword-density"]);
  const japanese = `緑茶の話。${"湯を少し冷ましてから静かに注いで一分ほど待つ。".repeat(5)}`.repeat(8);
  assert.deepEqual(await check("title: 緑茶\nfocus_keyword: 緑茶", japanese), []);
});
