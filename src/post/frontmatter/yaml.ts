import { isMap, isNode, isScalar, isSeq, parseDocument } from "yaml";
import { sliceOf, type Span } from "../../base/edits.ts";
import { messageOf } from "../../base/errors.ts";
import { t } from "../../base/messages.ts";
import { isRecord, unreadable, type Field, type Reading } from "./types.ts";

// Duplicate keys are a rule's business: some generators build such a post.
const OPTIONS = { uniqueKeys: false, strict: false, prettyErrors: false, merge: true, logLevel: "error" } as const;
const QUOTED_OR_LIST = /^( *[\w-]+:[ \t]+)("(?:[^"\\]|\\[^])*"|'(?:[^']|'')*'|\[[^[\]#]*\])(?=[ \t]*$)/gm;

/** The generators' parsers accept a quoted value or a list that goes on without indentation, though YAML does not. */
function parseAsGeneratorsDo(source: string) {
  const document = parseDocument(source, OPTIONS);
  if (document.errors.length === 0) return document;
  const joined = source.replace(QUOTED_OR_LIST, (_, key: string, value: string) => key + value.replace(/[\r\n]/g, " "));
  return parseDocument(joined, OPTIONS);
}

/** Reads YAML, and JSON as its subset. Dates stay the strings that the author typed. */
export function readYaml(text: string, content: Span): Reading {
  const source = sliceOf(text, content);
  const spanOf = (start: number, end: number): Span => ({
    start: content.start + start,
    end: content.start + start + source.slice(start, end).trimEnd().length,
  });

  function collect(node: unknown, value: unknown, path: Field["path"], fields: Field[]): Field[] {
    const add = (step: string | number, child: unknown, childValue: unknown, keySpan?: Span) => {
      const span = isNode(child) && child.range ? spanOf(child.range[0], child.range[1]) : keySpan;
      if (span) fields.push({ path: [...path, step], value: childValue, span, keySpan });
      collect(child, childValue, [...path, step], fields);
    };
    if (isSeq(node) && Array.isArray(value)) node.items.forEach((item, index) => add(index, item, value[index]));
    if (isMap(node) && isRecord(value)) {
      for (const { key, value: child } of node.items) {
        if (!isScalar(key) || !key.range) continue;
        const name = String(key.value);
        add(name, child, isScalar(child) ? child.value : value[name], spanOf(key.range[0], key.range[1]));
      }
    }
    return fields;
  }

  try {
    const document = parseAsGeneratorsDo(source);
    const [error] = document.errors;
    if (error) return unreadable(error.message, spanOf(error.pos[0], error.pos[1]));
    const data: unknown = document.toJS() ?? {};
    if (!isRecord(data)) return unreadable(t("Expected lines of the form `key: value`"), spanOf(0, source.length));
    const fields = collect(document.contents, data, [], []);
    return { data, fields: () => fields };
  } catch (error) {
    return unreadable(messageOf(error), spanOf(0, source.length));
  }
}
