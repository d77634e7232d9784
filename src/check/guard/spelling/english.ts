import { findEnglishMarkers } from "../../../post/facts/english/markers.ts";
import { englishForms, functionWords, vocabulary } from "../../../post/facts/english/word.ts";
import { findQuantities } from "../../../post/facts/numbers.ts";
import { groupsOf, wordsOf } from "../../../post/facts/vocabulary.ts";
import { COMMON_WORDS, CONFUSED_WORDS, PRODUCT_NAMES } from "./english-words.ts";
import { corrector, slipBetween } from "./slips.ts";

const WORD = /[a-z]+(?:'[a-z]{1,2})?/gi;
const common = new Set(wordsOf(COMMON_WORDS));
const products = new Set(wordsOf(PRODUCT_NAMES));
const confused = groupsOf(CONFUSED_WORDS);

export function respellEnglish(before: string, after: string): (text: string) => string {
  const names = new Set(
    `${before}\n${after}`.match(/(?<=[^\n.!?:] |[가-힣ぁ-ヿ一-鿿])[A-Z][a-z]+|[A-Z][a-z]+(?= ?[가-힣ぁ-ヿ一-鿿])/g),
  );
  const correct = corrector(WORD, before, after, (typed, meant) => isCorrection(typed, meant, names.has(meant)));
  const respace = respacer(before.toLowerCase(), after);
  return (text) => correct(respace(text.replace(/(?<=\b(?:could|should|would|must|might)) of\b/gi, " have")));
}

/** "alot" and "a lot", "data base" and "database", "e-mail" and "email". */
function respacer(before: string, after: string): (text: string) => string {
  const PAIR = /\b([a-z]+)(?=([ -][a-z]+))/gi;
  const lowerCase = after.toLowerCase();
  const words = new Set(lowerCase.match(WORD));
  const pairs = new Map([...after.matchAll(PAIR)].map(([, a, b]) => [(a! + b!.slice(1)).toLowerCase(), a! + b!]));
  const own = new Set(before.match(WORD));
  const changesSense = /^(?:notable|nowhere|maybe|therapist)$/;
  return (text) =>
    text
      .replace(WORD, (word) => {
        const key = word.toLowerCase();
        return words.has(key) || changesSense.test(key) ? word : (pairs.get(key) ?? word);
      })
      .replace(/\b([a-z]+)[ -](?=([a-z]+))/gi, (whole, a: string, b: string) => {
        const joined = (a + b).toLowerCase();
        return words.has(joined) && !own.has(joined) && !pairs.has(joined) && !changesSense.test(joined) ? a : whole;
      });
}

function isKnown(word: string): boolean {
  if (functionWords.has(word) || products.has(word)) return true;
  const isWhole = ({ start, end }: { start: number; end: number }) => end - start === word.length;
  return (
    common.has(word) || vocabulary.has(word) || [...findEnglishMarkers(word), ...findQuantities(word)].some(isWhole)
  );
}

const isKnownForm = (word: string) => englishForms(word).some(isKnown);

/** There is no full dictionary here. The less is known about the two words, the more typical the slip must be. */
function isCorrection(typedWord: string, meantWord: string, isName: boolean): boolean {
  const [typed, meant] = [typedWord.toLowerCase(), meantWord.toLowerCase()];
  if (confused.some((group) => group.includes(typed) && group.includes(meant))) return typed !== meant;
  if (typed !== meant && typed.replace("'", "") === meant.replace("'", "")) return true;
  if (
    typed.length < 2 ||
    meant.length < 2 ||
    (/.[A-Z]/.test(meantWord) !== /.[A-Z]/.test(typedWord) && !products.has(meant))
  )
    return false;
  const isStemSlip = (stem: string) => stem.length > 5 && slipBetween(typed, stem)?.kind === "doubled";
  if (!isName && !isKnownForm(typed) && englishForms(meant).slice(1).some(isStemSlip)) return true;
  const slip = slipBetween(typed, meant);
  const soundsAlike = typed !== meant && typed.length > 5 && skeletonOf(typed) === skeletonOf(meant);
  if ((!slip && !soundsAlike) || isKnown(typed)) return false;
  if (/^[A-Z]{2}/.test(meantWord) && !products.has(meant)) return false;
  const isRealWord = isKnownForm(typed);
  const isInflectionSlip = slip?.kind === "doubled" || soundsAlike;
  if (isKnownForm(meant) && (!isName || products.has(meant) || findEnglishMarkers(meant).length > 0)) {
    if (isRealWord) return isInflectionSlip && englishForms(typed).some((form) => englishForms(meant).includes(form));
    return (
      slip?.kind !== "replaced" ||
      /^(?:[aeiouy]+|[cksz]+)$/.test(slip.letters) ||
      (meant.length > 5 && slip.at > 0) ||
      functionWords.has(meant)
    );
  }
  if (isName || (isRealWord && !isInflectionSlip) || meant.length < 5 || slip?.at === 0) return false;
  if (!slip || slip.kind === "transposed" || slip.kind === "doubled") return !isRealWord || meant.length > 7;
  if (slip.kind === "extra" && slip.letters === "e") return meant.length > 7;
  const isInside = slip.at < meant.length - 1;
  return (
    isInside &&
    (slip.kind === "missing" ? meant.length > 5 : /^(?:[aeiouy]+|[csz]+)$/.test(slip.letters) && meant.length > 5)
  );
}

/** The consonants as they sound: "neccesary" and "necessary" have the same. */
function skeletonOf(word: string): string {
  return (
    word[0] +
    word
      .slice(1)
      .replace(/[cz]/g, "s")
      .replace(/(.)\1/g, "$1")
      .replace(/[aeiouy]+/g, ".")
      .replace(/\.(?=l\.$)|\.$/g, "")
  );
}
