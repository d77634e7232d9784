import { englishForms, vocabulary } from "../../../post/facts/english/word.ts";
import { groupsOf, wordsOf } from "../../../post/facts/vocabulary.ts";
import { CONFUSED_WORDS, KNOWN_NAMES } from "./english-words.ts";
import { corrector, slipBetween } from "./slips.ts";

const WORD = /[a-z]+(?:'[a-z]{1,2})?/gi;
const CONTRACTION =
  /^(?:(?:i|we|you|they|he|she|it)'(?:d|m|re|ve|ll)|(?:do|does|did|is|are|was|were|has|have|had|ca|wo|[cw]ould|should)n't)$/;
const LONGEST_WORD = 24;
const NEGATIVE_START = /^(?:un|non|dis|de|i[nmrl])/;
const knownNames = new Set(wordsOf(KNOWN_NAMES));
const confused = groupsOf(CONFUSED_WORDS);

export function respellEnglish(before: string, after: string): (text: string) => string {
  const names = new Set(
    `${before}\n${after}`.match(/(?<=[^\n.!?:] |[가-힣ぁ-ヿ一-鿿])[A-Z][a-z]+|[A-Z][a-z]+(?= ?[가-힣ぁ-ヿ一-鿿])/g),
  );
  const correct = corrector(WORD, before, after, (typed, meant) => isCorrection(typed, meant, names.has(meant)));
  const respace = respacer(before.toLowerCase(), after);
  return (text) =>
    correct(
      respace(
        text
          .replace(/(?<=\w)(?:' | ')(?=(?:t|ll|ve|re)\b)/gi, "'")
          .replace(/(?<=\b(?:could|should|would|must|might)) of\b/gi, " have"),
      ),
    );
}

/** "alot" and "a lot", "data base" and "database", "e-mail" and "email". */
function respacer(before: string, after: string): (text: string) => string {
  const PAIR = /\b([a-z]+)(?=([ -][a-z]+))/gi;
  const lowerCase = after.toLowerCase();
  const words = new Set(lowerCase.match(WORD));
  const pairs = new Map([...after.matchAll(PAIR)].map(([, a, b]) => [(a! + b!.slice(1)).toLowerCase(), a! + b!]));
  const own = new Set(before.match(WORD));
  const changesSense =
    /^(?:notable|nowhere|maybe|therapist|a(?:typical|synchronous|symmetric)|in(?:secure|valid|active|complete|correct))$/;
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

const isWord = (word: string) =>
  CONTRACTION.test(word) || knownNames.has(word) || vocabulary.knows(word.replace(/'s$/, ""));

/** A typo is no word, and is near the word that took its place. */
function isCorrection(typedWord: string, meantWord: string, isName: boolean): boolean {
  const [typed, meant] = [typedWord.toLowerCase(), meantWord.toLowerCase()];
  if (typed === meant) return false;
  if (confused.some((group) => group.includes(typed) && group.includes(meant))) return true;
  if (typed.replace("'", "") === meant.replace("'", "")) return true;
  if (
    Math.min(typed.length, meant.length) < 2 ||
    typed.length + meant.length < 5 ||
    isWord(typed) ||
    (/[A-Z]/.test(typedWord.slice(1) + meantWord.slice(1)) && !knownNames.has(meant))
  )
    return false;
  const slip = slipBetween(typed, meant);
  const isSlipOfHand = slip?.kind === "transposed" || slip?.kind === "doubled";
  if (meant.includes("'")) return !!(slip ?? slipBetween(typed, meant.replace("'", "")));
  // Jargon is in no dictionary, and neither are most names.
  if (!isWord(meant)) return !isName && meant.length > 5 && (isSlipOfHand || (slip?.kind === "missing" && slip.at > 0));
  if (isName && slip?.at === 0 && !isSlipOfHand) return false;
  if (isName && meant.length < 6 && !knownNames.has(meant)) return slip?.kind === "transposed";
  if (slip) return !(slip.kind === "replaced" && meant.length < 6 && typedWord !== typed && !vocabulary.has(meant));
  if (typed.length < 5 || isName || NEGATIVE_START.test(typed) !== NEGATIVE_START.test(meant)) return false;
  const stems = englishForms(meant);
  return (
    skeletonOf(typed) === skeletonOf(meant) ||
    isTwoSlipsFrom(typed, meant) ||
    stems.some((stem) => slipBetween(typed, stem))
  );
}

function isTwoSlipsFrom(typed: string, meant: string): boolean {
  const shortened = (word: string) => Array.from(word, (_, at) => word.slice(0, at) + word.slice(at + 1));
  if (typed[0] !== meant[0] || meant.length < 6 || meant.length > LONGEST_WORD) return false;
  return (
    shortened(meant).some((part) => slipBetween(typed, part)) ||
    (typed.length <= LONGEST_WORD && shortened(typed).some((part) => slipBetween(part, meant)))
  );
}

/** The consonants as they sound: "neccesary" and "necessary" have the same. */
function skeletonOf(word: string): string {
  return (
    word[0] +
    word
      .slice(1)
      .replace(/gh/g, "")
      .replace(/[cz]/g, "s")
      .replace(/(.)\1/g, "$1")
      .replace(/[aeiouy]+/g, ".")
      .replace(/\.(?=l\.$)|\.$/g, "")
  );
}
