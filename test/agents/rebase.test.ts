import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { rebaseEdits } from "../../src/agents/polish/rebase.ts";
import { applyEdits } from "../../src/base/edits.ts";

const typosIn = (text) =>
  [...text.matchAll(/teh/g)].map(({ index }) => ({ start: index, end: index + 3, text: "the" }));
const fixed = (base, current) => applyEdits(current, rebaseEdits(typosIn(base), base, current).kept);

test("edits move with their lines, and one on a touched line is stale", () => {
  const base = "Warm teh pot.\n\nFill teh cup.";
  const current = "New line.\nWarm teh big pot.\n\nFill teh cup.\nMore.";
  assert.equal(fixed(base, current), current.replace("teh cup", "the cup"));
  assert.deepEqual(rebaseEdits(typosIn(base), base, current).stale, typosIn(base).slice(0, 1));
});

test("in wrapped text, the whole sentence must be untouched", () => {
  const base = "It rained.\nWe did\nwarm teh pot.\n";
  assert.match(fixed(base, base.replace("did", "did not")), /teh/);
  assert.match(fixed(base, base.replace("did\n", "did\nnot\n")), /teh/);
  assert.match(fixed(base, base.replace("rained", "snowed")), /the pot/);
});

test("a line that has since become code is left alone", () => {
  assert.match(fixed("Warm teh pot.\n", "```\nWarm teh pot.\n```\n"), /teh/);
});

test("an edit that writes a line break is stale once the file's line endings change", () => {
  const edits = [{ start: 4, end: 5, text: "\n\n" }];
  assert.deepEqual(rebaseEdits(edits, "One. Two.\n", "One. Two.\r\n").kept, []);
});

test("whatever is typed meanwhile survives, and exactly the untouched lines are fixed", () => {
  const action = fc.constantFrom("keep", "keep", "prefix", "suffix", "delete", "add above", "add below");
  const [ending, mark] = [fc.constantFrom("\n", "\r\n"), fc.constantFrom("", "\uFEFF")];
  const property = fc.property(fc.array(action, { minLength: 1, maxLength: 12 }), ending, mark, (actions, eol, bom) => {
    const line = (index, word) => `- Row ${index} 🍵 has ${word} 차.`;
    const typed = (word) =>
      actions.flatMap((what, index) => {
        const [untouched, old] = [line(index, word), line(index, "teh")];
        return {
          keep: [untouched],
          prefix: [old.replace("Row", "My row")],
          suffix: [old + " More."],
          delete: [],
          "add above": ["- New teh line.", untouched],
          "add below": [untouched, "", "- New teh line."],
        }[what];
      });
    const base = bom + actions.map((_, index) => line(index, "teh")).join(eol);
    const current = bom + typed("teh").join(eol);
    const { kept, stale } = rebaseEdits(typosIn(base), base, current);
    assert.equal(applyEdits(current, kept), bom + typed("the").join(eol));
    assert.equal(kept.length + stale.length, actions.length);
  });
  fc.assert(property, { seed: 2, numRuns: 300 });
});
