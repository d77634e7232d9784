import type { Post } from "../../post/post.ts";
import type { Entry } from "../entry.ts";
import type { Site } from "../site.ts";
import { titleOf } from "../source.ts";
import { isUnpublished } from "../status.ts";
import { areTranslations } from "../translations.ts";
import { currentFingerprints } from "./fingerprints.ts";
import { rawProseOf } from "./raw-prose.ts";
import { hashOf, runsIn } from "./words.ts";

export interface Duplicate {
  readonly entry: Entry;
  /** The part of the longer text that the other has too, from 0 to 1. */
  readonly similarity: number;
}

const MAX_CANDIDATES = 4;
/** Published posts are checked by the hundred, so it takes more than one shared sentence to compare two in full. */
const MIN_SHARE_IF_PUBLISHED = 0.4;
const MIN_SIMILARITY = 0.6;
const IDENTICAL = 0.99;
const MIN_PAIRS = 20;
const MIN_OWN_PAIRS = 3;
const COMPARED_LENGTH = 30_000;

/** The published post that this one is a copy of, give or take light edits. */
export function duplicateOf(site: Site, entry: Entry): Duplicate | undefined {
  const isDraft = isUnpublished(site, entry);
  const sharing = (isDraft ? currentFingerprints(site) : site.derive(currentFingerprints)).sharing(entry);
  const isLikely = (share: number) => (isDraft ? share > 0 : share >= MIN_SHARE_IF_PUBLISHED);
  const publishedAt = (path: string) =>
    [site.entryAt(path) ?? []].flat().filter((other) => !isUnpublished(site, other));
  const candidates = sharing
    .filter(({ share }) => isLikely(share))
    .flatMap(({ path }) => publishedAt(path))
    .slice(0, MAX_CANDIDATES);

  let best: Duplicate | undefined;
  for (const other of candidates) {
    // Within a series only an exact copy counts, and it takes no full comparison to rule that out.
    const isSeries = areInstalments(entry, other);
    if (isSeries && !endAlike(entry, other)) continue;
    const similarity = similarityOf(pairsOf(entry), pairsOf(other));
    if (similarity < (isSeries ? IDENTICAL : MIN_SIMILARITY) || similarity <= (best?.similarity ?? 0)) continue;
    if (areTranslations(entry, other)) continue;
    const third = sharing.flatMap(({ path }) => publishedAt(path)).find((neighbour) => neighbour !== other);
    if (similarity >= IDENTICAL || !third || !shareOnlyTemplate(entry, other, third))
      best = { entry: other, similarity };
  }
  return best;
}

const ENDING_LENGTH = 600;

function endAlike(a: Entry, b: Entry): boolean {
  const [first, second] = [a, b].map(({ post }) =>
    bodyOf(post)
      .slice(-ENDING_LENGTH * 4)
      .normalize("NFC")
      .replaceAll("\r", "")
      .trim()
      .slice(-ENDING_LENGTH),
  );
  return first === second;
}

const bodyOf = ({ text, frontmatter }: Post) => text.slice(frontmatter.bodyStart);

const NUMBER = /\d+|\b(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)(?:uary|ruary|ch|il|e|y|ust|t?ember|ober)?\b/g;

/** Whether each text has a number or month that the other lacks. */
function differInNumbers(a: string, b: string): boolean {
  const [first, second] = [new Set(a.match(NUMBER)), new Set(b.match(NUMBER))];
  return [...first].some((number) => !second.has(number)) && [...second].some((number) => !first.has(number));
}

/** Release notes and recurring announcements: titles that are numbered apart, or one title over other dates. */
function areInstalments(a: Entry, b: Entry): boolean {
  const titles = [titleOf(a), titleOf(b)];
  const [firstNumbers, secondNumbers] = titles.map((title) => title.match(NUMBER)?.join());
  if (firstNumbers !== undefined && secondNumbers !== undefined && firstNumbers !== secondNumbers) return true;
  const [first, second] = titles.map((title) =>
    title
      .replace(NUMBER, "")
      .normalize("NFC")
      .toLowerCase()
      .replace(/[ -/]|s$/g, ""),
  );
  return first === second && differInNumbers(bodyOf(a.post), bodyOf(b.post));
}

/** Whether, without the words that a third post has too, each has something to say and they say different things. */
function shareOnlyTemplate(a: Entry, b: Entry, third: Entry): boolean {
  const template = pairsOf(third);
  const ownPart = (entry: Entry) => new Set([...pairsOf(entry)].filter((pair) => !template.has(pair)));
  const [first, second] = [ownPart(a), ownPart(b)];
  return Math.min(first.size, second.size) >= MIN_OWN_PAIRS && overlapOf(first, second) < MIN_SIMILARITY / 2;
}

const similarityOf = (a: Pairs, b: Pairs) => (Math.min(a.size, b.size) < MIN_PAIRS ? 0 : overlapOf(a, b));

function overlapOf(a: Pairs, b: Pairs): number {
  let shared = 0;
  for (const pair of a) if (b.has(pair)) shared++;
  return shared / Math.max(a.size, b.size);
}

/** The hash of each two words in a row. */
type Pairs = ReadonlySet<number>;

const pairsOf = ({ post }: Entry) => post.derive(findPairs);

function findPairs(post: Post): Pairs {
  const runs = runsIn(rawProseOf(post, COMPARED_LENGTH));
  return new Set(runs.slice(1).map((run, index) => hashOf(run, hashOf(runs[index]!) + 1)));
}
