import { t } from "../../base/messages.ts";
import { dictionaryOf } from "../../post/facts/dictionary.ts";
import entries from "../../post/facts/english/dictionary.json" with { type: "json" };
import { FUNCTION_WORDS } from "../../post/facts/english/lists.ts";
import { englishForms } from "../../post/facts/english/word.ts";
import { findQuantities } from "../../post/facts/numbers.ts";
import { wordsOf } from "../../post/facts/vocabulary.ts";
import { runsIn, wordsIn } from "../../site/search/words.ts";
import type { Draft } from "./draft.ts";

const lookUp = dictionaryOf(entries);
const FILLERS = new Set([
  ...wordsOf(FUNCTION_WORDS),
  ...wordsOf(
    "a an the and or of to in on for with from how why what when where my our your i we you it is are not about",
  ),
  ...wordsOf(
    "방법 정리 대한 대해 위한 위해 사용 이용 관련 이야기 후기 기록 이유 그리고 하는 있는 없는 어떻게 만들기 내가 나는 우리",
  ),
]);

export const isEnglishWord = (word: string): boolean => [word, ...englishForms(word)].some((form) => lookUp(form));

/** Whether a word, as `runsIn` gives it, can say what a text is about. */
export function isTopical(run: string): boolean {
  const [stem = ""] = wordsIn(run);
  return stem.length > 1 && !FILLERS.has(run) && !FILLERS.has(stem) && !/^[\d\u3041-\u3096]/.test(run);
}

/** Whether each word is the post's own, or else English. */
export function hasOnlyRealWords(draft: Draft, text: string): boolean {
  const prose = `${draft.title} ${draft.prose}`;
  const runs = runsIn(text);
  return (
    runs.length > 0 &&
    runs.every((run) => draft.ownWords.has(run) || isEnglishWord(run) || (run > "\u3040" && prose.includes(run)))
  );
}

const ADDRESS = /(?:https?:\/\/|www\.)[!#-&*-;=?-~]*[\w/]|(?<![\w.-])[\w-]{1,63}\.(?:com|org|net|io|dev|kr|jp)\b/gi;

const numbersIn = (text: string) =>
  findQuantities(text).flatMap(({ start, end, terms: [number] }) =>
    number!.weight === "free" ? [] : [{ typed: text.slice(start, end), key: number!.keys[0] }],
  );

/** Why a model's sentence may not go into the post, given the text that it is meant to be drawn from. */
export function whyUnfit(draft: Draft, text: string, source: string): string | undefined {
  if (draft.isPrivate(text)) return t("It holds something private.");
  if (/[⟦⟧<>\ufffd\p{Cc}]|\{[{%]|\]\(/u.test(text)) return t("It is not plain text.");
  const address = text.match(ADDRESS)?.find((url) => !draft.entry.post.text.includes(url));
  if (address !== undefined) return t("The post does not have the address {0}.", address);
  const known = new Set(numbersIn(source).map(({ key }) => key));
  const number = numbersIn(text).find(({ key }) => !known.has(key));
  return number && t("The post does not have the number {0}.", number.typed);
}
