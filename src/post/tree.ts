import type { Root } from "mdast";
import { markdownToMdast, mdxToMdast, type MdastNode } from "satteri";
import type { Span } from "../base/edits.ts";
import { messageOf } from "../base/errors.ts";
import type { SyntaxProblem } from "./frontmatter/types.ts";
import { Lines } from "./lines.ts";
import { refuseAbsurdNesting } from "./nesting.ts";

export type Node = MdastNode;
export type NodeOf<Type extends Node["type"]> = Extract<Node, { type: Type }>;

// A single `$` is more often a price than maths; `inline-math.ts` tells them apart.
const options = { features: { frontmatter: false, math: { singleDollarTextMath: false } } };

/** Invalid MDX is read as Markdown, so that the rest of the post can still be checked. */
export function parseTree(source: string, isMdx: boolean): { tree: Root; mdxProblem?: SyntaxProblem } {
  refuseAbsurdNesting(source, isMdx);
  if (!isMdx) return { tree: markdownToMdast(source, options) };
  try {
    return { tree: mdxToMdast(source, options) };
  } catch (error) {
    const [, line, column, message = ""] = /^(\d+):(\d+): (.*)/.exec(messageOf(error)) ?? [];
    if (!line) throw error;
    const { start, end } = new Lines(source).spanOf(Number(line));
    const span = { start: Math.max(start, Math.min(start + Number(column) - 1, end - 1)), end };
    return { tree: markdownToMdast(source, options), mdxProblem: { message, span } };
  }
}

export function spanOf(node: Node): Span {
  return { start: node.position!.start.offset!, end: node.position!.end.offset! };
}

const NO_CHILDREN: readonly Node[] = [];

export function childrenOf(node: Node): readonly Node[] {
  return (node as { children?: Node[] }).children ?? NO_CHILDREN;
}

/** Visits in document order, without recursion. Return `false` to skip a node's children. */
export function walk(root: Node, visit: (node: Node) => boolean | void): void {
  const stack = [root];
  for (let node; (node = stack.pop());) {
    if (visit(node) === false) continue;
    const children = childrenOf(node);
    for (let index = children.length - 1; index >= 0; index--) stack.push(children[index]!);
  }
}

/** What a reader sees of a node, without markup. */
export function plainTextOf(root: Node): string {
  let text = "";
  walk(root, (node) => {
    if (node.type === "text" || node.type === "inlineCode" || node.type === "inlineMath") text += node.value;
  });
  return text;
}
