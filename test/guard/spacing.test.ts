import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { comparePassages } from "../../src/check/guard/compare.ts";

const SENTENCES = [
  "남은 용량이 200 MB 밖에 없어서 이미지를 지울 수 밖에 없었어요.",
  "빌드가 안 될 때는 캐시를 한 번 더 지워 보는 게 좋을 것 같다.",
  "Docker Compose で 起動 できない 場合 も ある かも しれません。",
];

test("any choice of spaces in a Korean or Japanese sentence passes against any other", () => {
  const spaces = fc.array(fc.boolean(), { minLength: 20, maxLength: 20 });
  const respaced = (sentence, kept) =>
    sentence.split(" ").reduce((text, word, at) => text + (kept[at] ? " " : "") + word);
  fc.assert(
    fc.property(fc.constantFrom(...SENTENCES), spaces, spaces, (sentence, a, b) => {
      assert.deepEqual(comparePassages(respaced(sentence, a), respaced(sentence, b)).changes, []);
    }),
    { seed: 1, numRuns: 150 },
  );
});

test("a space that makes another number or a negation is a change", () => {
  for (const [before, after] of [
    ["We ran 1 2 core machines.", "We ran 12 core machines."],
    ["Pick 1, 500 or more.", "Pick 1,500 or more."],
    ["It makes a synchronous call.", "It makes asynchronous call."],
    ["설정을 잘 못 읽었다.", "설정을 잘못 읽었다."],
  ]) {
    assert.equal(comparePassages(before, after).faithful, false, before);
    assert.equal(comparePassages(after, before).faithful, false, after);
  }
});
