import type { Span } from "../base/edits.ts";
import { addTo } from "../base/multimap.ts";
import type { Finding } from "./finding.ts";

export interface FindingGroup extends Finding {
  /** The other places with the same finding. */
  readonly others: readonly Span[];
}

/** For lists: a warning that repeats word for word is listed once. Errors always stand alone. */
export function groupFindings(findings: readonly Finding[]): FindingGroup[] {
  const keyOf = ({ rule, message }: Finding) => `${rule} ${message}`;
  const repeats = new Map<string, Finding[]>();
  for (const finding of findings) {
    if (finding.severity !== "error") addTo(repeats, keyOf(finding), finding);
  }
  return findings.flatMap((finding): FindingGroup[] => {
    const same = repeats.get(keyOf(finding)) ?? [];
    if (finding.severity === "error") return [{ ...finding, others: [] }];
    return same[0] === finding ? [{ ...finding, others: same.slice(1).map((other) => other.span) }] : [];
  });
}
