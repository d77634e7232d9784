import { applyEdits, type Span } from "../../base/edits.ts";
import { t } from "../../base/messages.ts";
import { addTo } from "../../base/multimap.ts";
import { obsidianCommentsOf } from "../../post/obsidian-comments.ts";
import { Post } from "../../post/post.ts";
import { SpanSet } from "../../post/span-set.ts";

export interface Note {
  readonly text: string;
  /** What the author knows it by. */
  readonly name: string;
  /** Written in Obsidian, where every `%%` opens or closes a comment. */
  readonly isObsidian?: boolean;
}

const HARMLESS_FIELD = /^(?:title|description|tags|date)$/i;
const FIELD_LINES = /^(?:(?:[\w-]+ ?[:=]|[ \t]|- ).*\n?)*/;
const COMMENT_ENDS = { "<!--": "-->", "{/*": "*/}" };

/** A note without its comments and its frontmatter, bar the descriptive fields, and a sentence on what is gone. */
export function withhold({ text, name, isObsidian }: Note): { text: string; account: string[] } {
  const post = new Post("note.md", text);
  const lineAt = (offset: number) => post.lines.positionAt(offset).line;
  const described = (what: string) => (span: Span) => {
    const [first, last] = [lineAt(span.start), lineAt(span.end - 1)];
    return first === last ? t("{0} (line {1})", what, first) : t("{0} (lines {1}–{2})", what, first, last);
  };
  const head = headOf(post);
  const [markup, percent] = [markupComments(post), percentComments(post, isObsidian)];
  const gone = [
    ...head.gone.map(({ what, span }) => described(what)(span)),
    ...markup.map(described(t("a comment"))),
    ...percent.map(described(t("a `%%` comment"))),
  ];
  const cuts = new SpanSet([{ start: 0, end: head.end }, ...markup, ...percent]).spans;
  const rest = applyEdits(
    text,
    cuts.map((span) => ({ ...span, text: "" })),
  );
  return {
    text: (head.kept + rest).trim(),
    account: gone.length > 0 ? [t("Left out of {0} and not sent: {1}.", name, gone.join(", "))] : [],
  };
}

function headOf({ text, frontmatter }: Post): { end: number; kept: string; gone: { what: string; span: Span }[] } {
  const { state, content, bodyStart, data } = frontmatter;
  if (state === "absent") return { end: 0, kept: "", gone: [] };
  const isUnclosed = state === "broken" && content.start === content.end;
  const end = bodyStart + (isUnclosed ? FIELD_LINES.exec(text.slice(bodyStart))![0].length : 0);
  if (state === "broken" || Object.keys(data).length === 0)
    return { end, kept: "", gone: [{ what: t("the frontmatter"), span: { start: 0, end } }] };

  const [kept, gone] = [[] as string[], [] as { what: string; span: Span }[]];
  for (const [key, value] of Object.entries(data)) {
    // The value and not its line, which may end in a comment.
    const shown = JSON.stringify(value ?? "");
    const isFlat = [value].flat().every((item) => typeof item !== "object" || item === null || item instanceof Date);
    if (HARMLESS_FIELD.test(key) && isFlat && !/%%|<!--/.test(shown)) kept.push(`${key}: ${shown}\n`);
    else gone.push({ what: t("the field `{0}`", key), span: frontmatter.field(key)?.keySpan ?? content });
  }
  return { end, kept: kept.length > 0 ? `---\n${kept.join("")}---\n` : "", gone };
}

/** Those of HTML and of MDX. One that is never closed hides the rest. */
function markupComments({ text, body }: Post): Span[] {
  const comments: Span[] = [];
  for (const { 0: opener, index: start } of text.matchAll(/<!--|\{\/\*/g)) {
    if (start < (comments.at(-1)?.end ?? body.start) || body.code.has(start)) continue;
    const at = text.indexOf(COMMENT_ENDS[opener as keyof typeof COMMENT_ENDS], start + 2);
    comments.push({ start, end: at < 0 ? text.trimEnd().length : at + 3 });
  }
  return comments;
}

function percentComments(post: Post, isObsidian = false): readonly Span[] {
  const strict = obsidianCommentsOf(post);
  const marks = strict.flatMap(({ start, end, isClosed }) => (isClosed ? [start, end - 2] : [start]));
  // A note that is no file shows where it was written only by its links.
  const hasWikilinks = [...post.text.matchAll(/\[\[[^[\]\n]{1,300}\]\]/g)].some(
    ({ index }) => !post.body.code.has(index),
  );
  return new SpanSet([...(isObsidian || hasWikilinks ? strict : []), ...likelyComments(post, marks)]).spans;
}

/**
 * `50%%` opens nothing, nor does a lone `%%time`. Such a mark must not turn a later comment inside out, so where it is
 * unclear which marks pair up, all between them counts.
 */
function likelyComments({ text, lines }: Post, marks: readonly number[]): Span[] {
  const byLine = new Map<number, number[]>();
  for (const at of marks) addTo(byLine, lines.positionAt(at).line, at);
  const followsDigit = (at: number) => /\p{Nd}/u.test(text.charAt(at - 1));
  const endsWord = (at: number) => text.charAt(at + 2).trim() === "";
  const paired = (found: readonly number[]): Span[] =>
    found.length % 2 === 0 && found.every((at, index) => index % 2 === 0 || !/\w/.test(text.charAt(at + 2)))
      ? found.flatMap((start, index) => (index % 2 === 0 ? [{ start, end: found[index + 1]! + 2 }] : []))
      : found.length > 1
        ? [{ start: found[0]!, end: found.at(-1)! + 2 }]
        : [];

  const comments: Span[] = [];
  const acrossLines: number[] = [];
  for (const line of byLine.values()) {
    const own: number[] = [];
    for (const at of line) {
      const mayClose = acrossLines.length > 0 && (endsWord(at) || endsWord(acrossLines.at(-1)!));
      if (!followsDigit(at) || own.length % 2 === 1 || (mayClose && acrossLines.length % 2 === 1)) own.push(at);
    }
    comments.push(...paired(own));
    if (own.length % 2 === 1) acrossLines.push(own.at(-1)!);
  }
  return [...comments, ...paired(acrossLines)];
}
