import type { Span } from "../../base/edits.ts";
import { narrationOf } from "../../post/narration.ts";
import { spanOf } from "../../post/tree.ts";
import type { Draft } from "./draft.ts";

export interface Paragraph extends Span {
  /** As a reader sees it. */
  readonly text: string;
}

/** The paragraphs of running text: not those of a list, quotation, caption or comment. */
export function paragraphsOf(draft: Draft): Paragraph[] {
  const { post } = draft.entry;
  const starts = new Set(narrationOf(post).map(({ start }) => start));
  return post.body
    .nodes("paragraph")
    .filter((node) => starts.has(spanOf(node).start))
    .map((node) => ({ ...spanOf(node), text: draft.visibleTextOf(node) }))
    .filter(({ text }) => text);
}
