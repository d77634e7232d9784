import { sliceOf } from "../../base/edits.ts";
import { t } from "../../base/messages.ts";
import { Post } from "../../post/post.ts";
import { protectedSpans } from "../../post/protected-spans.ts";
import type { Change, ChangeKind } from "./change.ts";

export type { Change, ChangeKind };

export interface Comparison {
  readonly faithful: boolean;
  readonly changes: Change[];
}

/** Whether `after` still says what `before` said. */
export function comparePosts(before: Post, after: Post): Comparison {
  const [old, now] = [partsOf(before), partsOf(after)];
  const changes: Change[] = [];
  for (const [text, kind] of old) if (!now.has(text)) changes.push({ kind, message: t("“{0}” was dropped.", text) });
  for (const [text, kind] of now) if (!old.has(text)) changes.push({ kind, message: t("“{0}” was added.", text) });
  return { faithful: changes.length === 0, changes };
}

/** The same for two pieces of Markdown without frontmatter. */
export function comparePassages(before: string, after: string, isMdx = false): Comparison {
  const file = isMdx ? "/passage.mdx" : "/passage.md";
  return comparePosts(new Post(file, before), new Post(file, after));
}

function partsOf(post: Post): Map<string, ChangeKind> {
  const parts = new Map<string, ChangeKind>(protectedSpans(post).map((span) => [sliceOf(post.text, span), span.kind]));
  for (const [word] of post.text.matchAll(/\d+|[a-z]+|[가-힣一-鿿ァ-ヶ]/gi)) {
    if (/\d/.test(word)) parts.set(word, "number");
    else if (!/[가-힣]/.test(word)) parts.set([...new Set(word.toLowerCase())].sort().join(""), "wording");
  }
  return parts;
}
