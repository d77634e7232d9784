import { byPosition, type TextEdit } from "../base/edits.ts";
import type { Finding, Fix } from "./finding.ts";

/** The safe fixes that can be applied together. Of two that touch the same text, the first wins. */
export function safeFixes(findings: readonly Finding[]): Fix[] {
  const fixes = findings.flatMap((finding) => finding.fixes.find((fix) => fix.isSafe) ?? []);
  const edits = fixes
    .flatMap((fix) => fix.edits.map((edit) => ({ edit, fix })))
    .sort((a, b) => byPosition(a.edit, b.edit));
  const dropped = new Set<Fix>();
  let last: TextEdit | undefined;
  for (const { edit, fix } of edits) {
    if (last && (edit.start < last.end || (edit.start === last.start && edit.text === last.text))) dropped.add(fix);
    else if (!dropped.has(fix)) last = edit;
  }
  return fixes.filter((fix) => !dropped.has(fix));
}
