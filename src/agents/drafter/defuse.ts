import { applyEdits, sliceOf, type Span, type TextEdit } from "../../base/edits.ts";
import { t } from "../../base/messages.ts";
import { spanOfMatch } from "../../check/rule.ts";
import { findInlineMath } from "../../post/inline-math.ts";
import { SpanSet } from "../../post/span-set.ts";
import { findTemplateTags } from "../../post/template-tags.ts";
import { parseTree, plainTextOf, spanOf, walk, type Node } from "../../post/tree.ts";
import type { Notes } from "./notes.ts";

export interface Dialect {
  /** Braces and tags are JavaScript. */
  readonly isMdx: boolean;
  /** The engine expands template tags, even in code. */
  readonly hasTemplates: boolean;
}

const TAG = /<[^<>]{1,2000}>/g;
const HARMLESS_TAG = /^<\/?(?:kbd|sub|sup|mark|details|summary|br ?\/)>$/;
/** What these hold is not text, so having their tags in the notes is not enough. */
const CONTAINER = /^<(?:\/?(?:script|style|svg|math|textarea|xmp)\b|!|\?|%)/i;
/** Fences that a site runs or unwraps. */
const LIVE_FENCE = /mdx-code-block|dataviewjs|\{?=html\}?/i;
/** A tag; a template tag or an attribute list; the bracket of an embedded note. */
const ACTIVE = /<(?=[A-Za-z/!?%])|\{(?=[{%#:.]| ?\w{1,40}=)|(?<=!)\[(?=\[)/g;
const ACTIVE_IN_MDX = /[<{]|(?<=!)\[(?=\[)|^(?:import|export)\b/gm;
const EMBED = /!\[\[[^[\]\n]{1,300}\]\]/g;
const SAFE_ADDRESS = /^(?:https?:|mailto:|[^:]*$|[^:/?#]*[/?#])/i;

/**
 * Turns into plain text whatever would run, load or embed something, unless the notes have it letter for letter.
 * An edit can change how the rest is parsed, so it goes on until nothing is left.
 */
export function defuse(body: string, notes: Notes, dialect: Dialect): string {
  for (;;) {
    const nodes: Node[] = [];
    walk(parseTree(body, false).tree, (node) => void nodes.push(node));
    const links = unlink(body, nodes, notes, dialect);
    const edits = links.length > 0 ? links : escapes(body, nodes, notes, dialect);
    if (edits.length === 0) return body;
    body = applyEdits(body, edits);
  }
}

function unlink(body: string, nodes: readonly Node[], notes: Notes, { isMdx }: Dialect): TextEdit[] {
  const definitions = new Map(
    nodes.flatMap((node) => (node.type === "definition" ? [[node.identifier, node.url] as const] : [])).reverse(),
  );
  const edits: TextEdit[] = [];
  for (const node of nodes) {
    const span = spanOf(node);
    const typed = sliceOf(body, span);
    const replace = (text: string) => span.start >= (edits.at(-1)?.end ?? 0) && edits.push({ ...span, text });
    if (node.type === "image" || node.type === "imageReference") {
      const url = node.type === "image" ? node.url : (definitions.get(node.identifier) ?? "");
      if (!notes.hasAddress(url))
        replace(`(TODO: ${t("add an image of your own: {0}", (node.alt ?? "").replace(/[[\]]/g, ""))})`);
    } else if ((node.type === "link" || node.type === "definition") && !SAFE_ADDRESS.test(node.url)) {
      if (!notes.live.includes(typed)) replace(plainTextOf(node).replace(/[[\]<>]/g, ""));
    } else if (node.type === "link" && typed.startsWith("<") && isMdx) replace(typed.slice(1, -1));
    else if (node.type === "code" && !notes.text.includes(typed)) {
      const live = LIVE_FENCE.exec(typed.split("\n", 1)[0]!);
      if (live) replace(typed.replace(live[0], "text"));
    }
  }
  return edits;
}

function escapes(body: string, nodes: readonly Node[], notes: Notes, { isMdx, hasTemplates }: Dialect): TextEdit[] {
  const spansOf = (keep: (node: Node, typed: string) => boolean): Span[] =>
    nodes.filter((node) => node.type !== "root" && keep(node, sliceOf(body, spanOf(node)))).map(spanOf);
  // MDX has no indented code.
  const code = new SpanSet(
    spansOf(
      (node, typed) => node.type === "inlineCode" || (node.type === "code" && (!isMdx || isFenced(typed, node.value))),
    ),
  );
  const isInNotes = (span: Span) => (code.has(span.start) ? notes.text : notes.live).includes(sliceOf(body, span));
  const isContainer = (span: Span) => CONTAINER.test(sliceOf(body, span));
  const matching = (pattern: RegExp) => [...body.matchAll(pattern)].map((match) => spanOfMatch(match));
  const math = [...spansOf(({ type }) => type === "math" || type === "inlineMath"), ...findInlineMath(body, 0, code)];
  const kept = new SpanSet([
    ...matching(TAG).filter((tag) => HARMLESS_TAG.test(sliceOf(body, tag)) || (isInNotes(tag) && !isContainer(tag))),
    ...spansOf(
      (node, typed) => node.type === "html" && /<\/\w+>\s*$|-->\s*$/.test(typed) && !typed.startsWith("</"),
    ).filter(isInNotes),
    ...spansOf((node, typed) => node.type === "link" && typed.startsWith("<")),
    ...findTemplateTags(body, 0).filter(isInNotes),
    ...[...math, ...matching(EMBED)].filter(isInNotes),
  ]);

  const edits: TextEdit[] = [];
  for (const { 0: found, index: start } of body.matchAll(isMdx ? ACTIVE_IN_MDX : ACTIVE)) {
    if (kept.has(start)) continue;
    const opener = { start, end: start + 1 };
    if (!code.has(start)) edits.push({ ...opener, text: found === "<" ? "&lt;" : `&#${found.charCodeAt(0)};` });
    // An entity would show as typed in code.
    else if (hasTemplates && /^\{[{%]/.test(body.slice(start, start + 2))) edits.push({ ...opener, text: "{ " });
  }
  return edits;
}

/** An indented block that starts with backticks has them in its value too. */
const isFenced = (typed: string, value: string) =>
  /^(?:```|~~~)/.test(typed) && !value.trimStart().startsWith(typed.split("\n", 1)[0]!);
