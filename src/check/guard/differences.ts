import { agree } from "../../post/facts/term.ts";
import { changed, type Change } from "./change.ts";
import { changeKindOf, isAnchor, isContent, isFirm, wordsOf, type Placed } from "./reading.ts";

const REPEATABLE = new Set<Placed["kind"]>(["word", "direction", "name", "unit", "date"]);
const NAMES_CAUSE = /^(?:reason|cause|원인|이유|原因|理由)$/;
const CONTRAST =
  /\b(?:but|(?:al)?though|however|despite)\b|지만|그러나|그런데|근데|데도|(?<=[すただるい])が、|けれ?ど|しかし|のに、|ものの/gi;
const KNOWING =
  /^(?:understand|recall|remember|impression|opinion|guess|experience|judge|feeling|tell|생각|보기|기억|느낌|경험|추측|짐작|의견|소문|체감|印象|記憶|経験|感覚|感想|主観|私見|推測|想像|意見|理解|認識)$/;
const NEGATIVE_PREFIX = /^(?:un|in|im|ir|il|dis|non|[불부비미무不非未無])(?=..)/;

const statementCount = (side: readonly Placed[]) => new Set(side.map(({ statement }) => statement)).size;

/** The terms of one side that matter and that the other side has nothing for. */
export function unexplained(terms: readonly Placed[], others: readonly Placed[], side: "before" | "after"): Placed[] {
  return terms.filter((term) => {
    if (term.partner) return false;
    if (term.kind === "person") return isAnotherPerson(term, others);
    if (others.some((other) => !other.partner && other.keys.some((key) => term.opposites?.includes(key)))) return true;
    if (term.kind === "cause" && contrastsIn(others) > contrastsIn(terms)) return true;
    if (isCaveat(term, terms)) return true;
    if (term.weight === "free") return others.some((other) => !other.partner && isFirstForLast(term, other));
    if (term.weight === "filler" && side === "before" && !isClaim(term, terms)) return false;
    if (term.weight === "tied") return keepsItsWord(term, terms);
    if (isContent(term)) return !isRepetition(term, terms, others);
    return !isRedundant(term, terms, others, side) && !isImpliedByJoin(term, terms, others);
  });
}

/** "But" can come and go, and so can "so", but one cannot stand for the other. */
function contrastsIn(terms: readonly Placed[]): number {
  const statements = [...new Set(terms.map(({ statement }) => statement))];
  return statements.reduce((sum, { text }) => sum + (text.match(CONTRAST)?.length ?? 0), 0);
}

/** A clause that is only about how the writer knows, as in "going by my notes", limits the claim beside it. */
export function isCaveat(term: Placed, terms: readonly Placed[]): boolean {
  if (!term.keys.some((key) => KNOWING.test(key))) return false;
  return !terms.some((other) => other.clause === term.clause && other.partner && other.kind !== "person");
}

function isFirstForLast(a: Placed, b: Placed): boolean {
  const keys = [...a.keys, ...b.keys];
  return keys.includes("sequence:first") && keys.includes("sequence:last") && a.clause === b.clause;
}

/** A pronoun may be left out or put in, but not exchanged for another. */
function isAnotherPerson(term: Placed, others: readonly Placed[]): boolean {
  const persons = others.filter(({ kind }) => kind === "person");
  return !persons.some((other) => agree(term, other)) && persons.some((other) => !other.partner);
}

/** Even a general word is content as one item of several, or as a verb that comes or goes with its object. */
export function isClaim(term: Placed, terms: readonly Placed[]): boolean {
  const object = terms[term.index - 1];
  const takesObject = object?.role === "object" && !object.partner && object.kind === "word" && !term.role;
  // At the end of a sentence, the same shape is a wordy ending: "plays the role of".
  const isStep = takesObject && term.kind === "word" && terms.slice(term.index).some(isAnchor);
  return isStep || isListed(term);
}

function isListed({ kind, statement: { text }, start, end }: Placed): boolean {
  const [before, rest] = [text.slice(Math.max(0, start - 5), start), text.slice(end - 1, end + 5)];
  return (
    kind === "word" &&
    (/(?:\b(?:and|or)|[와과랑및]) $|[一-鿿ァ-ヺ][とや・、]$/.test(before) ||
      /^(?:[와과랑] |. (?:and|or|및) |.[とや・][一-鿿ァ-ヺ])/.test(rest))
  );
}

function keepsItsWord(ending: Placed, terms: readonly Placed[]): boolean {
  const word = terms[ending.index - 1];
  const other = word?.partner;
  return !!other && word.keys[0] === other.keys[0] && other.statement.text[other.end] !== word.statement.text[word.end];
}

/** Joining sentences drops a repeated word and splitting repeats one. Putting it in another word's place is neither. */
function isRepetition(term: Placed, terms: readonly Placed[], others: readonly Placed[]): boolean {
  if (!REPEATABLE.has(term.kind) || !others.some((other) => agree(term, other))) return false;
  const clause = terms.filter((other) => other.clause === term.clause && isContent(other) && isFirm(other));
  if (clause.length > 2 && !clause.some(isAnchor)) return false;
  const anchor = terms.findLast((other) => other.index < term.index && isContent(other) && other.partner);
  const rival = others.find(
    (other) => other.index > (anchor?.partner?.index ?? -1) && isContent(other) && (other.partner || isFirm(other)),
  );
  return !rival || rival.partner !== undefined;
}

/** `아마 … 것 같다` hedges once, and "about ten or so" rounds once. */
function isRedundant(
  marker: Placed,
  terms: readonly Placed[],
  others: readonly Placed[],
  side: "before" | "after",
): boolean {
  if (marker.kind === "negation") return false;
  // Joined clauses share one "can" or "must" that each sentence had for itself.
  const isOfJoin =
    marker.kind === "modality" &&
    terms.some((other) => other.partner && other.statement !== marker.statement && agree(marker, other));
  if (isOfJoin && statementCount(others) < statementCount(terms)) return true;
  return terms.some((other) => {
    if (!other.partner || other.kind !== marker.kind || other.statement !== marker.statement) return false;
    if (!agree(marker, other) && !(marker.kind === "hedge" && side === "before")) return false;
    const isAround = other.lean !== marker.lean;
    if (marker.kind === "bound" || marker.kind === "quantifier")
      return Math.abs(other.index - marker.index) <= (isAround ? 4 : 1);
    const isShared = marker.kind === "modality" && marker.statement.text.endsWith(" and ", marker.start);
    return other.clause === marker.clause || isAround || isShared || marker.kind === "attribution";
  });
}

/** Two sentences in a row often leave unsaid the "because" or "after" that one sentence needs. So does "the reason". */
function isImpliedByJoin(marker: Placed, terms: readonly Placed[], others: readonly Placed[]): boolean {
  if (marker.kind === "cause" && others.some(({ keys }) => keys.some((key) => NAMES_CAUSE.test(key)))) return true;
  const isAfter = marker.keys.includes("sequence:after");
  return (marker.kind === "cause" || isAfter) && statementCount(terms) < statementCount(others);
}

/** Takes out "not safe" against "unsafe". */
export function withoutEqualNegations(lost: readonly Placed[], gained: readonly Placed[]): [Placed[], Placed[]] {
  const equal = new Set<Placed>();
  for (const [side, other] of [
    [lost, gained],
    [gained, lost],
  ] as const) {
    for (const prefixed of side) {
      const plain = other.find((term) => !equal.has(term) && isDenialOf(prefixed, term));
      const not =
        plain && other.find((term) => term.kind === "negation" && !equal.has(term) && term.clause === plain.clause);
      if (not) for (const term of [prefixed, plain, not]) equal.add(term);
    }
  }
  return [lost.filter((term) => !equal.has(term)), gained.filter((term) => !equal.has(term))];
}

function isDenialOf(prefixed: Placed, plain: Placed): boolean {
  return prefixed.keys.some(
    (key) => NEGATIVE_PREFIX.test(key) && plain.keys.includes(key.replace(NEGATIVE_PREFIX, "")),
  );
}

/** One change for each lost or gained run of terms, or for a lost and a gained one of a kind. */
export function describe(lost: readonly Placed[], gained: readonly Placed[]): Change[] {
  const added = runsOf(gained);
  const changes = runsOf(lost).map(([first, last]) => {
    const index = added.findIndex(([other]) => changeKindOf(other) === changeKindOf(first));
    const [replacement] = index < 0 ? [] : added.splice(index, 1);
    const isDenial = replacement && (isDenialOf(first, replacement[0]) || isDenialOf(replacement[0], first));
    return changed(
      isDenial ? "negation" : changeKindOf(first),
      wordsOf(first, last),
      replacement && wordsOf(...replacement),
    );
  });
  return [...changes, ...added.map((run) => changed(changeKindOf(run[0]), undefined, wordsOf(...run)))];
}

function runsOf(terms: readonly Placed[]): [Placed, Placed][] {
  const runs: [Placed, Placed][] = [];
  for (const term of terms) {
    const run = runs.at(-1);
    const isNear = run?.[1].statement === term.statement && term.index - run[1].index <= 2;
    if (isNear && run[1].start === term.start) continue;
    if (isNear && term.kind === "word" && run[0].kind === "word") run[1] = term;
    else runs.push([term, term]);
  }
  return runs;
}
