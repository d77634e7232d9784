import type { Span } from "../base/edits.ts";

/** A Hugo shortcode (`{{< x >}}`), a Liquid or Nunjucks tag (`{% x %}`), or an output (`{{ x }}`). */
export interface TemplateTag extends Span {
  readonly kind: "shortcode" | "tag" | "output";
  /** The first word, such as `relref`, `/highlight` or `site.url`. Empty for an escaped shortcode. */
  readonly name: string;
  /** What follows the name, and where it starts in the file. */
  readonly rest: string;
  readonly restStart: number;
}

export interface TagArgument {
  readonly name?: string;
  readonly value: string;
  readonly span: Span;
}

const MAX_TAG_LENGTH = 4000;
const CLOSERS: Readonly<Record<string, string>> = { "{{<": ">}}", "{{%": "%}}", "{{": "}}", "{%": "%}" };

/** Generators expand these before they read Markdown, so they are found in code too. */
export function findTemplateTags(text: string, from: number): TemplateTag[] {
  const tags: TemplateTag[] = [];
  const nextCloser = new Map<string, number>();
  const openers = /\{\{[<%]?|\{%/g;
  openers.lastIndex = from;
  for (let match; (match = openers.exec(text));) {
    const closer = CLOSERS[match[0]]!;
    const inner = openers.lastIndex;
    // Remembering the next closer keeps a run of unclosed openers linear.
    let close = nextCloser.get(closer) ?? 0;
    if (close >= 0 && close < inner) nextCloser.set(closer, (close = text.indexOf(closer, inner)));
    if (close < 0 || close - inner > MAX_TAG_LENGTH) continue;

    const kind = closer === "}}" ? "output" : closer === "%}" ? "tag" : "shortcode";
    const content = text.slice(inner, close);
    if (kind !== "shortcode" && (kind === "output" ? /\n|\{\{/ : /\n\r?\n|\{%/).test(content)) continue;
    const [head, name = ""] = /^-?\s*(\/? ?[\w.-][\w./-]*)?/.exec(content)!;
    const end = (openers.lastIndex = close + closer.length);
    const rest = content.slice(head.length).replace(/-$/, "");
    tags.push({ kind, name: name.replace(" ", ""), rest, restStart: inner + head.length, start: match.index, end });
  }
  return tags;
}

export function argumentsOf(tag: TemplateTag): TagArgument[] {
  const pattern = /(?:([\w-]{1,40}) ?= ?)?(?:"((?:[^"\\]|\\.)*)"|'([^']*)'|`([^`]*)`|([^\s"'`(),]+))/g;
  return [...tag.rest.matchAll(pattern)].map((match) => {
    const value = match[2] ?? match[3] ?? match[4] ?? match[5]!;
    const end = tag.restStart + match.index + match[0].length - (match[5] === undefined ? 1 : 0);
    return { name: match[1], value, span: { start: end - value.length, end } };
  });
}

/** From each tag named in `names` to the tag that ends it, both included. */
export function pairedSpans(tags: readonly TemplateTag[], names: readonly string[]): Span[] {
  const spans: Span[] = [];
  let open: TemplateTag | undefined;
  for (const tag of tags) {
    if (tag.kind === "output") continue;
    if (open && (tag.name === `end${open.name}` || tag.name === `/${open.name}`)) {
      spans.push({ start: open.start, end: tag.end });
      open = undefined;
    } else if (!open && names.includes(tag.name)) open = tag;
  }
  return spans;
}
