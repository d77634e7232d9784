import { applyEdits, lineEndingOf, sliceOf } from "../base/edits.ts";
import { setField } from "../post/frontmatter/edit.ts";
import { Frontmatter } from "../post/frontmatter/frontmatter.ts";
import type { Field } from "../post/frontmatter/types.ts";
import { Post } from "../post/post.ts";
import { removeLines, setWritten } from "./edit-statements.ts";
import { keyFor, PROFILE_FILE, rulesIn, type ProfileKey, type ProfileRules } from "./rules.ts";
import { digest, readBody } from "./statements.ts";

export type MeasuredRules = Pick<ProfileRules, "speechLevel" | "length">;
type ListKey = "privateTerms" | "confirmed";

const fieldsOf = (text: string, key: string): Field[] =>
  Frontmatter.read(text).fields.filter(({ path }) => keyFor(path[0]) === key);

/** A rule's value as it is typed on one line, such as `{ ko: haeyo }`. */
export function literalOf(value: unknown): string {
  if (Array.isArray(value)) return `[${value.join(", ")}]`;
  if (typeof value !== "object" || value === null) return String(value);
  const entries = Object.entries(value).filter(([, item]) => item !== undefined);
  return `{ ${entries.map(([key, item]) => `${key}: ${String(item)}`).join(", ")} }`;
}

export function withFrontmatter(text: string): string {
  const { state, bodyStart } = Frontmatter.read(text);
  if (state !== "absent") return text;
  const block = ["---", "version: 1", "---", "", ""].join(lineEndingOf(text));
  return applyEdits(text, [{ start: bodyStart, end: bodyStart, text: block }]);
}

export function setRule(text: string, key: string, literal: string): string {
  const [field] = fieldsOf(text, key);
  if (field && field.span.start === field.span.end) {
    const at = text.indexOf(":", field.keySpan!.end) + 1;
    return applyEdits(text, [{ start: at, end: at, text: ` ${literal}` }]);
  }
  // From the key on, since a block value starts on the line below it.
  if (field)
    return applyEdits(text, [{ start: field.keySpan!.start, end: field.span.end, text: `${key}: ${literal}` }]);
  const post = new Post(PROFILE_FILE, withFrontmatter(text));
  return applyEdits(post.text, [setField(post, key, literal)]);
}

export function removeRule(text: string, key: ProfileKey): string {
  const [field] = fieldsOf(text, key);
  if (!field) return text;
  const without = applyEdits(text, [removeLines(text, { start: field.keySpan!.start, end: field.span.end })]);
  return removeItem(without, "confirmed", rulesIn(text).confirmed.indexOf(key));
}

/** Appends to a list in the form that it has, so that the author's comments in it stay. */
export function addItem(text: string, key: ListKey, literal: string): string {
  const [field, ...items] = fieldsOf(text, key);
  const last = items.at(-1);
  if (!field || !last) {
    const single = field && field.value !== null && !Array.isArray(field.value) && sliceOf(text, field.span);
    return setRule(text, key, `[${single ? `${single}, ` : ""}${literal}]`);
  }
  const insert = (at: number, added: string) => applyEdits(text, [{ start: at, end: at, text: added }]);
  if (text[field.span.start] === "[") return insert(last.span.end, `, ${literal}`);
  const indent = text.slice(text.lastIndexOf("\n", field.span.start) + 1, field.span.start);
  return insert(text.indexOf("\n", last.span.end) + 1, `${indent}- ${literal}${lineEndingOf(text)}`);
}

/** `index` counts as the rules do, without empty items. */
export function removeItem(text: string, key: ListKey, index: number): string {
  const [field, ...all] = fieldsOf(text, key);
  if (!field || index < 0) return text;
  const items = all.filter(({ value }) => value !== null && String(value as string).trim() !== "");
  const item = items[index];
  if (!item) return setRule(text, key, "[]");
  if (text[field.span.start] !== "[") return applyEdits(text, [removeLines(text, item.span)]);
  const comma = /^\s*, ?/.exec(text.slice(item.span.end, field.span.end))?.[0] ?? "";
  const start =
    !comma && text.slice(item.span.start - 2, item.span.start) === ", " ? item.span.start - 2 : item.span.start;
  return applyEdits(text, [{ start, end: item.span.end + comma.length, text: "" }]);
}

const stampOf = (key: string, value: unknown) => `${key}=${digest(literalOf(value))}`;

/** Whether the rule still has the value that Initialize gave it. */
export const isAsMeasured = (text: string, key: ProfileKey): boolean =>
  readBody(text).written.ids.has(stampOf(key, rulesIn(text)[key]));

/** Brings the measured rules up to date, unless the author has set, changed, confirmed or removed them. */
export function mergeRules(original: string, measured: MeasuredRules): string {
  const rules = rulesIn(original);
  const ids = new Set(readBody(original).written.ids);
  let text = original;
  for (const key of ["speechLevel", "length"] as const) {
    const stamp = [...ids].find((id) => id.startsWith(`${key}=`));
    const isOurs = stamp === (rules[key] && stampOf(key, rules[key]));
    if (!isOurs || rules.confirmed.includes(key)) continue;
    const value = measured[key];
    if (stamp) ids.delete(stamp);
    if (value) ids.add(stampOf(key, value));
    text = value ? setRule(text, key, literalOf(value)) : removeRule(text, key);
  }
  return setWritten(text, ids);
}
