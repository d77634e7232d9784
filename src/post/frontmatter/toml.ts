import { parse, TomlError } from "smol-toml";
import { sliceOf, type Span } from "../../base/edits.ts";
import { Lines } from "../lines.ts";
import { isRecord, unreadable, type Field, type FrontmatterData, type Reading } from "./types.ts";

export function readToml(text: string, content: Span): Reading {
  const source = sliceOf(text, content);
  try {
    const data = withDatesAsText(parse(source)) as FrontmatterData;
    return { data, fields: () => locateFields(source, content.start, data) };
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    const line = new Lines(source).spanOf(error.line);
    const message = error.message.split("\n", 1)[0]!.replace("Invalid TOML document: ", "");
    return unreadable(message, { start: content.start + line.start, end: content.start + line.end });
  }
}

/** Dates are strings in every format. A TOML date's ISO form keeps its offset, or its lack of one. */
function withDatesAsText(value: unknown): unknown {
  if (value instanceof Date) return value.toISOString().replace(".000", "");
  if (Array.isArray(value)) return value.map(withDatesAsText);
  if (!isRecord(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, withDatesAsText(item)]));
}

const TOKEN =
  /#.*|"""(?:[^"\\]|\\[^]|"(?!""))*"{3,5}|'''[^]*?'{3,5}|"(?:[^"\\]|\\.)*"|'[^']*'|[[\]{}=,]|\d{4}-\d\d-\d\d \d[^\s,\]}#]*|[^\s[\]{}=,#"']+/g;

/** The parser gives no positions. It has accepted the text, so its tokens only need to be paired with the data. */
function locateFields(source: string, base: number, data: FrontmatterData): Field[] {
  const tokens = [...source.matchAll(TOKEN)]
    .filter(([token]) => !token.startsWith("#"))
    .map(({ 0: text, index }) => ({ text, start: base + index, end: base + index + text.length }));
  const fields: Field[] = [];
  let at = 0;
  const before = (closer: string) => at < tokens.length && tokens[at]!.text !== closer;

  function readKey(closer: string): string[] {
    const steps: string[] = [];
    while (before(closer)) {
      const { text } = tokens[at++]!;
      steps.push(...(/^["']/.test(text) ? [text.slice(1, -1)] : text.split(".").filter(Boolean)));
    }
    return steps;
  }

  function readPair(parent: Field["path"]): void {
    const { start } = tokens[at]!;
    const path = [...parent, ...readKey("=")];
    readValue(path, { start, end: tokens[at++ - 1]!.end });
  }

  function readValue(path: Field["path"], keySpan?: Span): void {
    const first = tokens[at++]!;
    if (first.text === "[" || first.text === "{") {
      for (let index = 0; before(first.text === "[" ? "]" : "}");) {
        if (!before(",")) at++;
        else if (first.text === "[") readValue([...path, index++]);
        else readPair(path);
      }
      at++;
    }
    const value = path.reduce<unknown>((parent, step) => (parent as Record<string, unknown> | undefined)?.[step], data);
    fields.push({ path, value, span: { start: first.start, end: tokens[at - 1]!.end }, keySpan });
  }

  const rowCounts = new Map<string, number>();
  let table: Field["path"] = [];
  while (at < tokens.length) {
    if (before("[")) {
      readPair(table);
      continue;
    }
    const brackets = tokens[at + 1]?.text === "[" ? 2 : 1;
    at += brackets;
    table = readKey("]");
    at += brackets;
    if (brackets === 1) continue;
    const row = rowCounts.get(table.join(".")) ?? 0;
    rowCounts.set(table.join("."), row + 1);
    table = [...table, row];
  }
  return fields.sort((a, b) => a.span.start - b.span.start);
}
