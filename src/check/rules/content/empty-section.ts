import { t } from "../../../base/messages.ts";
import { readable } from "../../../post/counts.ts";
import { childrenOf, plainTextOf, spanOf, type NodeOf } from "../../../post/tree.ts";
import type { Rule } from "../../rule.ts";

/** Longer than this, or ending like a sentence, a heading is a line in large type and needs nothing below it. */
const LONGEST_TITLE = 60;
/** Plugins such as remark-toc fill these in. */
const CONTENTS = /^(?:(?:table[ -]of[ -])?contents?|toc|목차|目次)$/i;
/** `Time: O(n)` says all that it has to. */
const LABEL_AND_VALUE = /[:：] ?\S/;

export const emptySection: Rule = {
  id: "content/empty-section",
  title: () => t("No section is empty"),
  severity: "warning",
  appliesTo: ({ post }) => post.body.nodes("heading").length > 0,
  check({ post: { body, text } }, report) {
    const blocks = childrenOf(body.tree);
    blocks.forEach((heading, index) => {
      if (heading.type !== "heading") return;
      let next = index + 1;
      for (; next < blocks.length && blocks[next]!.type !== "heading"; next++) {
        const block = blocks[next]!;
        if (block.type === "definition" || block.type === "thematicBreak") continue;
        if (block.type !== "html" && block.type !== "mdxFlowExpression") return;
        const { start, end } = spanOf(block);
        if ((body.comments.around(start + 1)?.end ?? 0) < end - 1) return;
      }
      const following = blocks[next];
      if (following?.type === "heading" && isBelow(following, heading)) return;
      // A title at the very top is followed by its sections, whatever their level.
      if (index === 0 && following && heading.depth === 1) return;
      const span = spanOf(heading);
      if (text[span.start] !== "#" || body.isLiteral(span.start) || standsAlone(heading)) return;
      // Footnotes are printed at the end, wherever they are defined.
      if (!following && body.nodes("footnoteDefinition").length > 0) return;
      report(span, t("This section is empty. Write it, or remove the heading."));
    });
  },
};

type Heading = NodeOf<"heading">;

/** By its level, or by its number: 4.1 is part of 4. */
function isBelow(heading: Heading, parent: Heading): boolean {
  if (heading.depth > parent.depth) return true;
  const [own, parents] = [heading, parent].map((node) => /^[\d.]{0,12}\d/.exec(plainTextOf(node))?.[0]);
  return parents !== undefined && own?.startsWith(`${parents}.`) === true;
}

function standsAlone(heading: Heading): boolean {
  const hasOwnContent = childrenOf(heading).some(({ type }) => /^(?:link|image|html|mdx)/.test(type));
  if (hasOwnContent || heading.depth === 6 || plainTextOf(heading).includes("{x")) return true;
  const title = readable(plainTextOf(heading));
  return title.length > LONGEST_TITLE || /[.!。！]$/.test(title) || CONTENTS.test(title) || LABEL_AND_VALUE.test(title);
}
