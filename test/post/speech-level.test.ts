import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { displayWidthOf } from "../../src/post/counts.ts";
import { languageOf } from "../../src/post/language.ts";
import { Post } from "../../src/post/post.ts";
import { endingOf, levelledSentencesOf, speechLevelOf } from "../../src/post/speech-level.ts";

const postOf = (text) => new Post("/blog/a.md", text);

test("an ending shows its level, composed or not", () => {
  const endings = {
    haeyo: ["비가 왔어요.", "차예요!", "그렇게 돼요 😀", "**좋아요**.", "잘 봐요~"],
    hamnida: ["비가 왔습니다.", "차입니다", "**중요**합니다!"],
    polite: ["그렇죠.", "왔는데요.", "갈까요?", "보세요.", "됩니까?", "해 봅시다.", "먹었어요?"],
    plain: ["비가 왔다.", "차가 아니다.", "답은 Go다.", "비가 오나 보다."],
    desumasu: ["雨です。", "忘れました。", "行きませんか？", "見てください。"],
    dearu: ["雨だ。", "雨である。", "傘を忘れた。", "傘がない。", "駅へ行く。"],
    none: ["설정이 필요.", "속도가 중요", "프로젝트 개요.", "겨울 바다.", "여기는 캐나다.", "어제보다", "드디어 됐다!"],
  };
  endings.none.push("감사합니다.", "안녕하세요.", "雨の日。", "大きな違い。", "ありがとう。", "It rained.", "");
  for (const [ending, sentences] of Object.entries(endings)) {
    for (const sentence of sentences.flatMap((text) => [text, text.normalize("NFD")]))
      assert.equal(endingOf(sentence) ?? "none", ending, sentence);
  }
});

test("a post has a level only if it keeps to one", () => {
  assert.equal(speechLevelOf(postOf("왔어요\n갔어요\n봤어요")), "haeyo");
  assert.equal(speechLevelOf(postOf("왔습니다. 그렇죠. 갔는데요. 볼까요? 봤습니다.")), "hamnida");
  assert.equal(speechLevelOf(postOf("왔어요. 갔습니다. 봤어요. 잤습니다.")), undefined);
  assert.equal(speechLevelOf(postOf("왔다.")), undefined);
});

test("case 16: two sentences each, and widths that count wide characters double", () => {
  for (const text of ["雨が降った。傘を忘れた。", "비가 왔어요. 우산이 없었어요."])
    assert.equal(levelledSentencesOf(postOf(text)).length, 2);
  assert.deepEqual(["tea", "녹차", "녹차".normalize("NFD"), "お茶 a", "🎉"].map(displayWidthOf), [3, 4, 4, 6, 2]);
});

test("the language is that of the prose", () => {
  const languages = {
    ko: "Spring Boot의 `application.yml`을 고쳤다.\n\n```\nthe code is not the prose of it\n```".normalize("NFD"),
    ja: "Go 言語で並行処理を書いた。",
    zh: "今天下雨了，我忘了带伞。",
    en: "The Korean word for tea is 차, and it is short.",
    undefined: "Der Tee braucht kühleres Wasser.",
  };
  for (const [language, text] of Object.entries(languages)) assert.equal(String(languageOf(postOf(text))), language);
});

test("sentences are in order, apart, and end on their own last word", () => {
  const pieces = [
    "왔어요",
    "갔다",
    "です",
    ". ",
    "。",
    "\n",
    "\r\n\r\n",
    '"',
    "(",
    ")",
    "`",
    "**",
    "[a](b)",
    "> ",
    "🎉",
  ];
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...pieces), { maxLength: 30 }), (parts) => {
      const text = parts.join("");
      let last = 0;
      for (const { start, end } of levelledSentencesOf(postOf(text))) {
        assert.ok(last <= start && start < end && end <= text.length);
        assert.match(text.slice(start, end), /요|다|です/);
        last = end;
      }
    }),
    { seed: 3, numRuns: 300 },
  );
});
