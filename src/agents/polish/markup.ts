import { sliceOf, type Span, type TextEdit } from "../../base/edits.ts";
import { t } from "../../base/messages.ts";
import type { Post } from "../../post/post.ts";
import { protectedSpans, type ProtectedSpan } from "../../post/protected-spans.ts";
import { spanOf, walk, type Node } from "../../post/tree.ts";
import { breaksAnchorLink } from "./linked-headings.ts";

// Generators differ from our parser, so these count even where we see plain text. Line-start markers are the tree's job.
const LINE_MARKERS = /^[ \t>]*(?:[*+-] |#{1,6} )?/gm;
const SYNTAX = /[`*_~[\]<>{}|\\$#^]|%%|==|:::|&\w{1,32};/g;
const UNSEEN = /[^\P{Cc}\n\r]|[\p{Cf}\p{Cs}\p{Co}\p{Zl}\p{Zp}\uFFFD]/gu;
const RESHAPEABLE = new Set<Node["type"]>(["paragraph", "list", "listItem"]);

/** How `edits`, which turn `before` into `after`, harm anything but the prose. Paragraphs and lists may be reshaped. */
export function markupDamage(before: Post, after: Post, edits: readonly TextEdit[]): string[] {
  const changed = changedProtectedSpan(before, after);
  if (changed) return [t("It adds, drops or changes {0}.", nameOf(changed.kind))];
  const unseen = unseenCharacters(before, edits);
  if (unseen.length > 0) return unseen;
  if (before.derive(syntaxOf) !== syntaxOf(after)) return [t("It adds, removes or moves Markdown or HTML syntax.")];
  const breaksMdx = after.body.mdxProblem && !before.body.mdxProblem;
  if (breaksMdx || !keepsTree(before, after, edits)) return [t("It would change how the Markdown around it is read.")];
  return breaksAnchorLink(before, after) ? [t("A link in this post points to this heading, and would break.")] : [];
}

function changedProtectedSpan(before: Post, after: Post): ProtectedSpan | undefined {
  const [old, now] = [protectedSpans(before), protectedSpans(after)];
  const [longer, shorter] = now.length > old.length ? [now, old] : [old, now];
  return longer.find(
    (_, index) => index >= shorter.length || sliceOf(before.text, old[index]!) !== sliceOf(after.text, now[index]!),
  );
}

function nameOf(kind: ProtectedSpan["kind"]): string {
  return {
    frontmatter: t("the frontmatter"),
    code: t("code"),
    math: t("maths"),
    url: t("a link or an image"),
    template: t("a template tag"),
    markup: t("markup"),
    quotation: t("a quotation"),
  }[kind];
}

export function unseenCharacters({ text }: Post, edits: readonly TextEdit[]): string[] {
  const addsOne = (edit: TextEdit) =>
    edit.text.match(UNSEEN)?.some((character) => !sliceOf(text, edit).includes(character));
  return edits.some(addsOne) ? [t("It adds an invisible or invalid character.")] : [];
}

function syntaxOf({ text }: Post): string | undefined {
  return text.replace(LINE_MARKERS, "").match(SYNTAX)?.join(" ");
}

/** Every node is still there, around the same text. Only paragraphs and lists may be new, and only edited ones gone. */
function keepsTree(before: Post, after: Post, edits: readonly TextEdit[]): boolean {
  const isEdited = ({ start, end }: Span) => edits.some((edit) => edit.start <= end && start <= edit.end);
  const required = before
    .derive(nodesOf)
    .filter((node) => node.type === "list" || !RESHAPEABLE.has(node.type) || !isEdited(node));
  let matched = 0;
  for (const node of nodesOf(after)) {
    const next = required[matched];
    const isSame = next?.type === node.type && next.isTitle === node.isTitle;
    if (isSame && movesTo(next.start, node.start, edits) && movesTo(next.end, node.end, edits)) matched++;
    else if (!RESHAPEABLE.has(node.type)) return false;
  }
  return matched === required.length;
}

function nodesOf(post: Post) {
  const nodes: (Span & { type: Node["type"]; isTitle: boolean })[] = [];
  walk(post.body.tree, (node) => {
    if (node.type === "root" || node.type === "text") return;
    // A heading may change its level, but not become or stop being the page's title.
    const isTitle = node.type === "heading" && node.depth === 1;
    nodes.push({ ...spanOf(node), type: node.type, isTitle });
  });
  return nodes;
}

/** Whether the edits carry an offset to `target`. One that an edit touches may land anywhere in the new text. */
function movesTo(offset: number, target: number, edits: readonly TextEdit[]): boolean {
  let [lowest, highest] = [offset, offset];
  for (const { start, end, text } of edits) {
    if (start > offset) continue;
    const growth = text.length - (end - start);
    lowest += end < offset ? growth : start - offset;
    highest += end < offset ? growth : start + text.length - offset;
  }
  return lowest <= target && target <= highest;
}
