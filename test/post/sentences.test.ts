import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { sliceOf } from "../../src/base/edits.ts";
import { sentenceSpans } from "../../src/post/sentences.ts";

const sentences = (text) => sentenceSpans(text).map((span) => sliceOf(text, span));

test("case 16: Japanese and Korean are split like English", () => {
  assert.deepEqual(sentences("雨が降った。傘を忘れた。"), ["雨が降った。", "傘を忘れた。"]);
  assert.deepEqual(sentences("비가 왔어요. 우산이 없었어요."), ["비가 왔어요.", "우산이 없었어요."]);
  assert.deepEqual(sentences("It rained! Did you notice? I did."), ["It rained!", "Did you notice?", "I did."]);
});

test("a missing space does not hide the end of a Korean sentence, composed or not", () => {
  for (const form of ["NFC", "NFD"]) assert.equal(sentences("비가 왔다.우산이 없었다.".normalize(form)).length, 2);
});

test("dots that end nothing", () => {
  for (const text of [
    "Dr. Kim paid $3.50 for Node.js 20.1, e.g. on Jan. 5 in the U.S. office.",
    "J. R. Smith wrote it.",
    "2024. 3. 5. 기준입니다.",
    '"왜 안 되지?" 하고 물었다.',
    "彼は「雨だ。帰ろう。」と言った。",
    "A wrapped\r\nline is one sentence.",
  ]) {
    assert.deepEqual(sentences(text), [text]);
  }
});

test("a blank line ends a sentence, and closing marks stay with theirs", () => {
  assert.deepEqual(sentences('Title\r\n\r\nHe said "go." **We went.** Done'), [
    "Title",
    'He said "go."',
    "**We went.**",
    "Done",
  ]);
});

test("an unclosed bracket does not swallow the sentences after it", () => {
  assert.equal(sentences("「雨だ。帰ろう。").length, 2);
});

test("the spans are ordered, trimmed, and hold everything but spaces", () => {
  const piece = fc.constantFrom(..."ab A.!?。「」 \n가1".split(""), "🎉");
  fc.assert(
    fc.property(fc.string({ unit: piece, maxLength: 60 }), (text) => {
      const found = sentences(text);
      assert.ok(found.every((sentence) => sentence && sentence === sentence.trim()));
      assert.equal(found.join("").replace(/\s/g, ""), text.replace(/\s/g, ""));
    }),
    { seed: 16, numRuns: 500 },
  );
});
