import type { Span } from "../base/edits.ts";
import type { SpanSet } from "./span-set.ts";

// Pandoc's rule: no space just inside the dollars and no digit after the second, so "$5 or $10" is not maths.
const INLINE_MATH =
  /(?<![\\$])\$(?![\s$])[^$\n]{0,400}?(?<![\s\\])\$(?![\d$])|\\\([^\n]{1,400}?\\\)|\\\[[^]{1,400}?\\\]/g;

/** Maths that the Markdown parser leaves as text. */
export function findInlineMath(text: string, from: number, code: SpanSet): Span[] {
  const spans: Span[] = [];
  if (!text.includes("$") && !text.includes("\\")) return spans;
  INLINE_MATH.lastIndex = from;
  for (let match; (match = INLINE_MATH.exec(text));) {
    const span = { start: match.index, end: INLINE_MATH.lastIndex };
    if (!code.overlaps(span)) spans.push(span);
    else INLINE_MATH.lastIndex = code.around(span.start)?.end ?? span.start + 1;
  }
  return spans;
}
