import { isoDay } from "../post/dates.ts";
import type { Entry } from "../site/entry.ts";
import { foldName } from "../site/file-tree.ts";
import { pageKey } from "../site/links/address.ts";
import { urlsOf } from "../site/links/pages.ts";
import { runsIn } from "../site/search/words.ts";
import type { Site } from "../site/site.ts";
import { DATE_PREFIX, dateOf, stemOf } from "../site/source.ts";

const MOSTLY = 0.5;
const NEARLY_ALL = 0.9;
/** Shorter texts are alike by chance. */
const MIN_PAIRS = 20;

/** Whether two files hold one post. `same` takes both the text and what names the post: its title, day or address. */
export function likenessOf(site: Site, a: Entry, b: Entry): "same" | "similar" | undefined {
  const agree = (read: (entry: Entry) => string | undefined) => read(a) !== undefined && read(a) === read(b);
  const hasTitle = agree(({ frontmatter }) => frontmatter.text("title")?.normalize("NFC"));
  const agreements = [hasTitle, agree(dayOf), shareAddress(site, a, b)].filter(Boolean).length;
  const [first, second] = [pairsOf(a), pairsOf(b)];
  const shared = [...first].filter((pair) => second.has(pair)).length;
  const share = hasTitle || shared >= MIN_PAIRS ? shared / Math.max(first.size, second.size) : 0;
  if (agreements > 0 && share >= (agreements > 1 ? MOSTLY : NEARLY_ALL)) return "same";
  const hasName = agree(({ path }) => foldName(stemOf(path).replace(DATE_PREFIX, "")));
  return hasTitle || hasName || share >= MOSTLY ? "similar" : undefined;
}

export function shareAddress(site: Site, a: Entry, b: Entry): boolean {
  const [first, second] = [urlsOf(site, a)[0], urlsOf(site, b)[0]];
  return first !== undefined && second !== undefined && pageKey(first) === pageKey(second);
}

function dayOf(entry: Entry): string | undefined {
  const date = dateOf(entry);
  return date && isoDay(date);
}

/** Each word with the one before it. Code and addresses count, since they may be all that a post has. */
function pairsOf({ post, frontmatter }: Entry): Set<string> {
  const runs = runsIn(post.text.slice(frontmatter.bodyStart));
  return new Set(["", ...runs.map((run, index) => `${runs[index - 1] ?? ""} ${run}`)]);
}
