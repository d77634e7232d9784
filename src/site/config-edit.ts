import { isMap, isNode, parseDocument } from "yaml";
import { insert, lineEndingOf, type TextEdit } from "../base/edits.ts";
import { Lines } from "../post/lines.ts";

export const NEW_CONFIG = "version: 1\n";

/** Turns a rule off in the text of a config file, and leaves every other character as it is. */
export function turnRuleOff(text: string, rule: string): TextEdit {
  const eol = lineEndingOf(text);
  const document = parseDocument(text);
  const rules = document.get("rules", true);
  const current = isMap(rules) ? rules.get(rule, true) : undefined;
  if (current?.range) return { start: current.range[0], end: current.range[1], text: "off" };
  if (!isNode(rules) || !rules.range)
    return insert(text.length, `${/[^\n\uFEFF]$/.test(text) ? eol : ""}rules:${eol}  ${rule}: off${eol}`);

  const [start, end] = rules.range;
  const line = new Lines(text).lineAround(start);
  if (!isMap(rules))
    return end > start ? { start, end, text: `{ ${rule}: off }` } : insert(line.end, `${eol}  ${rule}: off`);
  if (rules.flow) return insert(start + 1, ` ${rule}: off${rules.items.length > 0 ? "," : " "}`);
  return insert(start, `${rule}: off${eol}${text.slice(line.start, start)}`);
}
