import { isJapanesePast } from "../../post/facts/japanese/word.ts";
import { isKoreanPast } from "../../post/facts/korean/word.ts";
import type { Group } from "./align.ts";
import { changed, type Change } from "./change.ts";
import { describe, unexplained, withoutEqualNegations } from "./differences.ts";
import { strayPunctuation } from "./noise.ts";
import { rearrangements } from "./order.ts";
import { pair } from "./pairing.ts";
import { isContent, read, type Placed } from "./reading.ts";
import { reconcileSpelling } from "./spelling/reconcile.ts";
import { areIdentical, quote, type Statement } from "./statements.ts";

export interface Verdict {
  readonly changes: readonly Change[];
  /** Whether taking in a neighbouring statement could explain the changes. */
  readonly mayBeMisaligned: boolean;
}

/** Pairing terms takes quadratic time, so text that runs on for longer without a full stop is not taken apart. */
const LONGEST_GROUP = 6000;

/** Every difference has to be one that is known to be harmless. */
export function judge(group: Group): Verdict {
  const { before, after } = group;
  if (before.length === after.length && before.every((statement, index) => areIdentical(statement, after[index]!))) {
    return { changes: [], mayBeMisaligned: false };
  }
  const lengthOf = (side: readonly Statement[]) => side.reduce((sum, { text }) => sum + text.length, 0);
  if (before.length === 0 || after.length === 0 || lengthOf(before) + lengthOf(after) > LONGEST_GROUP) {
    return { changes: [replaced(group)], mayBeMisaligned: true };
  }

  const respelled = reconcileSpelling(group);
  const [old, now] = [read(respelled.before), read(respelled.after)];
  pair(old, now);
  const [lost, gained] = withoutEqualNegations(unexplained(old, now, "before"), unexplained(now, old, "after"));
  if (lost.length + gained.length > 0) {
    const isUnrelated =
      lost.length > 2 && !old.some((term) => isContent(term) && term.partner && term.weight === "firm");
    const changes = describe(lost, gained);
    const facts = changes.filter(({ kind }) => kind !== "content");
    const isReplacement = changes.length < lost.length + gained.length && [...lost, ...gained].length <= 2;
    return { changes: isUnrelated ? [replaced(group), ...facts] : changes, mayBeMisaligned: !isReplacement };
  }

  const unmatched = { before: withoutPartner(respelled.before, old), after: withoutPartner(respelled.after, now) };
  if (unmatched.before.length + unmatched.after.length > 0 && !isSameLetters(respelled)) {
    return { changes: [replaced(unmatched)], mayBeMisaligned: true };
  }
  const changes = [...rearrangements(old, now), ...endingChanges(old, now), ...strayPunctuation(group)];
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

function isSameLetters({ before, after }: Group): boolean {
  const letters = (side: readonly Statement[]) =>
    side.map(({ text }) => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "")).join("");
  return letters(before) === letters(after);
}

/** Korean and Japanese say only in the last verb whether something has happened. */
function endingChanges(before: readonly Placed[], after: readonly Placed[]): Change[] {
  const [old, now] = [before, after].map((terms) =>
    terms.findLast((term) => isContent(term) && term.partner && term.weight === "firm"),
  );
  if (!old || !now || old.partner !== now) return [];
  const [was, is] = [old, now].map(({ statement, start }) => statement.text.slice(start)) as [string, string];
  const isPast = (predicate: string) => isKoreanPast(predicate) || isJapanesePast(predicate);
  const hasVerb = (predicate: string) => /[다요죠어아지음함됨ぁ-ゖ][.。!?]*$/.test(predicate.slice(-6));
  if (hasVerb(was) && hasVerb(is) && isPast(was) !== isPast(is)) return [changed("tense", was, is)];
  const isAnswered =
    was.endsWith("?") &&
    !/\?|[かの까나가]요?[.。]?$/.test(is) &&
    old.statement.text.slice(0, -1) !== now.statement.text.slice(0, -1);
  return isAnswered ? [changed("hedge", quote(old.statement), quote(now.statement))] : [];
}
