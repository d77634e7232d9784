import type { Span } from "../base/edits.ts";
import type { Post } from "./post.ts";
import { SpanSet } from "./span-set.ts";
import { childrenOf, spanOf, type Node } from "./tree.ts";

const HTML_ASIDE = /<(\/?)(blockquote|figure|aside|details|table|[ou]l|center)\b/g;
const DIRECTIVE = /^:::+ ?(\S?)/gm;
/** Tags that wrap running text without setting it apart. */
const TRANSPARENT_TAGS = ["raw", "if", "unless"];
const SET_APART = new Set(["image", "imageReference", "link", "linkReference", "inlineCode", "delete"]);

/** The paragraphs in which the author addresses the reader: not those of a quotation, list, table, caption or aside. */
export function narrationOf(post: Post): readonly Paragraph[] {
  return post.derive(findNarration);
}

export interface Paragraph extends Span {
  /** Its links, code, images and struck text. */
  readonly inserts: readonly Span[];
}

function findNarration(post: Post): Paragraph[] {
  const { body } = post;
  const asides = new SpanSet([...wrappedSpans(post), ...body.code.spans, ...body.comments.spans]);
  const blocks = childrenOf(body.tree);
  return blocks.flatMap((node, index) => {
    if (node.type !== "paragraph") return [];
    const span = spanOf(node);
    const around = asides.around(span.start);
    if ((around && around.end > span.end - 2) || isCaption(node, blocks[index - 1])) return [];
    // Kramdown styles a paragraph as a note with a last line such as `{: .notice}`.
    if (body.source[span.end - 1] === "}" && /\{: ?[.#]/.test(body.source.slice(span.start, span.end))) return [];
    return { start: span.start, end: span.end, inserts: insertsOf(node, []) };
  });
}

function insertsOf(parent: Node, inserts: Span[]): Span[] {
  for (const child of childrenOf(parent)) {
    if (child.type === "strong" && parent.type === "paragraph") insertsOf(child, inserts);
    else if (SET_APART.has(child.type)) inserts.push(spanOf(child));
  }
  return inserts;
}

const isImage = (node: Node | undefined) => node?.type === "image" || node?.type === "imageReference";

/** Wholly in italics or bold, or a single line right below an image. */
function isCaption(paragraph: Node, previous: Node | undefined): boolean {
  const children = childrenOf(paragraph);
  const [first] = children;
  if (children.length === 1 && (first?.type === "emphasis" || first?.type === "strong")) return true;
  const { start, end } = paragraph.position!;
  if (isImage(first)) return end.line - start.line <= 1;
  return previous !== undefined && isImage(childrenOf(previous)[0]) && end.offset! - start.offset! < 30;
}

/** What HTML elements, paired template tags and `:::` directives enclose. Markdown sees no nesting there. */
function wrappedSpans({ body }: Post): Span[] {
  const spans: Span[] = [];
  const opened = new Map<string, number>();
  const note = (name: string, isClosing: boolean, start: number, end: number) => {
    if (body.code.has(start)) return;
    if (!isClosing) opened.set(name, start);
    else if (opened.has(name)) spans.push({ start: opened.get(name)!, end });
    if (isClosing) opened.delete(name);
  };
  for (const { kind, name, start, end } of body.templateTags) {
    const bare = name.replace(/^(?:\/|end)/, "");
    if (kind !== "output" && !TRANSPARENT_TAGS.includes(bare)) note(`{${bare}`, bare !== name, start, end);
  }
  for (const match of body.nodes("html").length > 0 ? body.source.matchAll(HTML_ASIDE) : [])
    note(match[2]!, match[1] === "/", match.index, match.index + match[0].length);
  for (const match of body.source.includes("\n:::") ? body.source.matchAll(DIRECTIVE) : [])
    note(":::", match[1] === "", match.index, match.index + match[0].length);
  return spans;
}
