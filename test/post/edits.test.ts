import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { applyEdits } from "../../src/base/edits.ts";
import { Lines } from "../../src/post/lines.ts";
import { SpanSet } from "../../src/post/span-set.ts";

const seeded = { seed: 20270102 };
const text = fc.string({ unit: fc.constantFrom("a", "한", "🎉", "\n", "\r\n", " ") });

test("edits in any order replace their own ranges and nothing else", () => {
  const property = fc.property(fc.array(fc.tuple(text, text, text)), (parts) => {
    let [before, expected] = ["", ""];
    const edits = parts.map(([kept, removed, added]) => {
      before += `${kept}|${removed}`;
      expected += `${kept}|${added}`;
      return { start: before.length - removed.length, end: before.length, text: added };
    });
    assert.equal(applyEdits(before, edits.reverse()), expected);
  });
  fc.assert(property, seeded);
});

test("overlapping edits are an error, never a garbled text", () => {
  assert.throws(
    () =>
      applyEdits("abcdef", [
        { start: 0, end: 3, text: "" },
        { start: 2, end: 4, text: "" },
      ]),
    RangeError,
  );
});

test("a position leads back to its offset", () => {
  const property = fc.property(text, fc.nat(), (source, pick) => {
    const offset = pick % (source.length + 1);
    const { line, column } = new Lines(source).positionAt(offset);
    assert.equal(line, source.slice(0, offset).split("\n").length);
    assert.equal(new Lines(source).spanOf(line).start + column - 1, offset);
  });
  fc.assert(property, seeded);
});

test("a span set has exactly the offsets of its spans", () => {
  const span = fc.tuple(fc.nat(40), fc.nat(8)).map(([start, length]) => ({ start, end: start + length + 1 }));
  const property = fc.property(fc.array(span), span, (spans, probe) => {
    assert.equal(
      new SpanSet(spans).has(probe.start),
      spans.some(({ start, end }) => start <= probe.start && probe.start < end),
    );
    assert.equal(
      new SpanSet(spans).overlaps(probe),
      spans.some(({ start, end }) => start < probe.end && probe.start < end),
    );
  });
  fc.assert(property, seeded);
});
