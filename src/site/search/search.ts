import type { Work } from "../../base/host.ts";
import { mapPaced } from "../../base/pace.ts";
import { lastAtOrBefore } from "../../post/lines.ts";
import type { Entry } from "../entry.ts";
import type { Site } from "../site.ts";
import { descriptionOf, titleOf } from "../source.ts";
import { Tally } from "../tally.ts";
import { rawProseOf } from "./raw-prose.ts";
import { hashOf, termsOf, wordsIn } from "./words.ts";

export interface Match {
  readonly entry: Entry;
  /** Comparable within one search only. */
  readonly score: number;
  /** The score as a share of the most that this query could give, so comparable between searches. */
  readonly coverage: number;
  /** The query's words that the post has, each with the number of posts that have it. */
  readonly shared: ReadonlyMap<string, number>;
}

export interface SearchOptions extends Work {
  /** Which posts may be in the result. It is asked of the best matches first, and no more than needed. */
  readonly among?: (entry: Entry) => boolean;
}

const TITLE_WEIGHT = 3;
const MAX_QUERY_WORDS = 200;
// The usual constants of BM25.
const SATURATION = 1.2;
const LENGTH_EFFECT = 0.75;

/**
 * The posts, drafts included, that best match a few words or a whole text. The first search reads every post, in
 * slices; later ones read only the posts that changed.
 */
export async function searchPosts(
  site: Site,
  query: string,
  limit = 10,
  { signal, among = () => true }: SearchOptions = {},
): Promise<Match[]> {
  const queryWords = commonestWords(query);
  const words = queryWords.map((word) => termsOf(word).map((term) => hashOf(term)));
  const rows = await mapPaced(
    site.posts,
    (entry) => {
      const terms = indexOf(entry);
      // A word counts only where all its parts are, so 블로그 does not find 로그.
      const counts = words.map((parts) => Math.min(...parts.map((part) => countIn(terms, part))));
      return { entry, size: terms.length, counts };
    },
    signal,
  );
  const meanSize = rows.reduce((sum, { size }) => sum + size, 0) / rows.length;
  const holders = words.map((_, index) => rows.filter(({ counts }) => counts[index]! > 0).length);
  const rarities = holders.map((count) => Math.log(1 + (rows.length - count + 0.5) / (count + 0.5)));
  const highest = rarities.reduce((sum, rarity) => sum + rarity, 0);
  const ranked = rows
    .map(({ entry, size, counts }) => {
      const damping = SATURATION * (1 - LENGTH_EFFECT + (LENGTH_EFFECT * size) / meanSize);
      const score = counts.reduce((sum, count, at) => sum + (rarities[at]! * count) / (count + damping), 0);
      return { entry, counts, score };
    })
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score);

  const matches: Match[] = [];
  for (const { entry, counts, score } of ranked) {
    if (matches.length >= limit) break;
    if (!among(entry)) continue;
    const shared = new Map(queryWords.flatMap((word, at) => (counts[at]! > 0 ? [[word, holders[at]!] as const] : [])));
    matches.push({ entry, score, coverage: score / highest, shared });
  }
  return matches;
}

function commonestWords(query: string): string[] {
  const tally = [...new Tally(wordsIn(query))];
  return tally
    .sort((a, b) => b[1] - a[1])
    .slice(0, MAX_QUERY_WORDS)
    .map(([word]) => word);
}

const indexes = new WeakMap<Entry, number[]>();

/** The hash of each of the post's terms, repeats included, in order of size. */
function indexOf(entry: Entry): number[] {
  if (!indexes.has(entry)) {
    const { frontmatter } = entry;
    const labels = [titleOf(entry), ...["tags", "categories", "keywords"].flatMap((key) => frontmatter.list(key))];
    const description = descriptionOf(entry) ?? "";
    const text = `${`${labels.join(" ")} `.repeat(TITLE_WEIGHT)}${description} ${rawProseOf(entry.post)}`;
    const hashes: number[] = [];
    for (const word of wordsIn(text)) for (const term of termsOf(word)) hashes.push(hashOf(term));
    indexes.set(entry, Array.from(Int32Array.from(hashes).sort()));
  }
  return indexes.get(entry)!;
}

const countIn = (terms: readonly number[], term: number) =>
  lastAtOrBefore(terms, term) - lastAtOrBefore(terms, term - 1);
