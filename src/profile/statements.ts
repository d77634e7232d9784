import { sliceOf, type Span } from "../base/edits.ts";
import { sha256 } from "../base/hash.ts";
import type { Language } from "../post/language.ts";
import { Post } from "../post/post.ts";
import { childrenOf, plainTextOf, spanOf, type Node } from "../post/tree.ts";
import { PROFILE_FILE } from "./rules.ts";

// Headings and marks are the file's format, so they are not translated.
export const SECTIONS = ["Site conventions", "Audience", "Voice", "Structure", "Safety", "Publication"] as const;
const LANGUAGE_NAMES: Record<Language, string> = { ko: "Korean", en: "English", ja: "Japanese", zh: "Chinese" };

export type Section = (typeof SECTIONS)[number];
export type Mark = "measured" | "inferred" | "author-confirmed";

/** Whose writing a statement is about. Empty for the whole blog. */
export interface Scope {
  readonly language?: Language;
  readonly author?: string;
}

export interface Statement extends Scope {
  /** The topic and the scope, such as `opening.ko`. */
  readonly id: string;
  /** Nothing under a heading that the author added. */
  readonly section: Section | undefined;
  readonly mark: Mark;
  readonly text: string;
}

export interface PlacedStatement extends Statement {
  /** Without the list marker. */
  readonly span: Span;
  /** Written by the author, without an id in the file. Its `id` comes from its text. */
  readonly isOwn: boolean;
}

/** A heading, and where the blocks right below it end. */
export interface Group extends Scope {
  readonly section: Section | undefined;
  end: number;
  endsInList: boolean;
}

export interface ProfileBody {
  readonly statements: readonly PlacedStatement[];
  readonly groups: readonly Group[];
  /** The ids that Initialize has written. One that is listed and not in the file was dropped. */
  readonly written: { readonly ids: ReadonlySet<string>; readonly span?: Span };
}

const WRITTEN = "<!-- Written before, and not again once deleted:";
const MARK = /^\[(measured|inferred|author-confirmed)\] ?/i;
const TAG = /<!-- ([\w.-]{1,60})(?: ([\da-f]{4}))? -->/;
const LIST_MARKER = /^\s*(?:[-*+]|\d+[.)])[ \t]*/;

export const digest = (text: string): string => sha256(text).slice(0, 4);
export const authorKey = (name: string): string =>
  name
    .normalize("NFC")
    .toLowerCase()
    .replace(/[\s\p{P}\p{S}]/gu, "");
export const topicOf = (id: string): string => id.split(".")[0]!;

export const idFor = (topic: string, { language, author }: Scope = {}): string =>
  [topic, language, author && sha256(authorKey(author)).slice(0, 6)].filter(Boolean).join(".");

export const isSameScope = (a: Scope, b: Scope): boolean => idFor("", a) === idFor("", b);

export const scopeName = ({ language, author }: Scope): string =>
  [language && LANGUAGE_NAMES[language], author && `by ${oneLine(author)}`].filter(Boolean).join(", ");

/** Text that can neither leave its line nor open a comment. */
export const oneLine = (text: string): string =>
  text
    .normalize("NFC")
    .replace(/[\s\p{Cc}]+/gu, " ")
    .replaceAll("<!--", "<! --")
    .trim();

/** The digest tells later whether the author has reworded the statement. */
export function formatStatement({ id, mark, text, isOwn }: Statement & { isOwn?: boolean }): string {
  const line = oneLine(text);
  const tag = isOwn ? "" : ` <!-- ${id}${mark === "author-confirmed" ? "" : ` ${digest(line)}`} -->`;
  return `[${mark}] ${line}${tag}`;
}

export const formatWritten = (ids: Iterable<string>): string => `${WRITTEN} ${[...ids].sort().join(" ")} -->`;

/** Each list item or paragraph is a statement. Quotations, comments and code are notes. */
export function readBody(text: string): ProfileBody {
  const { body } = new Post(PROFILE_FILE, text);
  const statements: PlacedStatement[] = [];
  const groups: Group[] = [{ section: undefined, end: body.start, endsInList: false }];
  let written: ProfileBody["written"] = { ids: new Set() };
  for (const node of childrenOf(body.tree)) {
    const span = trimmed(text, node);
    if (node.type === "html" && text.startsWith(WRITTEN, span.start)) {
      const end = text.indexOf("-->", span.start);
      const ids = new Set(text.slice(span.start + WRITTEN.length, end).match(/\S+/g));
      if (end > 0) written = { ids, span: { start: span.start, end: end + 3 } };
      continue;
    }
    if (node.type === "heading") groups.push(groupUnder(oneLine(plainTextOf(node)), node.depth, groups.at(-1)!));
    const group = groups.at(-1)!;
    group.end = span.end;
    group.endsInList = node.type === "list";
    const items = node.type === "list" ? childrenOf(node) : node.type === "paragraph" ? [node] : [];
    for (const item of items) {
      const { start, end } = trimmed(text, item);
      const marker = item === node ? "" : (LIST_MARKER.exec(text.slice(start, end))?.[0] ?? "");
      const statement = statementAt(text, { start: start + marker.length, end }, group);
      if (statement.text) statements.push(statement);
    }
  }
  return { statements, groups, written };
}

function trimmed(text: string, node: Node): Span {
  const span = spanOf(node);
  return { start: span.start, end: span.start + sliceOf(text, span).trimEnd().length };
}

function groupUnder(heading: string, depth: number, above: Group): Group {
  const place = { end: 0, endsInList: false };
  const section = SECTIONS.find((name) => name.toLowerCase() === heading.toLowerCase());
  if (section || depth < 3) return { ...place, section };
  const [, name = "", author] = /^(?:(?!by )(\w+),? ?)?(?:by (.+))?$/i.exec(heading) ?? [];
  const language = (Object.keys(LANGUAGE_NAMES) as Language[]).find((code) =>
    [code, LANGUAGE_NAMES[code].toLowerCase()].includes(name.toLowerCase()),
  );
  return { ...place, section: above.section, ...(language || !name ? { language, author } : {}) };
}

function statementAt(source: string, span: Span, { section, language, author }: Group): PlacedStatement {
  const typed = sliceOf(source, span);
  const [, id, original] = TAG.exec(typed) ?? [];
  const stated = MARK.exec(typed)?.[1]?.toLowerCase() as Mark | undefined;
  const text = oneLine(withoutComments(typed.replace(MARK, "")));
  const mark = stated && (id === undefined || original === digest(text)) ? stated : "author-confirmed";
  const ownId = `own-${sha256(`${section} ${scopeName({ language, author })} ${text}`).slice(0, 6)}`;
  return { id: id ?? ownId, isOwn: id === undefined, section, language, author, mark, text, span };
}

function withoutComments(text: string): string {
  const [first, ...opened] = text.split("<!--");
  return first + opened.map((part) => (part.includes("-->") ? part.slice(part.indexOf("-->") + 3) : "")).join("");
}
