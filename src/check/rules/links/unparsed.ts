import { slug } from "github-slugger";
import { sliceOf, type Span } from "../../../base/edits.ts";
import { t } from "../../../base/messages.ts";
import type { Post } from "../../../post/post.ts";
import type { Reference } from "../../../post/references.ts";
import { SpanSet } from "../../../post/span-set.ts";
import { spanOf } from "../../../post/tree.ts";
import type { Subject } from "../../rule.ts";
import type { Flaw } from "./flaws.ts";

/** Text that was meant as a link or an image, and that Markdown does not read as one. */
interface Unparsed extends Flaw {
  readonly kind: Reference["kind"];
  readonly span: Span;
}

// What follows a name or another bracket is an index, as in `a[0][1]`.
const OPENING = /(?<![\w\])\\])(!?)\[([^[\]\n]{1,200})\](?=[([])/g;
const LABEL = /\[([a-z][a-z\d_.-]{1,60})\](?![([])/y;
const SPACED = /\(((?:#|www\.|https?:\/\/)[^\s()"'<{]{1,300} [^\n()"'<{]{1,200})\)/y;
const SIZED = /\(([^\s()]{1,300}) =(?:\d{1,5}(?:%|px)?x?\d{0,5}%?|x\d{1,5})\)/y;

/** Use it through `subject.derive`. */
export function unparsed(subject: Subject): Unparsed[] {
  const { body, text } = subject.post;
  const found: Unparsed[] = [];
  for (const node of body.nodes("text")) {
    if (!node.value.includes("](") && !node.value.includes("][")) continue;
    const within = spanOf(node);
    for (const { 0: opening, 1: bang, 2: shown = "", index } of sliceOf(text, within).matchAll(OPENING)) {
      const start = within.start + index;
      if (body.isLiteral(start) || body.math.has(start)) continue;
      const at = start + opening.length;
      const flaw = text[at] === "(" ? brokenAddress(subject, at) : undefinedLabel(subject.post, at, shown);
      if (flaw) found.push({ ...flaw, kind: bang ? "image" : "link" });
    }
  }
  return found;
}

function matchAt(pattern: RegExp, text: string, at: number): { value: string; span: Span } | undefined {
  pattern.lastIndex = at;
  const match = pattern.exec(text);
  return match ? { value: match[1]!, span: { start: at + 1, end: pattern.lastIndex - 1 } } : undefined;
}

function brokenAddress({ post, rendering: { renderer } }: Subject, at: number): Omit<Unparsed, "kind"> | undefined {
  const sized = matchAt(SIZED, post.text, at);
  if (sized) {
    return {
      span: sized.span,
      message: t("Markdown has no size after an address. Remove it, or use `<img width>`."),
      // The other renderers have plugins for it.
      severity: renderer === "goldmark" || renderer === "kramdown" ? "error" : "warning",
      corrected: sized.value,
    };
  }
  const spaced = matchAt(SPACED, post.text, at);
  if (!spaced || (renderer === "kramdown" && spaced.value.startsWith("http"))) return undefined;
  const { value, span } = spaced;
  return {
    span,
    message: t(
      "With a space in its address, this link does not work. Write `-` for it in an anchor, and `%20` elsewhere.",
    ),
    corrected: value.startsWith("#")
      ? `#${slug(value.slice(1))}`
      : value.replace(/^www\./, "https://www.").replaceAll(" ", "%20"),
  };
}

function undefinedLabel(post: Post, at: number, shown: string): Omit<Unparsed, "kind"> | undefined {
  const label = matchAt(LABEL, post.text, at);
  // `[row][col]` is notation, and `[1][a]` a citation.
  if (!label || /^[a-z\d_+*-]+$/.test(shown)) return undefined;
  const { titles, defined, hasIncludes } = post.derive(labelContext);
  if (hasIncludes || titles.has(at) || defined.has(label.value)) return undefined;
  return {
    span: label.span,
    message: t("`[{0}]` is not defined, so this is shown as plain text. Add a line `[{0}]: address`.", label.value),
    severity: "warning",
  };
}

/** Titles carry tags such as `[Tips][java]`. An include, or a renderer less strict than ours, may define a label. */
function labelContext({ body, text }: Post) {
  return {
    titles: new SpanSet(body.spans("heading", "link", "linkReference")),
    defined: new Set([...text.matchAll(/\[([^[\]\n]{1,80})\]:/g)].map((match) => match[1]!.toLowerCase())),
    hasIncludes: body.templateTags.some(({ name }) => name.startsWith("include")),
  };
}
