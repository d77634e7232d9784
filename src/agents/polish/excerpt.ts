import { lineEndingOf, sliceOf, type Span } from "../../base/edits.ts";
import { findPrivateSpans } from "../../check/privacy/private-spans.ts";
import type { Post } from "../../post/post.ts";
import { protectedSpans, type ProtectedSpan } from "../../post/protected-spans.ts";
import { SpanSet } from "../../post/span-set.ts";
import { marker, MARKER_BRACKET } from "../mask.ts";

/** One character as the model sees it, or one marker, and the part of the file that it stands for. */
export interface Cell extends Span {
  readonly shown: string;
  readonly kind: "prose" | "protected" | "hidden";
}

const CHARACTER = /\r\n|[^][\u1160-\u11ff\p{M}]*/gu;
const LONGEST_SHOWN = { quotation: 600, other: 120 };

/** A part of a post as a model gets it: in NFC, with LF, and with markers for what it need not or may not see. */
export function excerptOf(post: Post, range: Span, privateTerms: readonly string[]): Cell[] {
  const fixed = new SpanSet(protectedSpans(post));
  const cells: Cell[] = [];
  const show = (from: number, to: number) => {
    for (const { 0: character, index } of post.text.slice(from, to).matchAll(CHARACTER)) {
      const span = { start: from + index, end: from + index + character.length };
      cells.push({ ...span, shown: normalize(character), kind: fixed.overlaps(span) ? "protected" : "prose" });
    }
  };

  let position = range.start;
  let markers = 0;
  for (const { start, end } of hiddenSpans(post, privateTerms)) {
    if (end <= range.start || start >= range.end) continue;
    show(position, Math.max(position, start));
    cells.push({ start, end, shown: marker(String(++markers)), kind: "hidden" });
    position = end;
  }
  show(position, Math.max(position, range.end));
  return cells;
}

export const shownText = (cells: readonly Cell[]): string => cells.map((cell) => cell.shown).join("");

export const normalize = (text: string): string => text.replace(/\r\n?/g, "\n").normalize("NFC");

export const charactersOf = (text: string): string[] => normalize(text).match(CHARACTER) ?? [];

/** The model's characters as this place in the file spells them. One that was there before keeps its bytes. */
export function inFileForm(post: Post, at: number, characters: readonly string[], replaced: readonly Cell[]): string {
  const isDecomposed = (text: string) => text !== text.normalize("NFC") && text === text.normalize("NFD");
  const line = sliceOf(post.text, post.lines.lineAround(at));
  const form = isDecomposed(line) ? "NFD" : "NFC";
  const known = new Map([["\n", lineEndingOf(post.text)]]);
  for (const cell of replaced) known.set(cell.shown, sliceOf(post.text, cell));
  return characters.map((character) => known.get(character) ?? character.normalize(form)).join("");
}

/** Private text is found in the whole post, since a selection or a section may hold only half of a secret. */
export function hiddenSpans(post: Post, privateTerms: readonly string[]): readonly Span[] {
  const ownBrackets = [...post.text.matchAll(MARKER_BRACKET)].map(({ index }) => ({ start: index, end: index + 1 }));
  return new SpanSet([
    ...protectedSpans(post).filter((span) => !helpsReading(post, span)),
    ...post.body.comments.spans,
    ...findPrivateSpans(post.text, privateTerms),
    ...ownBrackets,
  ]).spans;
}

/** A sentence cannot be judged without its inline code or its quotation. A code block or a comment adds nothing. */
function helpsReading(post: Post, span: ProtectedSpan): boolean {
  const text = sliceOf(post.text, span);
  if (span.kind === "frontmatter" || text.includes("%%")) return false;
  if (span.kind === "quotation") return text.length <= LONGEST_SHOWN.quotation;
  return text.length <= LONGEST_SHOWN.other && !text.includes("\n");
}
