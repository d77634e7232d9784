import { agree } from "../../post/facts/term.ts";
import { hostOf, isContent, isFirm, type Placed } from "./reading.ts";
import { closeWords } from "./rewording.ts";

/** Gives terms their partners on the other side: words by the longest runs they share, then markers by their words. */
export function pair(before: readonly Placed[], after: readonly Placed[]): void {
  const [old, now] = [before.filter(isContent), after.filter(isContent)];
  pairRuns(old.filter(isFirm), now.filter(isFirm));
  pairRuns(old.filter(isSingle), now.filter(isSingle));
  for (const [a, b] of closeWords(old.filter(isSingle), now.filter(isSingle))) join(a, b);

  const [oldMarkers, newMarkers] = [before, after].map((terms) =>
    terms.filter((term) => !isContent(term)).map((marker) => ({ marker, host: hostOf(marker, terms) })),
  );
  const candidates = oldMarkers!.flatMap((a) =>
    newMarkers!
      .filter((b) => agree(a.marker, b.marker))
      .map((b) => {
        const place = a.host?.partner === b.host ? 2 : a.host?.partner?.clause === b.host?.clause ? 1 : 0;
        const firmness = Number(isFirm(a.marker)) + Number(isFirm(b.marker));
        return { a: a.marker, b: b.marker, place, rank: firmness * 3 + place };
      })
      .filter(({ a, b, place }) => place > 0 || !(isPlainAnd(a) || isPlainAnd(b)) || isFirm(a) || isFirm(b)),
  );
  for (const { a, b } of candidates.sort((x, y) => y.rank - x.rank)) join(a, b);
}

const isPlainAnd = (term: Placed) => term.keys.includes("sequence:and");
const isSingle = (term: Placed) => !term.partner;

function join(a: Placed, b: Placed): void {
  if (!a.partner && !b.partner) [a.partner, b.partner] = [b, a];
}

function pairRuns(before: readonly Placed[], after: readonly Placed[]): void {
  const agreeAt = (i: number, j: number) =>
    before[i] !== undefined && after[j] !== undefined && agree(before[i], after[j]);
  const runs: { i: number; j: number; length: number; exact: number }[] = [];
  for (let i = 0; i < before.length; i++) {
    for (let j = 0; j < after.length; j++) {
      if (!agreeAt(i, j) || agreeAt(i - 1, j - 1)) continue;
      const run = { i, j, length: 0, exact: 0 };
      for (; agreeAt(i + run.length, j + run.length); run.length++) {
        if (before[i + run.length]!.keys[0] === after[j + run.length]!.keys[0]) run.exact++;
      }
      runs.push(run);
    }
  }
  runs.sort((a, b) => b.length - a.length || b.exact - a.exact || Math.abs(a.i - a.j) - Math.abs(b.i - b.j));
  for (const { i, j, length } of runs) for (let n = 0; n < length; n++) join(before[i + n]!, after[j + n]!);
}
