import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { comparePassages } from "../../src/check/guard/compare.ts";
import { dictionaryOf } from "../../src/post/facts/dictionary.ts";

/** The edit is written as `{old>new}`. */
const passes = (edit) =>
  comparePassages(edit.replace(/\{(.*?)>.*?\}/g, "$1"), edit.replace(/\{.*?>(.*?)\}/g, "$1")).faithful;
const expect = (verdict, ...edits) => edits.forEach((edit) => assert.equal(passes(edit), verdict, edit));

test("a dictionary finds each of its words, and no other", () => {
  const word = fc.string({ unit: fc.constantFrom("a", "b", "_", "-", "語", "ア"), minLength: 1, maxLength: 4 });
  const finds = (words, asked) => {
    const lookUp = dictionaryOf(
      `|${words
        .map((entry) => `${entry}!${entry.length}`)
        .sort()
        .join("|")}|`,
    );
    for (const entry of words) assert.deepEqual(lookUp(entry).tags, [String(entry.length)]);
    assert.equal(lookUp(asked) !== undefined, words.includes(asked));
  };
  fc.assert(fc.property(fc.uniqueArray(word, { minLength: 1 }), word, finds), { seed: 35 });
});

test("a typo is no word; a near word or name is a change", () => {
  expect(true, "The {sturgen>sturgeon} swam upstream.", "{環境構筑>環境構築}の手順です。");
  expect(
    false,
    "The {surgeon>sturgeon} swam upstream.",
    "It {wouldn't>couldn't} start.",
    "{大規模>小規模}な障害が起きた。",
    "本を{買って>借りて}いる。",
    "{이서준>이서진} 씨가 번역을 맡았다.",
  );
});

test("a close word passes; an opposite or an unrelated one does not", () => {
  expect(
    true,
    "The horses {vanished>disappeared} overnight.",
    "사용법을 {터득했다>익혔다}.",
    "{曖昧>不明確}な仕様です。",
  );
  expect(
    false,
    "The horses {vanished>emerged} overnight.",
    "We {kept>scrapped} the original design.",
    "회사는 사업을 {진행했다>철수했다}.",
    "{曖昧>高価}な仕様です。",
  );
});

test("general words come and go on a budget", () => {
  expect(true, "Open the {corresponding >}folder.");
  expect(false, "Open the {relevant existing underlying corresponding >}folder.", "Open the {encrypted >}folder.");
});
