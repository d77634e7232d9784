import assert from "node:assert/strict";
import { test } from "node:test";
import { formatDate, instantOf, isoDay, offsetAt, parseDate } from "../../src/post/dates.ts";

const SPELLINGS = [
  "2026-03-05",
  "2026-3-5",
  "2026/03/05",
  "2026. 3. 5.",
  "2026년 3월 5일",
  "2026年3月5日",
  "Mar 05 2026",
  "March 5, 2026",
  "5 March 2026",
  "2026-03-05 00:30",
  "2026-03-05 00:30:00 +0900",
  "2026-03-05T00:30:00+09:00",
];

test("each spelling gives the same day, and a new date is written the same way", () => {
  const halfPastMidnightInSeoul = Date.parse("2026-03-04T15:30:00Z");
  for (const spelling of SPELLINGS) {
    const date = parseDate(spelling);
    assert.equal(isoDay(date), "2026-03-05", spelling);
    assert.equal(
      formatDate(halfPastMidnightInSeoul, date.shape, offsetAt(halfPastMidnightInSeoul, "Asia/Seoul")),
      spelling,
    );
  }
});

test("an impossible or ambiguous date is not guessed", () => {
  for (const text of ["2026-02-30", "2026-13-01", "01/02/2024", "2026-03-05 25:00", "Smarch 5, 2026", "soon"]) {
    assert.equal(parseDate(text), undefined, text);
  }
});

test("an offset in the text wins over the site's zone, which knows daylight saving", () => {
  assert.equal(instantOf(parseDate("2026-07-01T09:00:00.000Z"), "Asia/Seoul"), Date.parse("2026-07-01T09:00Z"));
  assert.equal(instantOf(parseDate("2026-07-01 9:00 PM"), "America/New_York"), Date.parse("2026-07-02T01:00Z"));
  assert.equal(instantOf(parseDate("2026-01-01 09:00"), "America/New_York"), Date.parse("2026-01-01T14:00Z"));
});
