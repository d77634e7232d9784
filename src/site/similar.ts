import { foldName } from "./file-tree.ts";

/** The number of typing slips between two texts (a swap of neighbours is one), or `limit + 1` if there are more. */
export function slipsBetween(a: string, b: string, limit: number): number {
  if (Math.abs(a.length - b.length) > limit || a.length > 300) return limit + 1;
  let beforeLast: number[] = [];
  let last = Array.from({ length: b.length + 1 }, (_, index) => index);
  for (let i = 1; i <= a.length; i++) {
    const row = [i];
    for (let j = 1; j <= b.length; j++) {
      const isSwap = i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1];
      row[j] = Math.min(
        last[j]! + 1,
        row[j - 1]! + 1,
        last[j - 1]! + (a[i - 1] === b[j - 1] ? 0 : 1),
        isSwap ? beforeLast[j - 2]! + 1 : Infinity,
      );
    }
    if (Math.min(...row) > limit) return limit + 1;
    [beforeLast, last] = [last, row];
  }
  return Math.min(last[b.length]!, limit + 1);
}

/** The candidate that `typed` is most likely a misspelling of. Longer names are allowed more slips. */
export function closestTo(typed: string, candidates: Iterable<string>, keyOf = foldName): string | undefined {
  const wanted = keyOf(typed);
  let limit = Math.min(3, Math.ceil(wanted.length / 5));
  let closest: string | undefined;
  for (const candidate of candidates) {
    const slips = slipsBetween(wanted, keyOf(candidate), limit);
    if (slips <= limit) [closest, limit] = [candidate, slips - 1];
  }
  return closest;
}
