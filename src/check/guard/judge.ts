import type { Group } from "./align.ts";
import { changed, type Change } from "./change.ts";
import { describe, unexplained, withoutEqualNegations } from "./differences.ts";
import { strayPunctuation } from "./noise.ts";
import { rearrangements } from "./order.ts";
import { pair } from "./pairing.ts";
import { isAnchor, read, type Placed } from "./reading.ts";
import { isWithinBudget } from "./rewording.ts";
import { reconcileSpelling } from "./spelling/reconcile.ts";
import { isOnlyRespaced } from "./spelling/spacing.ts";
import { tenseChanges } from "./tense.ts";
import { areIdentical, quote, type Statement } from "./statements.ts";

export interface Verdict {
  readonly changes: readonly Change[];
  /** Whether taking in a neighbouring statement could explain the changes. */
  readonly mayBeMisaligned: boolean;
}

/** Pairing terms takes quadratic time, so text that runs on for longer without a full stop is not taken apart. */
const LONGEST_GROUP = 6000;
const MOST_TERMS = 300;
const LEAD_IN = /(?:the following|as follows|(?:다음|아래)[과와] 같|^다음을|次の|以下|下記).{0,16}$/i;
const LONGEST_ASIDE = 5;

/** Every difference has to be known as harmless, or be a small rewording. */
export function judge(group: Group): Verdict {
  const { before, after } = group;
  if (before.length === after.length && before.every((statement, index) => areIdentical(statement, after[index]!))) {
    return { changes: [], mayBeMisaligned: false };
  }
  if (isOnlyRespaced(group)) return { changes: strayPunctuation(group), mayBeMisaligned: false };
  const lengthOf = (side: readonly Statement[]) => side.reduce((sum, { text }) => sum + text.length, 0);
  if (before.length === 0 || after.length === 0 || lengthOf(before) + lengthOf(after) > LONGEST_GROUP) {
    return { changes: [replaced(group)], mayBeMisaligned: true };
  }

  const respelled = reconcileSpelling(group);
  const [old, now] = [read(respelled.before), read(respelled.after)];
  if (Math.max(old.length, now.length) > MOST_TERMS) return { changes: [replaced(group)], mayBeMisaligned: false };
  pair(old, now);
  const [lost, gained] = withoutEqualNegations(unexplained(old, now, "before"), unexplained(now, old, "after"));
  if (!isWithinBudget({ lost, gained }, old, now)) {
    const isUnrelated = !old.some(isAnchor) && lost.some(({ kind }) => kind === "word");
    const changes = describe(lost, gained);
    const facts = changes.filter(({ kind }) => kind !== "content");
    const isReplacement = changes.length === 1 && lost.length === 1 && gained.length === 1;
    return { changes: isUnrelated ? [replaced(group), ...facts] : changes, mayBeMisaligned: !isReplacement };
  }

  const unmatched = { before: withoutPartner(respelled.before, old), after: withoutPartner(respelled.after, now) };
  if (!isOnlyGrammar(unmatched, old) && !isSameLetters(respelled)) {
    return { changes: [replaced(unmatched)], mayBeMisaligned: true };
  }
  const changes = [...rearrangements(old, now), ...tenseChanges(old, now), ...strayPunctuation(group)];
  return { changes, mayBeMisaligned: false };
}

function replaced({ before, after }: Group): Change {
  const all = [...before, ...after];
  const kind = all.every(({ text, literals }) => text.length === literals.length)
    ? all[0]!.literals[0]!.kind
    : "content";
  return changed(kind, before.map(quote).join(" "), after.map(quote).join(" "));
}

/** Statements of which nothing is found on the other side, however light their words. */
function withoutPartner(statements: readonly Statement[], terms: readonly Placed[]): Statement[] {
  return statements.filter((statement) => !terms.some((term) => term.statement === statement && term.partner));
}

/** A statement may have no terms at all ("That is it."), or be a short aside ("Well.") that can go. */
function isOnlyGrammar({ before, after }: Group, old: readonly Placed[]): boolean {
  const isAside = ({ text }: Statement) => text.length <= LONGEST_ASIDE && /\p{L}/u.test(text);
  if (before.length === 0 && after.every(({ text }) => LEAD_IN.test(text))) return true;
  if (after.length === 0) return before.length === 0 || (before.every(isAside) && old.some(isAnchor));
  const opening = ({ text }: Statement) => (/^[ -~]/.test(text) ? text.slice(0, 2).toLowerCase() : "");
  return (
    before.length === after.length && before.every((statement, index) => opening(statement) === opening(after[index]!))
  );
}

function isSameLetters({ before, after }: Group): boolean {
  const letters = (side: readonly Statement[]) =>
    side.map(({ text }) => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "")).join("");
  return letters(before) === letters(after);
}
