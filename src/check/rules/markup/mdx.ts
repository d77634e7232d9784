import { applyEdits, sliceOf } from "../../../base/edits.ts";
import { t } from "../../../base/messages.ts";
import type { SyntaxProblem } from "../../../post/frontmatter/types.ts";
import type { Post } from "../../../post/post.ts";
import { SpanSet } from "../../../post/span-set.ts";
import { parseTree } from "../../../post/tree.ts";
import type { Site } from "../../../site/site.ts";
import { replace, spanOfMatch, type Rule, type Subject } from "../../rule.ts";
import { hasPlugin, usesOldRemark } from "./site-features.ts";

const HEADING_ID_OR_ATTRIBUTES =
  /\{(?:#[^\s{}]{1,200}\}(?=[ \t]{0,20}\r?$)|(?<=:::\w{1,20}(?:\[.{0,200}\])?\{)[^{}\n]{0,200}\})/gm;

const hasMath = (site: Site) => hasPlugin(site, /remark-?math/i);

/** Docusaurus 3 compiles `.md` files as MDX too, unless it is told not to. */
const compilesMarkdown = (site: Site) =>
  site.engine.id === "docusaurus" &&
  hasPlugin(site, /"@docusaurus\/core"/) &&
  !hasPlugin(site, /\bformat: ?["'](?:md|detect)["']/);

function isCompiled({ site, post, rendering }: Subject): boolean {
  const isMdx = post.isMdx || (rendering.target === "git" && site.derive(compilesMarkdown));
  return (
    isMdx &&
    (post.frontmatter.value("mdx") as { format?: unknown } | undefined)?.format !== "md" &&
    !site.derive(usesOldRemark)
  );
}

export const mdx: Rule = {
  id: "markup/mdx",
  title: () => t("The MDX compiles"),
  severity: "error",
  appliesTo: isCompiled,
  check({ site, post }, report) {
    if (post.isMdx && !post.body.mdxProblem) return;
    const problem = problemOnSite(site, post);
    if (!problem) return;
    const cause = problem.message.replace(/ \((?:mdx[\w-]*:[\w-]+|\d+:\d+)\)/g, "");
    report(problem.span, t("This is not valid MDX: {0}. A plain `<` or `{` needs a backslash before it.", cause));
  },
};

/** Parses again without what plugins take out before MDX sees it, so that none of it hides a real error. */
function problemOnSite(site: Site, { text, body }: Post): SyntaxProblem | undefined {
  const tolerated = site.derive(hasMath) ? [...body.math.spans] : [];
  if (site.engine.id === "docusaurus") {
    for (const match of text.matchAll(HEADING_ID_OR_ATTRIBUTES)) tolerated.push(spanOfMatch(match));
    for (const comment of body.comments.spans) if (text.startsWith("<!--", comment.start)) tolerated.push(comment);
  } else if (tolerated.length === 0) return body.mdxProblem;
  const blanks = new SpanSet([{ start: 0, end: body.start }, ...tolerated]).spans.map((span) =>
    replace(span, sliceOf(text, span).replace(/[^\r\n]/g, " ")),
  );
  const source = applyEdits(text, blanks);
  return /[<{]/.test(source) ? parseTree(source, true).mdxProblem : undefined;
}
