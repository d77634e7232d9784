import type { Post } from "../../post/post.ts";
import type { Entry } from "../entry.ts";
import type { Site } from "../site.ts";

const SENTENCE_START = /(?:[.!?]\s|[。！？]|\n\r?\n)\s{0,4}(?=[A-Z\u1100-\u1112\u3041-\ud7a3])/g;
const PER_PLACE = 5;
const PRINT_LENGTH = 18;
/** Words that more posts than this share are the blog's boilerplate. */
const MAX_HOLDERS = 8;

/** How a few sentences at the start and in the middle begin. An edited copy keeps most, and they take no parse. */
function fingerprintsOf({ text, frontmatter: { bodyStart } }: Post): string[] {
  const prints: string[] = [];
  const add = (start: number) => {
    const print = printAt(text, start);
    if (print !== "" && !prints.includes(print)) prints.push(print);
  };
  add(bodyStart + Math.max(0, text.slice(bodyStart, bodyStart + PRINT_LENGTH).search(/\S/)));
  const middle = bodyStart + ((text.length - bodyStart) >> 1);
  for (const from of [bodyStart, middle]) {
    SENTENCE_START.lastIndex = from;
    for (let count = 0; count < PER_PLACE && SENTENCE_START.test(text); count++) add(SENTENCE_START.lastIndex);
  }
  return prints;
}

function printAt(text: string, start: number): string {
  const print = text.slice(start, start + PRINT_LENGTH);
  if (!/[^ -~]/.test(print)) return print;
  const composed = text.slice(start, start + PRINT_LENGTH * 4).normalize("NFC");
  return composed.replace(/\s+/g, " ").slice(0, PRINT_LENGTH);
}

/** Which posts hold which fingerprint. It only grows: an outdated entry costs one needless comparison. */
class Fingerprints {
  private readonly holders = new Map<string, string[]>();
  private readonly known = new Map<string, { text: string; prints: readonly string[] }>();

  update(site: Site): this {
    for (const { path, post } of site.posts) {
      if (this.known.get(path)?.text === post.text) continue;
      const prints = fingerprintsOf(post);
      this.known.set(path, { text: post.text, prints });
      for (const print of prints) {
        const paths = this.holders.get(print);
        if (!paths) this.holders.set(print, [path]);
        else if (paths.length <= MAX_HOLDERS && !paths.includes(path)) paths.push(path);
      }
    }
    return this;
  }

  /**
   * The other posts that have any of this one's fingerprints, likeliest copy first. `share` is the part that they have
   * of those that are not boilerplate.
   */
  sharing({ path, post }: Entry): { path: string; share: number }[] {
    const known = this.known.get(path);
    const prints = known?.text === post.text ? known.prints : fingerprintsOf(post);
    const counts = new Map<string, number>();
    let rare = 0;
    for (const print of prints) {
      const paths = this.holders.get(print) ?? [];
      const weight = paths.length <= MAX_HOLDERS ? 1 : 0;
      rare += weight;
      for (const other of paths) if (other !== path) counts.set(other, (counts.get(other) ?? 0) + weight);
    }
    return Array.from(counts, ([other, count]) => ({ path: other, share: count / (rare || 1) })).sort(
      (a, b) => b.share - a.share,
    );
  }
}

const bySite = new WeakMap<Site, Fingerprints>();

/** Reads the posts that changed since the last call. */
export function currentFingerprints(site: Site): Fingerprints {
  if (!bySite.has(site)) bySite.set(site, new Fingerprints());
  return bySite.get(site)!.update(site);
}
