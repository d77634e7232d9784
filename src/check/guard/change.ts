import { t } from "../../base/messages.ts";
import type { TermKind } from "../../post/facts/term.ts";
import type { ProtectedSpan } from "../../post/protected-spans.ts";

export type ChangeKind = ProtectedSpan["kind"] | Exclude<TermKind, "literal" | "word"> | "content" | "swap" | "tense";

export interface Change {
  readonly kind: ChangeKind;
  readonly message: string;
}

const LONGEST_EXCERPT = 80;

/** Says that `before` became `after`. Without one of them, the other was dropped or added. */
export function changed(kind: ChangeKind, before: string | undefined, after: string | undefined): Change {
  const label = labelOf(kind);
  if (!after) return { kind, message: t("{0} dropped: “{1}”", label, excerpt(before ?? "")) };
  if (!before) return { kind, message: t("{0} added: “{1}”", label, excerpt(after)) };
  const [old, now] = fromFirstDifference(before, after);
  return { kind, message: t("{0} changed: “{1}” became “{2}”", label, excerpt(old), excerpt(now)) };
}

export function swapped(first: string, second: string): Change {
  return { kind: "swap", message: t("“{0}” and “{1}” changed places", excerpt(first), excerpt(second)) };
}

export function moved(kind: ChangeKind, marker: string, from: string, to: string): Change {
  return { kind, message: t("“{0}” moved from “{1}” to “{2}”", excerpt(marker), excerpt(from), excerpt(to)) };
}

/** Two long texts that start alike would otherwise be cut before the place where they differ. */
function fromFirstDifference(before: string, after: string): [string, string] {
  let same = 0;
  while (same < before.length && before[same] === after[same]) same++;
  if (same < LONGEST_EXCERPT * 0.75) return [before, after];
  const start = same - LONGEST_EXCERPT / 4;
  return [`…${before.slice(start)}`, `…${after.slice(start)}`];
}

function excerpt(text: string): string {
  const line = text.replace(/\s+/g, " ").trim();
  const shown = line.length > LONGEST_EXCERPT ? `${line.slice(0, LONGEST_EXCERPT)}…` : line;
  return shown.replace(/\p{Surrogate}/gu, "");
}

function labelOf(kind: ChangeKind): string {
  const labels: Record<ChangeKind, string> = {
    frontmatter: t("Frontmatter"),
    code: t("Code"),
    math: t("Maths"),
    url: t("Link or image"),
    template: t("Template tag"),
    markup: t("Markup"),
    quotation: t("Quotation"),
    number: t("Number"),
    unit: t("Unit"),
    date: t("Date"),
    name: t("Name"),
    negation: t("Negation"),
    direction: t("Direction"),
    quantifier: t("Quantifier"),
    bound: t("Limit or approximation"),
    hedge: t("Hedge"),
    booster: t("Certainty"),
    degree: t("Degree"),
    modality: t("Ability or obligation"),
    attribution: t("Attribution"),
    plan: t("Plan or intention"),
    tense: t("Tense"),
    condition: t("Condition"),
    cause: t("Cause"),
    sequence: t("Order of events"),
    person: t("Person"),
    symbol: t("Symbol"),
    swap: t("Order"),
    content: t("Content"),
  };
  return labels[kind];
}
