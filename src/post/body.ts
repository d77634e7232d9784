import type { Root } from "mdast";
import { applyEdits, type Span } from "../base/edits.ts";
import { addTo } from "../base/multimap.ts";
import type { SyntaxProblem } from "./frontmatter/types.ts";
import { findInlineMath } from "./inline-math.ts";
import { SpanSet } from "./span-set.ts";
import { findTemplateTags, pairedSpans, type TemplateTag } from "./template-tags.ts";
import { parseTree, spanOf, walk, type Node, type NodeOf } from "./tree.ts";

const CODE_TAGS = ["highlight", "codeblock", "code", "mermaid"];

/** The parsed text below the frontmatter. All offsets are offsets in the whole file. */
export class Body {
  readonly tree: Root;
  readonly mdxProblem: SyntaxProblem | undefined;
  readonly templateTags: readonly TemplateTag[];
  /** What the parser read: as long as the file, with the frontmatter blanked and template tags made one word. */
  readonly source: string;
  /** Code blocks and spans, whether Markdown, HTML or a template tag marks them. */
  readonly code: SpanSet;
  /** HTML, MDX and Liquid comments. */
  readonly comments: SpanSet;
  private readonly nodesByType = new Map<string, Node[]>();
  private mathSpans?: SpanSet;

  constructor(
    text: string,
    readonly start: number,
    isMdx: boolean,
  ) {
    this.templateTags = isMdx ? [] : findTemplateTags(text, start);
    this.source = applyEdits(text, [
      { start: 0, end: start, text: start > 0 ? " ".repeat(start - 1) + "\n" : "" },
      ...this.templateTags.flatMap((tag) => asOneWord(text, tag)),
    ]);
    ({ tree: this.tree, mdxProblem: this.mdxProblem } = parseTree(this.source, isMdx));
    walk(this.tree, (node) => {
      addTo(this.nodesByType, node.type, node);
    });

    const markdownCode = new SpanSet(this.spans("code", "inlineCode"));
    const tags = this.templateTags.filter((tag) => !markdownCode.has(tag.start));
    const html = this.findHtmlLiterals(markdownCode);
    this.code = new SpanSet([...markdownCode.spans, ...html.code, ...pairedSpans(tags, CODE_TAGS)]);
    const expressions = this.spans("mdxFlowExpression", "mdxTextExpression");
    this.comments = new SpanSet([
      ...html.comments,
      ...pairedSpans(tags, ["comment"]),
      ...expressions.filter((span) => /^\{\s*\/\*/.test(text.slice(span.start, span.start + 20))),
    ]);
  }

  /** All nodes of a type, in document order. */
  nodes<Type extends Node["type"]>(type: Type): readonly NodeOf<Type>[] {
    return (this.nodesByType.get(type) ?? []) as NodeOf<Type>[];
  }

  spans(...types: Node["type"][]): Span[] {
    const spans: Span[] = [];
    for (const type of types) for (const node of this.nodes(type)) spans.push(spanOf(node));
    return spans;
  }

  get math(): SpanSet {
    return (this.mathSpans ??= new SpanSet([
      ...this.spans("math", "inlineMath"),
      ...findInlineMath(this.source, this.start, this.code),
    ]));
  }

  /** Whether the offset is in text that the page shows as typed, or not at all. */
  isLiteral(offset: number): boolean {
    return this.code.has(offset) || this.comments.has(offset) || this.math.has(offset);
  }

  private findHtmlLiterals(markdownCode: SpanSet): { code: Span[]; comments: Span[] } {
    const found = { code: [] as Span[], comments: [] as Span[] };
    if (!["html", "mdxJsxFlowElement", "mdxJsxTextElement"].some((type) => this.nodesByType.has(type))) return found;
    const unclosed = new Set<string>();
    const openers = /<!--|<(pre|code|script|style|textarea)(?=[\s>])/g;
    for (let match; (match = openers.exec(this.source));) {
      const closer = match[1] ? `</${match[1]}>` : "-->";
      if (markdownCode.has(match.index) || unclosed.has(closer)) continue;
      const close = this.source.indexOf(closer, match.index);
      if (close < 0) unclosed.add(closer);
      else
        found[match[1] ? "code" : "comments"].push({
          start: match.index,
          end: (openers.lastIndex = close + closer.length),
        });
    }
    return found;
  }
}

/** With its spaces and quotes gone, a tag in `[a]({{< ref "b" >}})` is a link destination, as it is on the site. */
function asOneWord(text: string, { start, end }: Span) {
  if (/[\n`]/.test(text.slice(start, end))) return [];
  return [{ start: start + 1, end: end - 1, text: "x".repeat(end - start - 2) }];
}
