import { applyEdits, type Span } from "../base/edits.ts";
import { sureCommentsOf } from "./obsidian-comments.ts";
import type { Post } from "./post.ts";
import { childrenOf, spanOf } from "./tree.ts";

/** Text that a rewrite must carry over unchanged. */
export interface ProtectedSpan extends Span {
  readonly kind: "frontmatter" | "code" | "math" | "url" | "template" | "markup" | "quotation";
}

const BARE_URL = /\b(?:https?:\/\/|www\.)[!#-;=?-Z\\^-~]*[\w/#=&%+-]/g;
const WIKI_SYNTAX = /!?\[\[[^[\]\n]{1,400}\]\]|\{[#:.][^{}\n]{1,200}\}|^:::.*/gm;
const CALLOUT_MARKER = /^> ?\[![\w-]+\][+-]?/;
const QUOTATION =
  /"[^"\n]{1,600}"|“[^“”\n]{1,600}”|「[^「」\n]{1,600}」|『[^『』\n]{1,600}』|‘[^‘’\n]{1,600}’(?![a-z])|(?<![\p{L}\p{N}])'[^'\n]{1,600}'(?![a-z])/gu;

/** In order and without overlaps: of two that overlap, the outer one stands for both. */
export function protectedSpans(post: Post): readonly ProtectedSpan[] {
  return post.derive(findProtectedSpans);
}

function findProtectedSpans(post: Post): ProtectedSpan[] {
  const { body, text } = post;
  const found: ProtectedSpan[] = [];
  const add = (kind: ProtectedSpan["kind"], spans: readonly Span[]) => {
    for (const { start, end } of spans) if (end > start) found.push({ kind, start, end });
  };
  const matches = (pattern: RegExp, source: string) =>
    [...source.matchAll(pattern)].map((match) => ({ start: match.index, end: match.index + match[0].length }));

  add("frontmatter", [{ start: 0, end: body.start }]);
  add("code", [...body.code.spans, ...body.spans("mdxjsEsm", "mdxFlowExpression", "mdxTextExpression")]);
  add("math", body.math.spans);
  add(
    "template",
    body.templateTags.filter((tag) => !body.code.has(tag.start)),
  );
  add("url", body.spans("image", "imageReference", "definition"));
  add("markup", [...body.comments.spans, ...body.spans("html", "footnoteReference")]);
  add("markup", sureCommentsOf(post));

  for (const link of [...body.nodes("link"), ...body.nodes("linkReference")]) {
    const { start, end } = spanOf(link);
    const label = childrenOf(link).at(-1);
    // A link's own words may be reworded, unless they are also its address.
    const hasOwnWords = label && text[start] === "[" && (link.type === "link" || link.referenceType === "full");
    if (hasOwnWords) add("url", [{ start: spanOf(label).end, end }]);
    else if (text[start] === "[" || text[start] === "<") add("url", [{ start, end }]);
  }
  for (const element of [...body.nodes("mdxJsxFlowElement"), ...body.nodes("mdxJsxTextElement")]) {
    const { start, end } = spanOf(element);
    const [first, last] = [childrenOf(element)[0], childrenOf(element).at(-1)];
    if (!first || !last) add("markup", [{ start, end }]);
    else
      add("markup", [
        { start, end: spanOf(first).start },
        { start: spanOf(last).end, end },
      ]);
  }
  for (const { start, end } of body.spans("footnoteDefinition")) {
    add("markup", [{ start, end: Math.min(end, text.indexOf("]:", start) + 2) }]);
  }
  for (const quote of body.spans("blockquote")) {
    // A callout is the author's own prose; only its marker is fixed.
    const marker = CALLOUT_MARKER.exec(text.slice(quote.start, quote.start + 60));
    if (marker) add("markup", [{ start: quote.start, end: quote.start + marker[0].length }]);
    else add("quotation", [quote]);
  }

  // The patterns must not start inside what is already protected: a quote mark in code opens no quotation.
  for (const [kind, pattern] of [
    ["markup", WIKI_SYNTAX],
    ["url", BARE_URL],
    ["quotation", QUOTATION],
  ] as const) {
    add(kind, matches(pattern, blankOut(body.source, outermost(found))));
  }
  return outermost(found);
}

function outermost(spans: readonly ProtectedSpan[]): ProtectedSpan[] {
  const result: ProtectedSpan[] = [];
  for (const span of spans.toSorted((a, b) => a.start - b.start || b.end - a.end)) {
    const last = result.at(-1);
    if (!last || span.start >= last.end) result.push(span);
    else if (span.end > last.end) result[result.length - 1] = { ...last, end: span.end };
  }
  return result;
}

function blankOut(text: string, spans: readonly Span[]): string {
  return applyEdits(
    text,
    spans.map(({ start, end }) => ({ start, end, text: " ".repeat(end - start) })),
  );
}
