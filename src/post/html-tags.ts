import type { Span } from "../base/edits.ts";
import type { Post } from "./post.ts";

/** An opening HTML or JSX tag that has attributes, or is an image, a style or a script. Names are in lower case. */
export interface HtmlTag extends Span {
  readonly name: string;
  /** Where each attribute's value is. An attribute without a value has an empty span. */
  readonly attributes: ReadonlyMap<string, Span>;
}

const ATTRIBUTE = /\s+([\w:@.-]+)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|(\{[^{}]*(?:\{[^{}]*\}[^{}]*)?\}|[^\s"'>]+)))?/y;

export function htmlTagsOf(post: Post): readonly HtmlTag[] {
  return post.derive(findHtmlTags);
}

function findHtmlTags({ body }: Post): HtmlTag[] {
  const { source } = body;
  const starts = body.spans("mdxJsxFlowElement", "mdxJsxTextElement").map((element) => element.start);
  for (const { start, end } of body.spans("html")) {
    for (let at = source.indexOf("<", start); at >= 0 && at < end; at = source.indexOf("<", at + 1)) {
      if (source[at + 1] !== "/") starts.push(at);
    }
  }
  const tags: HtmlTag[] = [];
  const opener = /<([A-Za-z][\w.:-]*)/y;
  for (const start of starts.sort((a, b) => a - b)) {
    const literal = body.code.around(start) ?? body.comments.around(start);
    if ((literal && literal.start !== start) || start < (tags.at(-1)?.end ?? 0)) continue;
    opener.lastIndex = start;
    const name = opener.exec(source)?.[1];
    if (!name) continue;
    // A bare `<td>` or `<br>` says nothing that anyone asks about, and tables have thousands.
    if (source[opener.lastIndex] === ">" && !/^(?:style|script|img)$/i.test(name)) continue;
    const attributes = new Map<string, Span>();
    let end = (ATTRIBUTE.lastIndex = opener.lastIndex);
    for (let match; (match = ATTRIBUTE.exec(source));) {
      end = ATTRIBUTE.lastIndex;
      const quoted = match[2] ?? match[3];
      const valueEnd = quoted === undefined ? end : end - 1;
      attributes.set(match[1]!.toLowerCase(), { start: valueEnd - (quoted ?? match[4] ?? "").length, end: valueEnd });
    }
    tags.push({ name: name.toLowerCase(), attributes, start, end });
  }
  return tags;
}
