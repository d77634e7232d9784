import { byPosition, sliceOf, type Span } from "../../base/edits.ts";
import { LITERAL } from "../../post/facts/term.ts";
import { normalizeProse } from "../../post/facts/terms.ts";
import type { Post } from "../../post/post.ts";
import { protectedSpans, type ProtectedSpan } from "../../post/protected-spans.ts";
import { sentenceSpans } from "../../post/sentences.ts";
import { childrenOf, spanOf } from "../../post/tree.ts";

export interface Literal {
  readonly kind: ProtectedSpan["kind"];
  readonly text: string;
}

/** A sentence, heading or table row, without Markdown's own marks. */
export interface Statement {
  /** Holds one `LITERAL` for each of `literals`. */
  readonly text: string;
  readonly literals: readonly Literal[];
  /** Whether it is an item of a numbered list, whose order is part of what it says. */
  readonly isStep: boolean;
}

interface Mark extends Span {
  readonly text?: string;
  readonly literal?: Literal;
}

const BREAK = "\n\n";
const STEP = "\uFFF9";

/** Everything below the frontmatter, in order. */
export function statementsOf(post: Post): Statement[] {
  const literals: Literal[] = [];
  let prose = "";
  let position = post.body.start;
  for (const mark of marksOf(post).sort(byPosition)) {
    if (mark.start > position) prose += post.text.slice(position, mark.start).replace(/[\uFFF9\uFFFC]/g, "\uFFFD");
    if (mark.literal) literals.push(mark.literal);
    if (mark.literal || mark.start >= position) prose += mark.text ?? "";
    position = Math.max(position, mark.end);
  }
  prose = (prose + post.text.slice(position).replace(/[\uFFF9\uFFFC]/g, "\uFFFD"))
    .replace(/^[ \t>]+/gm, "")
    .replace(/\\(?=[!-/:-@[-`{-~\n])|\*\*/g, "");

  let next = 0;
  return sentenceSpans(prose).flatMap((span) => {
    const written = sliceOf(prose, span);
    const text = normalizeProse(written.replaceAll(STEP, ""));
    const count = text.split(LITERAL).length - 1;
    return text ? [{ text, literals: literals.slice(next, (next += count)), isStep: written.includes(STEP) }] : [];
  });
}

/** What to take out of the source, or put into it, to leave prose with a blank line between blocks. */
function marksOf(post: Post): Mark[] {
  const { body, text } = post;
  const marks: Mark[] = protectedSpans(post)
    .filter(({ kind }) => kind !== "frontmatter")
    .map((span) => ({ ...span, text: LITERAL, literal: { kind: span.kind, text: sliceOf(text, span) } }));
  const insert = (at: number, inserted: string) => marks.push({ start: at, end: at, text: inserted });

  for (const type of ["heading", "listItem", "emphasis", "strong", "link", "linkReference"] as const) {
    for (const node of body.nodes(type)) {
      const { start, end } = spanOf(node);
      const [first, last] = [childrenOf(node)[0], childrenOf(node).at(-1)];
      const isLink = type === "link" || type === "linkReference";
      if (!first || !last || (isLink && text[start] !== "[")) continue;
      const isDone = node.type === "listItem" && node.checked;
      marks.push({ start, end: Math.max(start, spanOf(first).start), text: isDone ? "☑ " : "" });
      if (!isLink && type !== "listItem") marks.push({ start: spanOf(last).end, end });
    }
  }
  for (const list of body.nodes("list")) {
    if (!list.ordered) continue;
    if (list.start !== 1) insert(spanOf(list).start, `${list.start} `);
    for (const item of list.children) insert(spanOf(item).start, STEP);
  }
  for (const { children } of body.nodes("table")) {
    const start = spanOf(children[0]!).end;
    const ruleEnd = text.indexOf("\n", text.indexOf("\n", start) + 1);
    marks.push({ start, end: ruleEnd < 0 ? text.length : ruleEnd, text: BREAK });
  }
  for (const span of body.spans("thematicBreak")) marks.push({ ...span, text: BREAK });
  for (const { end } of body.spans("paragraph", "heading", "tableRow", "code")) insert(end, BREAK);
  return marks;
}

/** Equal for literals that differ only in the style of their quote marks or in line wrapping. */
export function literalKey({ kind, text }: Literal): string {
  if (kind !== "quotation") return `${kind}:${text}`;
  const words = /^["'“‘「『]/.test(text) ? text.slice(1, -1) : text.replace(/^[ \t]*>/gm, "");
  return `${kind}:${normalizeProse(words)}`;
}

/** The statement as a reader would quote it. */
export function quote({ text, literals }: Statement): string {
  let next = 0;
  return text.replaceAll(LITERAL, () => literals[next++]!.text);
}

export function areIdentical(a: Statement, b: Statement): boolean {
  return (
    a.text === b.text && a.literals.every((literal, index) => literalKey(literal) === literalKey(b.literals[index]!))
  );
}
