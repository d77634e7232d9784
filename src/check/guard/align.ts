import { areIdentical, literalKey, type Statement } from "./statements.ts";

/** Statements that stand for each other. One side is empty where a passage was dropped or added. */
export interface Group {
  readonly before: readonly Statement[];
  readonly after: readonly Statement[];
}

type Features = readonly string[];

const RELATED = 0.35;
const SURELY_RELATED = 0.6;
const LOOK_AHEAD = 200;
const LARGEST_GROUP = 24;
const FEATURE = /[a-z]{3,}|\d+|[가-힣]{1,2}|[ァ-ヺ]{2}|[一-鿿]/g;

/** Walks both versions once, joining the statements that were split or merged and skipping those without a match. */
export function* align(before: readonly Statement[], after: readonly Statement[]): Generator<Group> {
  const [old, now] = [featureReader(before), featureReader(after)];
  let [i, j] = [0, 0];
  const oldAhead: Ahead = (n) => old(i + n);
  const nowAhead: Ahead = (n) => now(j + n);
  const take = (a: number, b: number) => ({ before: before.slice(i, (i += a)), after: after.slice(j, (j += b)) });

  while (i < before.length && j < after.length) {
    if (areIdentical(before[i]!, after[j]!)) {
      yield take(1, 1);
      continue;
    }
    const { sizes, score } = grow(oldAhead, nowAhead);
    const isolated = score < SURELY_RELATED && similarity(old(i + 1), now(j + 1)) < SURELY_RELATED;
    const gap = isolated ? findGap(oldAhead, nowAhead, score) : undefined;
    yield take(...(gap ?? sizes));
  }
  if (i < before.length || j < after.length) yield take(before.length - i, after.length - j);
}

type Ahead = (offset: number) => Features | undefined;

/** Adds the next statement of either side for as long as it accounts for words that the other side has left over. */
function grow(old: Ahead, now: Ahead): { sizes: [number, number]; score: number } {
  const sizes: [number, number] = [1, 1];
  const held = [[...old(0)!], [...now(0)!]] as [string[], string[]];
  while (sizes[0] + sizes[1] < LARGEST_GROUP) {
    const next = [old(sizes[0]), now(sizes[1])] as const;
    const common = shared(...held);
    const side = ([0, 1] as const).find((side) => {
      const [candidate, other] = [next[side], held[1 - side]!];
      if (!candidate?.length) return false;
      const gain = shared([...held[side], ...candidate], other) - common;
      return gain >= candidate.length * 0.4 && gain > shared(candidate, next[1 - side] ?? []) * 0.8;
    });
    if (side === undefined) break;
    held[side] = [...held[side], ...next[side]!];
    sizes[side]++;
  }
  return { sizes, score: similarity(...held) };
}

/** How many statements of one side to skip to reach a clearly better match for the other's first. */
function findGap(old: Ahead, now: Ahead, score: number): [number, number] | undefined {
  const wanted = Math.max(SURELY_RELATED, score + RELATED);
  for (let skip = 1; skip <= (score < RELATED ? LOOK_AHEAD : 2); skip++) {
    if (similarity(old(skip), now(0)) >= wanted) return [skip, 0];
    if (similarity(old(0), now(skip)) >= wanted) return [0, skip];
  }
  return undefined;
}

function featureReader(statements: readonly Statement[]): Ahead {
  const known: Features[] = [];
  return (index) => {
    const statement = statements[index];
    return statement && (known[index] ??= featuresOf(statement));
  };
}

function featuresOf({ text, literals }: Statement): Features {
  const stems = text.toLowerCase().replace(/(?<=[가-힣]{2})[가-힣]+/g, "");
  return [...(stems.match(FEATURE) ?? []).map((word) => word.slice(0, 4)), ...literals.map(literalKey)];
}

function similarity(a: Features | undefined, b: Features | undefined): number {
  if (!a || !b || Math.min(a.length, b.length) * 8 < Math.max(a.length, b.length)) return 0;
  return (2 * shared(a, b)) / (a.length + b.length || 1);
}

function shared(a: Features, b: Features): number {
  const counts = new Map<string, number>();
  for (const feature of a) counts.set(feature, (counts.get(feature) ?? 0) + 1);
  return b.filter((feature) => {
    const left = counts.get(feature) ?? 0;
    counts.set(feature, left - 1);
    return left > 0;
  }).length;
}
