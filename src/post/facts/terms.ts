import { applyEdits, byPosition, sliceOf } from "../../base/edits.ts";
import { findEnglishMarkers } from "./english/markers.ts";
import { englishRole, englishWord } from "./english/word.ts";
import { findJapaneseMarkers } from "./japanese/markers.ts";
import { japaneseRole, japaneseWords } from "./japanese/word.ts";
import { findKoreanMarkers } from "./korean/markers.ts";
import { koreanRole, koreanWord } from "./korean/word.ts";
import type { Phrase } from "./markers.ts";
import { findQuantities } from "./numbers.ts";
import { LITERAL, type Term } from "./term.ts";

export const HANGUL = /[가-힣]/;
export const JAPANESE = /[ぁ-ゖァ-ヺ一-鿿]/;

const DECORATION = /^[ㄱ-ㅣ\u{1f300}-\u{1faff}]/u;
const CLAIMED = "\0";
const TOKEN =
  /(?<hangul>[가-힣]+)|(?<japanese>[ぁ-ゖァ-ヺー一-鿿々]+)|(?<latin>\p{Script=Latin}+(?:'[a-z]{1,2}\b)?)|(?:(?![가-힣ぁ-ヿ一-鿿])[\p{L}\p{M}\p{N}])+|~~(?=[\p{L}\d])|[^\s\0.,;:!?'"()‘’“”。、・·–—―〜~-]/gu;

/** The form that `termsOf` reads: composed, one width of letter, one kind of space and of apostrophe. */
export function normalizeProse(text: string): string {
  return text
    .replace(/[^\u3131-\u318e²³¹⁰-₉]+/g, (run) => run.normalize("NFKC"))
    .replace(/\u200b|\ufeff|\ufe0f/g, "")
    .replaceAll("’", "'")
    .replace(/\s+/g, " ")
    .trim();
}

/** The numbers, dates, names, markers and other words of one normalized sentence, in order. */
export function termsOf(sentence: string): Term[] {
  const [isKorean, isJapanese] = [HANGUL.test(sentence), JAPANESE.test(sentence)];
  const isEnglish =
    (sentence.match(/[가-힣ぁ-ヿ一-鿿]/g)?.length ?? 0) * 12 < sentence.length &&
    !/[가-힣ぁ-ゖ]\W{0,3}$/.test(sentence);
  const phrases = withoutOverlaps([
    isEnglish ? findEnglishMarkers(sentence) : [],
    isKorean ? findKoreanMarkers(sentence) : [],
    isJapanese ? findJapaneseMarkers(sentence) : [],
    findQuantities(sentence),
  ]);
  const rest = applyEdits(
    sentence,
    phrases.map(({ start, end }) => ({ start, end, text: CLAIMED.repeat(end - start) })),
  );
  const words = [...rest.matchAll(TOKEN)].flatMap(({ 0: text, index: start, groups }): Term[] => {
    const span = { start, end: start + text.length };
    if (groups!.hangul) return koreanWord(sentence, span);
    if (groups!.japanese) return japaneseWords(sentence, span);
    if (groups!.latin && isEnglish) return englishWord(sentence, span);
    const kind = text === LITERAL ? "literal" : groups!.latin ? "name" : /\p{L}/u.test(text) ? "word" : "symbol";
    return [{ ...span, kind, keys: [text.toLowerCase()], weight: DECORATION.test(text) ? "filler" : "firm" }];
  });

  const roleOf = isEnglish ? englishRole : isKorean ? koreanRole : japaneseRole;
  return withoutExcepted([...phrases.flatMap((phrase) => phrase.terms), ...words].sort(byPosition), sentence).map(
    (term) => Object.assign(term, { role: roleOf(sentence, term) }),
  );
}

/** The phrase that starts first wins, and of two that start together, the longer. */
function withoutOverlaps(found: readonly Phrase[][]): Phrase[] {
  const kept: Phrase[] = [];
  for (const phrase of found.flat().sort((a, b) => a.start - b.start || b.end - a.end)) {
    if (phrase.start >= (kept.at(-1)?.end ?? 0)) kept.push(phrase);
  }
  return kept;
}

/** `밖에 없다` and `しかない` mean "only": their negation denies nothing. */
function withoutExcepted(terms: readonly Term[], sentence: string): Term[] {
  let isExcepted = false;
  return terms.filter((term) => {
    if (term.kind === "quantifier") isExcepted ||= /^(?:밖에|しか)$/.test(sliceOf(sentence, term));
    if (term.kind !== "negation" || !isExcepted) return true;
    return (isExcepted = false);
  });
}
