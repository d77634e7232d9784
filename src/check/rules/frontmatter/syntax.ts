import { applyEdits, lineEndingOf, sliceOf } from "../../../base/edits.ts";
import { t } from "../../../base/messages.ts";
import { Frontmatter } from "../../../post/frontmatter/frontmatter.ts";
import type { Post } from "../../../post/post.ts";
import type { Fix } from "../../finding.ts";
import { replace, safeFix, suggestion, type Rule } from "../../rule.ts";
import { commentStartIn, quotingFix } from "./quoting.ts";

export const syntax: Rule = {
  id: "frontmatter/syntax",
  title: () => t("The frontmatter can be read"),
  severity: "error",
  appliesTo: ({ post }) => post.frontmatter.state !== "absent",
  check({ post, site }, report) {
    const { problem, format, opening } = post.frontmatter;
    const firstLine = post.lines.spanOf(1);
    if (opening.start > firstLine.start && site.layout.needsFrontmatterFirst) {
      const gap = { start: firstLine.start, end: opening.start };
      report(opening, t("{0} only reads frontmatter that starts on the first line.", site.engine.name), {
        fixes: [safeFix(t("Remove the space above it"), replace(gap, ""))],
      });
    }
    if (opening.end === opening.start && site.engine.id !== "hexo") {
      report(firstLine, t("The frontmatter has no opening `---`, so it would be shown as text."), {
        fixes: [safeFix(t("Add the opening `---`"), replace(opening, `---${lineEndingOf(post.text)}`))],
      });
    }
    if (!problem) return;
    if (
      site.engine.id === "eleventy" &&
      /^(?:js|javascript|node)/.test(post.text.slice(opening.end, opening.end + 10))
    ) {
      return report.unverified(
        t(
          "This frontmatter is JavaScript, which is never run. Its fields cannot be checked, and the post cannot be published from here.",
        ),
        opening,
      );
    }

    const line = post.lines.lineAround(problem.span.start);
    const fixes = format === "yaml" ? quoteValue(post, problem.span.start) : [];
    const [fix] = fixes;
    const message = fix
      ? t("YAML cannot read this value as it is typed. Put it in quotes.")
      : t("The frontmatter is not valid {0}: {1}.", format.toUpperCase(), problem.message.replace(/\.$/, ""));
    const end = Math.min(problem.span.end, line.end);
    report(fix?.edits[0] ?? (end > problem.span.start ? { start: problem.span.start, end } : line), message, {
      fixes,
    });
  },
};

/** The usual slip: a title with a colon, or one that starts with a bracket or a backtick. */
function quoteValue(post: Post, offset: number): Fix[] {
  const line = post.lines.lineAround(offset);
  const [, lead, key = "", value = ""] = /^( *([\w-]+):[ \t]+)(\S.*)/.exec(sliceOf(post.text, line).trimEnd()) ?? [];
  // An unfinished list or string needs closing, not quoting.
  const isProse =
    /^[^[{"']/.test(value) ||
    (/title|description|summary|excerpt/i.test(key) && /^(?:\[.*\]|\{.*\}|".*"|'.*') ?\S/.test(value));
  if (!lead || !isProse) return [];
  const start = line.start + lead.length;
  const fixes = [quotingFix(post.text, { start, end: start + value.length })];
  const commentStart = commentStartIn(value);
  if (commentStart > 0) {
    const kept = value.slice(0, commentStart).trimEnd();
    const edit = replace({ start, end: start + kept.length }, JSON.stringify(kept));
    fixes.unshift(suggestion(t("Put the value in quotes, and keep the comment out"), edit));
  }
  return fixes.filter(({ edits }) => {
    const remaining = Frontmatter.read(applyEdits(post.text, edits)).problem;
    return !remaining || remaining.span.start > start + edits[0]!.text.length + 2;
  });
}
