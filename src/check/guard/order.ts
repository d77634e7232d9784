import { agree } from "../../post/facts/term.ts";
import { changed, moved, swapped, type Change } from "./change.ts";
import { changeKindOf, hostOf, isAnchor, isContent, wordsOf, type Placed } from "./reading.ts";

type Run = readonly Placed[];

const VALUES = new Set<Placed["kind"]>(["number", "date", "name", "literal"]);
const FREQUENCY = /:(?:always|usually|often|sometimes|rarely|ever)$/;
const REVERSALS = new Set([
  "from to",
  "to from",
  "object agent",
  "agent object",
  "object recipient",
  "recipient object",
]);

/** Changes of meaning made with the same words in another arrangement. */
export function rearrangements(before: readonly Placed[], after: readonly Placed[]): Change[] {
  const found =
    exchangedRoles(before) ?? exchangedPlaces(before, after) ?? reversedRole(before) ?? movedMarker(before, after);
  return found ? [found] : [];
}

const isPassive = ({ statement, end }: Placed) =>
  /^.[^、。]{1,4}[かがさたなばまらわ]れ/.test(statement.text.slice(end, end + 8));
const isKept = (term: Placed) => isContent(term) && term.partner !== undefined;

/** `철수가 영희를` against `영희가 철수를`, or "from A to B" against "from B to A". */
function exchangedRoles(before: readonly Placed[]): Change | undefined {
  const recast = before.filter(
    (term) => isAnchor(term) && term.role && term.partner!.role && term.role !== term.partner!.role,
  );
  for (const a of recast) {
    const b = recast.find(
      (b) => b.role === a.partner!.role && b.partner!.role === a.role && !agree(a, b) && b.statement === a.statement,
    );
    if (!b) continue;
    const isReordered = a.index < b.index !== a.partner!.index < b.partner!.index;
    // English shows roles by position, so a preposition that passes between two words in place is only rewording.
    if (isReordered || (a.role !== "bare" && b.role !== "bare")) return swapped(wordsOf(a), wordsOf(b));
  }
  return undefined;
}

/** "To Seoul" against "from Seoul", "by 20%" against "to 20%", or a passive that keeps the active's order. */
function reversedRole(before: readonly Placed[]): Change | undefined {
  const kept = before.filter(isKept);
  const term = kept.find((term, index) => {
    const roles = [term.role, term.partner!.role];
    if (REVERSALS.has(roles.join(" "))) return isAnchor(term);
    if (roles.includes("object") && roles.includes("to")) return isPassive(term) !== isPassive(term.partner!);
    if (!roles.includes("agent")) return false;
    if (term.kind === "number") return roles.includes("to");
    const [subject, verb] = [kept[index - 2], kept[index - 1]];
    const isInPlace =
      subject && verb && subject.partner!.index < verb.partner!.index && verb.partner!.index < term.partner!.index;
    return roles.includes("bare") && isInPlace && subject.clause === term.clause && !term.keys[0]!.endsWith("ing");
  });
  const inContext = ({ statement, start, end }: Placed) => statement.text.slice(Math.max(0, start - 12), end + 8);
  return term && changed("direction", inContext(term), inContext(term.partner!));
}

/**
 * Moving a clause or a phrase shifts its neighbours along. A swap leaves a frame standing and puts other words into
 * it: the same neighbours on both sides, and the same particle or preposition.
 */
function exchangedPlaces(before: readonly Placed[], after: readonly Placed[]): Change | undefined {
  // Where one of two equal words went, there is no telling which of them stayed.
  const isSure = (term: Placed) => term.kind !== "word" || !before.some((twin) => !twin.partner && agree(twin, term));
  const old = before.filter((term) => (isAnchor(term) && isSure(term)) || isPivot(term, before, after));
  const kept = new Set(old);
  const now = after.filter((term) => kept.has(term.partner!)).map((term) => term.partner!);
  const positions = new Map(now.map((term, index) => [term, index]));

  const runs: Placed[][] = [];
  for (const term of old) {
    const run = runs.at(-1);
    if (run && positions.get(run.at(-1)!)! + 1 === positions.get(term)) run.push(term);
    else runs.push([term]);
  }
  const reordered = runs.toSorted((a, b) => positions.get(a[0]!)! - positions.get(b[0]!)!);

  for (const [index, run] of runs.entries()) {
    const [left, right] = [runs[index - 1], runs[index + 1]];
    const slot = left ? reordered.indexOf(left) + 1 : 0;
    const filler = reordered[slot];
    if (!filler || filler === run) continue;
    const keepsFrame = reordered[slot + 1] === right && takesPlaceOf(run, filler);
    const isNeighbour = filler === right && reordered[slot + 1] === run;
    if (keepsFrame || (isNeighbour && cannotCommute(run, filler)))
      return swapped(wordsOf(run[0]!, run.at(-1)), wordsOf(filler[0]!, filler.at(-1)));
  }
  return undefined;
}

/** An English light verb or "said" between the same two words is all that tells "A uses B" from "B uses A". */
function isPivot(term: Placed, before: readonly Placed[], after: readonly Placed[]): boolean {
  if (!term.partner || !(isContent(term) || term.kind === "attribution") || term.role !== "bare") return false;
  const [left, right] = [before[term.index - 1], before[term.index + 1]];
  const { index } = term.partner;
  return !!left?.partner && !!right?.partner && left.partner === after[index + 1] && right.partner === after[index - 1];
}

function takesPlaceOf(run: Run, filler: Run): boolean {
  const changesVoice = (term: Placed) => (term.role === "agent") !== (term.partner!.role === "agent");
  if (run.some(changesVoice) || filler.some(changesVoice)) return false;
  const recast = new Set(
    [run, filler].map((terms) => [terms.at(-1)!.role ?? "", terms.at(-1)!.partner!.role ?? ""].sort().join(" ")),
  );
  if (recast.has("object subject") && (recast.has("subject to") || recast.has("recipient subject"))) return false;
  // An adverb such as "much" moves freely, so only another of its kind can be swapped with it.
  const isDirection = (terms: Run) => terms.every(({ kind }) => kind === "direction");
  if (isDirection(run) !== isDirection(filler) && run.at(-1)!.role !== filler.at(-1)!.role) return false;
  const isEnglish = run.every(({ role }) => role) && /^[^가-힣ぁ-ヿ]*$/.test(run[0]!.statement.text);
  const end = isEnglish ? 0 : -1;
  return run.at(end)!.role === filler.at(end)!.partner!.role;
}

function cannotCommute(a: Run, b: Run): boolean {
  const isValue = (run: Run) => run.filter(({ kind }) => kind !== "unit").length === 1 && VALUES.has(run[0]!.kind);
  const isFigure = (term: Placed) => /^\d/.test(wordsOf(term));
  const unitOf = (run: Run) => run.find(({ kind }) => kind === "unit")?.keys[0];
  const areAlike = [a, b].every((run) => [undefined, "unit:year"].includes(unitOf(run))) || unitOf(a) === unitOf(b);
  if (isValue(a) && isValue(b) && isFigure(a[0]!) && isFigure(b[0]!) && areAlike) return true;
  if (isValue(a) && isValue(b) && a[0]!.kind === b[0]!.kind) return takesPlaceOf(a, b);
  const areSteps = (x: Placed, y: Placed) => x.statement !== y.statement && x.statement.isStep && y.statement.isStep;
  return areSteps(a[0]!, b[0]!) || areSteps(a[0]!.partner!, b[0]!.partner!);
}

/** A "not", a "because" or an "only" that now belongs to something else. */
function movedMarker(before: readonly Placed[], after: readonly Placed[]): Change | undefined {
  for (const marker of before) {
    const { partner } = marker;
    if (!partner || isContent(marker) || !(hasScope(marker) || hasScope(partner))) continue;
    // A connective that opens a sentence is about the one before, as the ending that it stands for is.
    if (marker.kind === "condition" && [marker, partner].some(({ start, weight }) => start === 0 && weight === "free"))
      continue;
    const [from, to] = [hostOf(marker, before), hostOf(partner, after)];
    if (!from || !to || from.partner === to) continue;
    const leftClause = from.partner!.clause !== to.clause && to.partner!.clause !== from.clause;
    const hostsStay = from.index < to.partner!.index === from.partner!.index < to.index;
    const isFar = Math.abs(from.index - to.partner!.index) > 1;
    const isMoved = FREQUENCY.test(marker.keys[0]!)
      ? leftClause && hostsStay && before[marker.index - 1]?.partner !== after[partner.index - 1]
      : leftClause || (bindsOneWord(marker, partner) && hostsStay && isFar);
    if (isMoved) return moved(changeKindOf(marker), wordsOf(marker), wordsOf(from), wordsOf(to));
  }
  return undefined;
}

function hasScope({ kind, weight }: Placed): boolean {
  return weight === "firm" || kind === "cause" || (kind === "sequence" && weight === "free");
}

function bindsOneWord(a: Placed, b: Placed): boolean {
  return (a.kind === "quantifier" || a.kind === "bound") && a.lean === b.lean && a.weight === b.weight;
}
