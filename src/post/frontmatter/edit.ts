import { parseDocument } from "yaml";
import { insert, lineEndingOf, sliceOf, type TextEdit } from "../../base/edits.ts";
import type { Post } from "../post.ts";
import type { Field, FrontmatterFormat } from "./types.ts";

/** Sets a top-level field to a literal, touching that value alone, or adds one line. */
export function setField(post: Post, key: string, literal: string): TextEdit {
  const { text, frontmatter } = post;
  const field = frontmatter.field(key);
  if (field) {
    const { start, end } = field.span;
    const lead = start === end && text[start - 1] === ":" ? " " : "";
    const trail = start === end && text[end] === "#" ? " " : "";
    return { start, end, text: lead + literal + trail };
  }

  const eol = lineEndingOf(text);
  const { format, content, fields } = frontmatter;
  if (format === "json") {
    const line = `${eol}  ${JSON.stringify(key)}: ${literal}${fields.length > 0 ? "," : ""}`;
    return insert(text.indexOf("{", content.start) + 1, line);
  }
  if (format === "toml") {
    // Below a `[table]` header the key would belong to that table.
    const lastPlain = fields.findLast(({ path }) => path.length === 1);
    return insert(lastPlain ? text.indexOf("\n", lastPlain.span.end) + 1 : content.start, `${key} = ${literal}${eol}`);
  }
  const firstKey = fields[0]?.keySpan?.start;
  const indent = firstKey === undefined ? "" : text.slice(post.lines.lineAround(firstKey).start, firstKey);
  return insert(content.end, `${indent}${key}: ${literal}${eol}`);
}

/** A string as a frontmatter literal: in the quotes of `like` where possible, and bare only if it reads back the same. */
export function stringLiteral(value: string, format: FrontmatterFormat, like = ""): string {
  const isOneLine = !/\p{Cc}/u.test(value);
  if (like.startsWith("'") && isOneLine && (format === "yaml" || !value.includes("'"))) {
    return `'${value.replaceAll("'", "''")}'`;
  }
  const canBeBare = format === "yaml" && !like.startsWith('"') && isOneLine && readsBackBare(value);
  return canBeBare ? value : JSON.stringify(value);
}

/** Generators disagree on the YAML version, so a bare value must mean the same in both, and inside `[a, b]`. */
function readsBackBare(value: string): boolean {
  return (["1.1", "1.2"] as const).every((version) => {
    const document = parseDocument(`a: ${value}\nb: [${value}]`, { version, logLevel: "silent" });
    return document.errors.length === 0 && document.get("a") === value && document.getIn(["b", 0]) === value;
  });
}

/** A top-level value exactly as typed. */
export function typedValue(post: Post, key: string): string | undefined {
  const field = post.frontmatter.field(key);
  return field && sliceOf(post.text, field.span);
}

/** A field at any depth, such as `["taxonomies", "tags"]`. */
export function fieldAt({ frontmatter }: Post, [key = "", ...rest]: Field["path"]): Field | undefined {
  const wanted = JSON.stringify([frontmatter.keyFor(String(key)), ...rest]);
  return frontmatter.fields.findLast(({ path }) => JSON.stringify(path) === wanted);
}

/**
 * Adds a string to a list in the form that the list is typed in. A single value becomes a list, and one that is missing
 * or empty takes the form of the same field in `example`. Nothing where the field holds something else.
 */
export function addItem(post: Post, path: readonly string[], value: string, example?: Post): TextEdit | undefined {
  const { text, frontmatter } = post;
  const { format } = frontmatter;
  const field = fieldAt(post, path);
  const typed = field ? sliceOf(text, field.span) : "";
  const items: unknown[] = Array.isArray(field?.value) ? field.value : [];
  const last = fieldAt(post, [...path, items.length - 1]);
  if (last) {
    const literal = stringLiteral(value, format, sliceOf(text, last.span));
    const line = post.lines.lineAround(last.span.start);
    const lead = text.slice(line.start, last.span.start);
    if (typed.startsWith("[")) {
      return insert(last.span.end, `,${lead.trim() ? " " : lineEndingOf(text) + lead}${literal}`);
    }
    if (!/^\s*-\s+$/.test(lead)) return undefined;
    return insert(post.lines.lineAround(last.span.end).end, lineEndingOf(text) + lead + literal);
  }
  if (typeof field?.value === "string" && field.value && !typed.includes("\n")) {
    return {
      ...field.span,
      text: `[${[field.value, value].map((item) => stringLiteral(item, format, typed)).join(", ")}]`,
    };
  }
  if (!/^(?:|\[\s*\]|""|''|~|null)$/.test(typed)) return undefined;

  const model = example?.frontmatter.format === format ? fieldAt(example, [...path, 0]) : undefined;
  const literal = stringLiteral(value, format, model && sliceOf(example!.text, model.span));
  const lead = model ? example!.text.slice(example!.lines.lineAround(model.span.start).start, model.span.start) : "";
  if (path.length > 1) return setNested(post, path, `[${literal}]`, field);
  const edit = setField(post, path[0]!, `[${literal}]`);
  if (!/^ *- +$/.test(lead) || typed !== "") return edit;
  const eol = lineEndingOf(text);
  if (field) return insert(post.lines.lineAround(field.keySpan!.end).end, eol + lead + literal);
  const indent = /^ */.exec(edit.text)![0];
  return { ...edit, text: `${indent}${path[0]}:${eol}${indent}${lead}${literal}${eol}` };
}

/** A key of a top-level table, where the table is missing or typed in the usual way. */
function setNested(
  post: Post,
  [table = "", key]: readonly string[],
  literal: string,
  field?: Field,
): TextEdit | undefined {
  const { text, frontmatter } = post;
  const { format, content } = frontmatter;
  const eol = lineEndingOf(text);
  if (field) return { ...field.span, text: (text[field.span.start - 1] === ":" ? " " : "") + literal };
  if (frontmatter.keyFor(table) === undefined) {
    if (format === "toml") return insert(content.end, `[${table}]${eol}${key} = ${literal}${eol}`);
    return setField(post, table, format === "yaml" ? `{ ${key}: ${literal} }` : `{ "${key}": ${literal} }`);
  }
  if (format === "toml") {
    const header = text.indexOf(`\n[${table}]`, content.start - 1);
    return header < 0 || header > content.end
      ? undefined
      : insert(text.indexOf("\n", header + 1) + 1, `${key} = ${literal}${eol}`);
  }
  const sibling = frontmatter.fields.find(({ path }) => path.length === 2 && path[0] === table)?.keySpan;
  if (!sibling) return undefined;
  const lead = text.slice(post.lines.lineAround(sibling.start).start, sibling.start);
  const pair = `${format === "json" ? `"${key}"` : key}: ${literal}`;
  return insert(sibling.start, format === "json" || lead.trim() ? `${pair}, ` : pair + eol + lead);
}
