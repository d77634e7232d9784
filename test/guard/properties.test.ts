import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { comparePassages } from "../../src/check/guard/compare.ts";

const SENTENCES = [
  "The nightly backup copies 120 photos onto another disk.",
  "Marta planted 14 tulips behind the garage.",
  "어제 서버 12대를 새 건물로 옮겼습니다.",
  "동생은 시장에서 귤 30개를 샀어요.",
  "図書館で 本を 25冊 借りました。",
  "新幹線は 東京駅を 9時に 出発します。",
];
const sentence = fc.constantFrom(...SENTENCES);
const passage = fc.shuffledSubarray(SENTENCES, { minLength: 2 });
const passes = (before, after) => comparePassages(before, after).faithful;
const check = (...parts) => fc.assert(fc.property(...parts), { seed: 35, numRuns: 300 });

test("random ASCII never passes, as a replacement or an insertion", () => {
  // A lone comma, or "a" or "of", is also what an honest fix inserts.
  const noise = fc
    .stringMatching(/^[!-~]{1,12}$/)
    .filter((text) => /[\d#$%&+<=>@^{|}]|[a-z]{3}|[b-hj-z]\W/i.test(text) && !/^[#+>]+$/.test(text));
  check(sentence, noise, fc.nat(), fc.nat(2), (text, junk, place, replaced) => {
    const words = text.split(" ");
    return !passes(text, words.toSpliced(place % words.length, replaced, junk).join(" "));
  });
});

test("a changed number never passes", () => {
  check(passage, fc.integer({ min: 1, max: 9999 }), (texts, step) => {
    const text = texts.join(" ");
    return !passes(
      text,
      text.replace(/\d+/, (figure) => String(Number(figure) + step)),
    );
  });
});

test("a dropped or added sentence never passes", () => {
  check(passage, fc.nat(), (texts, place) => {
    const [whole, part] = [texts.join(" "), texts.toSpliced(place % texts.length, 1).join(" ")];
    return !passes(whole, part) && !passes(part, whole);
  });
});

test("line breaks, paragraph breaks and list marks between sentences always pass", () => {
  const gaps = fc.array(fc.constantFrom(" ", "  ", "\n", "\r\n", "\n\n", "\n\n- "), { minLength: 6, maxLength: 6 });
  check(passage, gaps, (texts, between) => passes(texts.join(" "), texts.map((text, n) => between[n] + text).join("")));
});

test("any two texts get a verdict, with a reason for each refusal", () => {
  const piece = fc.constantFrom(
    ...'`*_[]()<>|#-~"\n\n  .,a1가않ない日\uFFFC'.split(""),
    "🎉",
    "](u)",
    "1. ",
    "\n|-|\n",
    "not ",
    "{{",
    "}}",
  );
  const markdown = fc.string({ unit: piece, maxLength: 40 });
  check(markdown, markdown, fc.boolean(), (before, after, isMdx) => {
    const { faithful, changes } = comparePassages(before, after, isMdx);
    assert.equal(faithful, changes.length === 0);
    for (const { message } of changes) assert.doesNotMatch(message, /“”|undefined/);
  });
});
