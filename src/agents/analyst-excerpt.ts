import { applyEdits } from "../base/edits.ts";
import { findPrivateSpans } from "../check/privacy/private-spans.ts";
import { readable } from "../post/counts.ts";
import { obsidianCommentsOf } from "../post/obsidian-comments.ts";
import { Post } from "../post/post.ts";
import { SpanSet } from "../post/span-set.ts";
import { childrenOf, plainTextOf, type Node } from "../post/tree.ts";

const OUTLINE = 12;

/** The post without what its page does not show. Private text goes here, since cutting could split it past masking. */
export function visiblePart(original: Post, privateTerms: readonly string[]): Post {
  const post = original.copy();
  const hidden = new SpanSet([...post.body.comments.spans, ...obsidianCommentsOf(post)]).spans;
  const shown = applyEdits(
    post.text,
    hidden.map(({ start, end }) => ({ start, end, text: "" })),
  );
  const edits = findPrivateSpans(shown, privateTerms).map((span) => ({ ...span, text: "⟦#1⟧" }));
  return new Post(post.file, applyEdits(shown, edits));
}

/** The title, the outline, and about `budget` characters of the opening, the middle and the close. */
export function excerptOf({ body, frontmatter }: Post, budget: number): string {
  const blocks = childrenOf(body.tree).map(blockText).filter(Boolean);
  const outline = body
    .nodes("heading")
    .slice(0, OUTLINE)
    .map((heading) => blockText(heading).slice(0, 60));
  const text = blocks.join("\n");
  const part = Math.floor(budget / 3);
  const starts = [0, Math.floor((text.length - part) / 2), text.length - part];
  const parts = text.length <= budget ? [text] : starts.map((start) => text.slice(start, start + part));
  return [
    `Title: ${frontmatter.text("title")?.slice(0, 200) ?? ""}`,
    `Outline: ${outline.join(" ")}`,
    parts.join("[…]"),
  ]
    .join("\n")
    .replace(/\p{Cs}/gu, "");
}

function blockText(node: Node): string {
  const text = () => readable(plainTextOf(node));
  if (node.type === "heading") return `${"#".repeat(node.depth)} ${text()}`;
  if (node.type === "code") return `[code, ${node.value.split("\n").length} lines]`;
  if (node.type === "list")
    return childrenOf(node)
      .map((item) => `- ${childrenOf(item).map(blockText).join("\n")}`)
      .join("\n");
  if (node.type === "table" || node.type === "math") return `[${node.type}]`;
  if (node.type === "blockquote") return "[quotation]";
  return text() || (childrenOf(node).some(({ type }) => type === "image") ? "[image]" : "");
}
