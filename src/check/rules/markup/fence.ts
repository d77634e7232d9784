import { insert, lineEndingOf } from "../../../base/edits.ts";
import { t } from "../../../base/messages.ts";
import { spanOf } from "../../../post/tree.ts";
import { suggestion, type Rule } from "../../rule.ts";

const FENCE = /`{3,}|~{3,}/y;
/** After a blank line: a heading, or a sentence that is no comment. */
const PROSE = /\n\r?\n(?:#{2,6} \S|[A-Z\u1100-\u11ff\u3040-\u9fff\uac00-\ud7a3][^\n;={}]{0,1000}[.。!?]\r?$)/m;

/** kramdown keeps a block that starts in a list item together, however its lines are indented. */
function isBalancedForKramdown(text: string): boolean {
  const fences = text.match(/^[ \t*+\d.-]{0,20}(?:```|~~~)[^`\n]*$/gm) ?? [];
  return fences.length % 2 === 0 && fences.some((line) => !/^[`~]/.test(line));
}

export const unclosedFence: Rule = {
  id: "markup/unclosed-fence",
  title: () => t("Code fences are closed"),
  severity: "error",
  check({ post, rendering }, report) {
    const { text, body } = post;
    if (rendering.renderer === "kramdown" && isBalancedForKramdown(text)) return;
    for (const node of body.nodes("code")) {
      const span = spanOf(node);
      FENCE.lastIndex = span.start;
      const fence = FENCE.exec(text)?.[0];
      if (fence === undefined) continue;
      const content = text.slice(FENCE.lastIndex, span.end).trimEnd();
      const next = content.indexOf(fence);
      if (next === content.length - fence.length && content[next - 1] === "\n") continue;

      const lastLine = content.slice(content.lastIndexOf("\n") + 1).replace(/^[\s>]+/, "");
      const isClosed = content.includes("\n") && lastLine.startsWith(fence) && /^(?:`+|~+)$/.test(lastLine);
      // A forgotten closing fence is made up for by the next block's, and the text between them becomes code.
      const reopening = /^(?:md|mdx|markdown|te?xt)$/i.test(node.lang ?? "")
        ? -1
        : content.search(new RegExp(`\\n${fence}[A-Za-z]`));
      if ((isClosed && reopening < 0) || body.comments.has(span.start)) continue;

      // kramdown lets a shorter fence close a long one.
      if (rendering.renderer === "kramdown" && !isClosed && content.includes(`\n${fence.slice(0, 3)}`)) continue;

      const swallowed = isClosed ? content.slice(0, reopening) : content;
      const prose = swallowed.search(PROSE);
      const reachesEnd = !isClosed && text.slice(span.end, span.end + 100).trim() === "";
      // What a shortcode encloses is rendered by itself, and the damage ends with it.
      const isEnclosed = rendering.templates === "hugo" && /\{\{[<%] ?\//.test(content);
      const opening = post.lines.lineAround(span.start);
      const indent = text.slice(opening.start, span.start).replace(/[^\s>]/g, " ");
      const at = span.start + fence.length + (prose < 0 ? swallowed : swallowed.slice(0, prose)).trimEnd().length;
      // kramdown prints the backticks. Others end the block by themselves, which does no harm unless prose follows.
      const isBroken = reachesEnd && !isEnclosed && (prose >= 0 || rendering.renderer === "kramdown");
      const where = { start: span.start, end: opening.end };
      report(where, t("This code block is not closed. Repeat its fence on a line of its own where the code ends."), {
        severity: isBroken ? "error" : "warning",
        fixes: [suggestion(t("Close the block"), insert(at, lineEndingOf(text) + indent + fence))],
      });
    }
  },
};
