import { parseDocument } from "yaml";
import { lineEndingOf, sliceOf, type TextEdit } from "../../base/edits.ts";
import type { Post } from "../post.ts";
import type { FrontmatterFormat } from "./types.ts";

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
  const insert = (at: number, line: string): TextEdit => ({ start: at, end: at, text: line });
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
