import { insert, lineEndingOf, sliceOf, type Span, type TextEdit } from "../base/edits.ts";
import type { Post } from "../post/post.ts";
import { childrenOf, spanOf } from "../post/tree.ts";
import type { Config } from "../site/config.ts";

const DIRECTIVE = /(?:<!--|\{\/\*|#) ?agent-blog-disable(-line|-next-block)?((?:[ ,]+[a-z]+(?:\/[a-z-]*[a-z])?)+)/g;

const covers = (name: string, rule: string) => rule === name || rule.startsWith(`${name}/`);

/** What the config sets for a rule, by its id or else by its family. */
export function configuredSeverity({ rules }: Config, rule: string) {
  return rules?.[rule] ?? rules?.[rule.split("/")[0]!];
}

/** Reads the post's `agent-blog-disable` comments. One inside code is an example, and does nothing. */
export function silencesIn(post: Post): (rule: string, span: Span) => boolean {
  const directives = (post.text.includes("agent-blog-disable") ? [...post.text.matchAll(DIRECTIVE)] : [])
    .filter(({ index }) => index < post.body.start || post.body.comments.has(index))
    .map(({ 1: reach, 2: names = "", index }) => ({
      names: names.split(/[ ,]+/).filter(Boolean),
      scope:
        reach === "-line"
          ? post.lines.lineAround(index)
          : reach
            ? blockAfter(post, index)
            : { start: 0, end: Infinity },
    }));
  return (rule, { start }) =>
    directives.some(
      ({ names, scope }) =>
        scope && scope.start <= start && start <= scope.end && names.some((name) => covers(name, rule)),
    );
}

const blocksOf = (post: Post) => childrenOf(post.body.tree).map(spanOf);
const blockAfter = (post: Post, offset: number) =>
  blocksOf(post).find((block) => block.start > offset && !post.body.comments.has(block.start));
const comment = (post: Post, text: string) => (post.isMdx ? `{/* ${text} */}` : `<!-- ${text} -->`);

/** Silences a rule at one place: on its line, or for its block where a comment would change what the page shows. */
export function silenceHere(post: Post, rule: string, { start }: Span): TextEdit | undefined {
  const { body, text, frontmatter } = post;
  const line = post.lines.lineAround(start);
  if (start < body.start) {
    const isOnOneLine = frontmatter.fields.every(
      ({ span, value }) => typeof value !== "string" || span.end <= line.end || span.start > line.end,
    );
    const isInsideValue = frontmatter.fields.some(
      ({ span, value }) => typeof value === "string" && span.start < line.start && span.end > line.start,
    );
    const takesComment =
      frontmatter.format !== "json" && start >= frontmatter.content.start && isOnOneLine && !isInsideValue;
    return takesComment ? insert(line.end, ` # agent-blog-disable-line ${rule}`) : undefined;
  }
  const end = line.start + sliceOf(text, line).replace(/\\$/, "").trimEnd().length;
  const isProse = body.spans("paragraph").some((paragraph) => paragraph.start <= start && end <= paragraph.end);
  const endsInside = (spans: readonly Span[]) => spans.some((span) => span.start < end && end < span.end);
  const inline = body.spans(
    "inlineCode",
    "inlineMath",
    "link",
    "image",
    "html",
    "mdxJsxTextElement",
    "mdxTextExpression",
  );
  if (isProse && !endsInside([...inline, ...body.templateTags, ...body.code.spans])) {
    return insert(end, ` ${comment(post, `agent-blog-disable-line ${rule}`)}`);
  }
  const block = blocksOf(post).findLast((candidate) => candidate.start <= start);
  const eol = lineEndingOf(text);
  return (
    block &&
    insert(post.lines.lineAround(block.start).start, comment(post, `agent-blog-disable-next-block ${rule}`) + eol + eol)
  );
}

/** In the frontmatter where possible, since a comment there never reaches the page or its excerpt. */
export function silenceInPost(post: Post, rule: string): TextEdit {
  const { frontmatter, text } = post;
  const eol = lineEndingOf(text);
  if (frontmatter.state === "parsed" && frontmatter.format !== "json") {
    return insert(frontmatter.content.end, `# agent-blog-disable ${rule}${eol}`);
  }
  return insert(frontmatter.bodyStart, comment(post, `agent-blog-disable ${rule}`) + eol + eol);
}
