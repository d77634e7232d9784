import { checkPost, type CheckOptions } from "../check/check.ts";
import { safeFixes } from "../check/fixes.ts";
import { edited, type Entry } from "../site/entry.ts";
import type { Site } from "../site/site.ts";

const MAX_ROUNDS = 10;

/** Applies every safe fix to the file. One fix can uncover the next, as when the frontmatter becomes readable. */
export async function fixPost(
  site: Site,
  original: Entry,
  options?: CheckOptions,
): Promise<{ entry: Entry; fixed: number }> {
  let entry = original;
  let fixed = 0;
  for (let round = 0; round < MAX_ROUNDS; round++) {
    const fixes = safeFixes(checkPost(site, entry, options).findings);
    if (fixes.length === 0) break;
    fixed += fixes.length;
    entry = edited(
      entry,
      fixes.flatMap((fix) => fix.edits),
    );
  }
  const { file, text } = original.post;
  if (fixed > 0) await site.host.applyEdits(file, text, [{ start: 0, end: text.length, text: entry.post.text }]);
  return { entry, fixed };
}
