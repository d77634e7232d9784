import { isEnglishPredicate, vocabulary as english } from "../../post/facts/english/word.ts";
import { isJapanesePredicate, vocabulary as japanese } from "../../post/facts/japanese/word.ts";
import { isKoreanPredicate, vocabulary as korean } from "../../post/facts/korean/word.ts";
import { HANGUL, JAPANESE } from "../../post/facts/terms.ts";
import type { Meaning } from "../../post/facts/vocabulary.ts";
import { isCaveat, isClaim } from "./differences.ts";
import { isAnchor, type Placed } from "./reading.ts";

interface Word extends Meaning {
  readonly term: Placed;
  /** A verb, adjective or adverb. */
  readonly isPredicate: boolean;
}

/** One loose word is always allowed, and one more for so many words that stay. */
const ANCHORS_PER_LOOSE_WORD = 3;

/** Korean and Japanese verbs that end, remove or refuse something are built from a few roots. */
const UNDOING = /^.?[폐철탈퇴파삭손패역금거감차단멸廃撤脱退破削損敗逆禁拒減断消滅除奪棄]/;

const isWord = ({ kind }: Placed) => kind === "word" || kind === "direction";
const overlap = (a: readonly string[], b: readonly string[]) => a.some((sense) => b.includes(sense));
const areOpposed = (a: Word, b: Word) => overlap(a.opposites, b.senses) || overlap(b.opposites, a.senses);

function wordOf(term: Placed): Word {
  const [word, { text }] = [term.keys[0]!, term.statement];
  if (HANGUL.test(word)) return { term, ...korean.meaningOf(term), isPredicate: isKoreanPredicate(text, term) };
  if (JAPANESE.test(word)) return { term, ...japanese.meaningOf(term), isPredicate: isJapanesePredicate(text, term) };
  return { term, ...english.meaningOf(withParticle(term)), isPredicate: isEnglishPredicate(term) };
}

/** "Put off" has senses that "put" has not. */
function withParticle(term: Placed): Placed {
  const particle = /^(?: (?:it|them))? ([a-z]{2,7})\b/.exec(term.statement.text.slice(term.end, term.end + 14))?.[1];
  return particle ? { ...term, keys: [...term.keys, ...term.keys.map((key) => `${key}_${particle}`)] } : term;
}

/** The lost and gained words that a thesaurus puts side by side, the likeliest pairs first. */
export function closeWords(lost: readonly Placed[], gained: readonly Placed[]): (readonly [Placed, Placed])[] {
  if (!lost.some(isWord) || !gained.some(isWord)) return [];
  const now = gained.filter(isWord).map(wordOf);
  const distance = ([a, b]: readonly [Placed, Placed]) =>
    Math.abs(a.index - b.index) + (a.weight === "firm" && b.weight === "firm" ? 0 : lost.length + gained.length);
  return lost
    .filter(isWord)
    .map(wordOf)
    .flatMap((a) => now.filter((b) => areClose(a, b)).map((b) => [a.term, b.term] as const))
    .sort((x, y) => distance(x) - distance(y));
}

function areClose(a: Word, b: Word): boolean {
  if (areOpposed(a, b)) return false;
  return (
    overlap(a.senses, [...b.senses, ...b.neighbours]) ||
    overlap(a.neighbours, b.senses) ||
    isVerbOf(a, b) ||
    isVerbOf(b, a)
  );
}

/** 似る and 類似: a Japanese verb, and the compound that is written with its kanji. */
function isVerbOf(verb: Word, compound: Word): boolean {
  const [kanji, word] = [verb.term.keys[0]!, compound.term.keys[0]!];
  return verb.isPredicate && /^[一-鿿]$/.test(kanji) && /^[^不非未無].$/.test(word) && word.includes(kanji);
}

/**
 * Whether what is left unexplained is only a small rewording: a few general words that came or went, or a general
 * verb that gave way to an exact one. No fact, name or specific noun is ever that.
 */
export function isWithinBudget(
  { lost, gained }: Record<"lost" | "gained", readonly Placed[]>,
  before: readonly Placed[],
  after: readonly Placed[],
): boolean {
  const loose = [...lost, ...gained];
  if (loose.length === 0) return true;
  const anchors = before.filter(isAnchor).length;
  if (anchors === 0 || !loose.every(isWord)) return false;
  if (Math.max(lost.length, gained.length) > 1 + anchors / ANCHORS_PER_LOOSE_WORD) return false;
  return (
    lost.every((term) => isRewording(term, before, after)) && gained.every((term) => isRewording(term, after, before))
  );
}

function isRewording(term: Placed, own: readonly Placed[], others: readonly Placed[]): boolean {
  const word = wordOf(term);
  const unpaired = others.filter((other) => !other.partner && isWord(other)).map(wordOf);
  if (unpaired.some((other) => areOpposed(word, other))) return false;
  const rivals = unpaired.filter((other) => isInPlaceOf(term, own, other.term, others));
  if (rivals.length === 0 && isCaveat(term, own)) return false;
  if (!word.isGeneral) {
    return (
      word.isPredicate &&
      !word.isPolar &&
      !UNDOING.test(term.keys[0]!) &&
      rivals.some((rival) => rival.term.weight !== "firm" && rival.isPredicate)
    );
  }
  if (term.kind === "direction" && (term.weight === "firm" || !word.isPredicate)) return false;
  if (word.isPolar && !word.isPredicate && others.some(({ kind, partner }) => kind === "date" && !partner))
    return false;
  const isNoun = ({ isPredicate, term }: Word) => !isPredicate && term.weight !== "free";
  if (rivals.length > 0) return !(isNoun(word) && rivals.some(isNoun)) && !(word.isPolar && term.weight === "firm");
  const clause = own.filter((other) => other.clause === term.clause);
  const isClauseOfItsOwn = !clause.some(({ partner }) => partner) && clause.filter(isWord).length > 1;
  return !isClaim(term, own) && !isClauseOfItsOwn;
}

/** Whether the two follow, or lead up to, the same word. */
function isInPlaceOf(term: Placed, own: readonly Placed[], other: Placed, others: readonly Placed[]): boolean {
  const previous = (from: Placed, terms: readonly Placed[]) => terms.slice(0, from.index).findLast(isAnchor);
  const next = (from: Placed, terms: readonly Placed[]) => terms.slice(from.index).find(isAnchor);
  return [previous, next].some((neighbour) => neighbour(term, own)?.partner === neighbour(other, others));
}
