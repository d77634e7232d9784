import { applyEdits, lineEndingOf, type Span, type TextEdit } from "../base/edits.ts";
import { Lines } from "../post/lines.ts";
import { formatStatement, formatWritten, isSameScope, readBody, scopeName, type Statement } from "./statements.ts";

/** Deletes the lines that a span lies on. */
export function removeLines(text: string, { start, end }: Span): TextEdit {
  const from = new Lines(text).lineAround(start).start;
  return { start: from, end: text.indexOf("\n", end) + 1 || text.length, text: "" };
}

/** Puts a statement at the end of its section and scope, and adds the headings that are missing. */
export function addStatement(text: string, statement: Statement & { isOwn?: boolean }): string {
  const { groups } = readBody(text);
  const inSection = groups.filter(({ section }) => section === statement.section);
  const own = inSection.find((group) => isSameScope(group, statement));
  const scope = scopeName(statement);
  const blocks = [
    ...(inSection.length === 0 || (!own && !scope) ? [`## ${statement.section}`] : []),
    ...(!own && scope ? [`### ${scope}`] : []),
    `- ${formatStatement(statement)}`,
  ];
  const eol = lineEndingOf(text);
  const { end } = own ?? inSection.at(-1) ?? groups.at(-1)!;
  const gap = own?.endsInList ? eol : eol + eol;
  const tail = end === text.length || !/[\r\n \t]/.test(text[end]!) ? eol + (end < text.length ? eol : "") : "";
  return applyEdits(text, [{ start: end, end, text: gap + blocks.join(eol + eol) + tail }]);
}

export function setWritten(text: string, ids: ReadonlySet<string>): string {
  const { span } = readBody(text).written;
  if (span) return applyEdits(text, [{ ...span, text: formatWritten(ids) }]);
  const eol = lineEndingOf(text);
  return ids.size === 0 ? text : text + (text.endsWith("\n") ? "" : eol) + eol + formatWritten(ids) + eol;
}

/**
 * Brings the statements of one mark up to date. What the author confirmed, reworded, wrote or dropped stays as it is.
 * A measurement that is not made again is out of date and goes; an inference stays until another replaces it.
 */
export function mergeStatements(text: string, mark: "measured" | "inferred", fresh: readonly Statement[]): string {
  const { statements, written } = readBody(text);
  const ids = new Set(written.ids);
  const edits = statements.flatMap((old): TextEdit[] => {
    if (old.mark !== mark || old.isOwn) return [];
    const next = fresh.find(({ id }) => id === old.id);
    if (next) return [{ ...old.span, text: formatStatement(next) }];
    if (mark === "inferred") return [];
    ids.delete(old.id);
    return [removeLines(text, old.span)];
  });
  const added = fresh.filter(({ id }) => !written.ids.has(id) && !statements.some((old) => old.id === id));
  for (const { id } of fresh) ids.add(id);
  return setWritten(added.reduce(addStatement, applyEdits(text, edits)), ids);
}
