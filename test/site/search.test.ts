import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { test } from "node:test";
import { duplicateOf } from "../../src/site/search/duplicates.ts";
import { searchPosts } from "../../src/site/search/search.ts";
import { HUGO, post, siteWith } from "../support/sites.ts";

const pathOf = (name) => `content/posts/${name}.md`;
const blog = (posts) =>
  siteWith({ ...HUGO, ...Object.fromEntries(Object.entries(posts).map(([name, text]) => [pathOf(name), text])) });
const nameOf = (entry) => entry?.path.slice("content/posts/".length, -".md".length);
const search = async (site, query, limit) => (await searchPosts(site, query, limit)).map(({ entry }) => nameOf(entry));
const originalOf = (site, name) => nameOf(duplicateOf(site, site.current(site.files.absolute(pathOf(name))))?.entry);

function save(site, name, text) {
  writeFileSync(site.files.absolute(pathOf(name)), text);
  site.fileChanged(site.files.absolute(pathOf(name)));
}

test("words are found through particles, compounds and inflection", async () => {
  const site = await blog({
    blog: post("기술블로그를 옮기고 배포했어요.".normalize("NFD")),
    log: post("로그가 쌓였다. 차를 마셨다."),
    ja: post("東京都でサーバーを動かした。"),
    en: post("We were caching queries.\n\n```\nhidden\n```"),
  });
  const queries = {
    blog: ["블로그", "블로그에서", "배포하기"],
    log: ["차"],
    ja: ["東京", "サーバ"],
    en: ["Cache", "query"],
  };
  for (const [name, words] of Object.entries(queries))
    for (const word of words) assert.deepEqual(await search(site, word), [name], word);
  for (const query of ["hidden", "", "?!"]) assert.deepEqual(await search(site, query), []);
});

test("titles and rare words rank first, and an edit is seen", async () => {
  const site = await blog({
    aside: post("Water, and a word on oolong."),
    other: post("Water."),
    topic: post("Water.", "title: Oolong"),
  });
  assert.deepEqual(await search(site, "oolong water"), ["topic", "aside", "other"]);
  assert.deepEqual(await search(site, "oolong water", 1), ["topic"]);
  save(site, "other", post("Matcha."));
  assert.deepEqual(await search(site, "matcha"), ["other"]);
});

const TEXTS = {
  ko: "지난 주말에 블로그를 새 서버로 옮겼다. 이미지 경로가 모두 깨져서 한참을 고생했다. 결국 작은 스크립트를 짜서 한 번에 고쳤다.\n\n배포 시간은 절반으로 줄었고 비용도 내려갔다. 다음에는 검색 기능을 붙여 볼 생각이다.",
  ja: "先週末にブログを新しいサーバーへ移した。画像の場所が全部壊れていて苦労した。結局、小さなスクリプトを書いて一度に直した。\n\n配信の時間は半分になり、費用も下がった。次は検索機能を付けてみるつもりだ。",
  en: "Last weekend I moved the blog to a new server. Every image path broke, which took a while to notice. A small script fixed them all at once.\n\nDeploys now take half the time and cost less. Search comes next.",
};

test("a lightly edited copy is found, as a draft or not, however it is saved", async () => {
  for (const text of Object.values(TEXTS)) {
    const edited = `Hello again.\n\n${text.replace(/작은|小さな|small/, "tiny")}`;
    for (const flag of ["", "\ndraft: true"]) {
      const copy = `\uFEFF${post(edited, `title: Another${flag}`)}`.normalize("NFD").replaceAll("\n", "\r\n");
      const site = await blog({ original: post(text), copy });
      assert.equal(originalOf(site, "copy"), "original", text);
      assert.equal(originalOf(site, "original"), flag ? undefined : "copy");
    }
  }
});

test("a third copy is found, and so is a copy of a post that was just rewritten", async () => {
  const site = await blog({ a: post(TEXTS.en), b: post(TEXTS.en), c: post(`${TEXTS.en} That is all for today.`) });
  assert.equal(originalOf(site, "c"), "a");
  save(site, "b", post(TEXTS.ko, "title: b\ndraft: true"));
  assert.equal(originalOf(site, "b"), undefined);
  save(site, "a", post(TEXTS.ko));
  assert.equal(originalOf(site, "b"), "a");
});

test("translations, instalments and posts on one template are no duplicates", async () => {
  const code = `\n\n\`\`\`\n${TEXTS.en}\n\`\`\``;
  const release = (n) => post(`${TEXTS.en} Version 1.${n} is out.`, `title: Release 1.${n}`);
  const meeting = (day) => post(`${TEXTS.en} We meet on May ${day}.`, "title: Next meeting");
  const onTemplate = (title, own) => post(`${TEXTS.en}\n\n${own}`, `title: ${title}`);
  const blogs = [
    { a: post(TEXTS.ko + code), b: post(TEXTS.ja + code) },
    { a: post(TEXTS.en), "a.ko": post(TEXTS.en) },
    { a: release(1), b: release(2) },
    { a: meeting(3), b: meeting(17) },
    {
      a: onTemplate("Owls", "Owls hunt by ear in the dark."),
      b: onTemplate("Bees", "Bees dance to give directions."),
      c: onTemplate("Eels", "Eels cross an ocean to spawn."),
    },
  ];
  for (const posts of blogs) assert.equal(originalOf(await blog(posts), "a"), undefined, Object.values(posts)[1]);
});
