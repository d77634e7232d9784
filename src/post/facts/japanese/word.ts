import { sliceOf, type Span } from "../../../base/edits.ts";
import { dictionaryOf } from "../dictionary.ts";
import { remembered } from "../remembered.ts";
import type { Term } from "../term.ts";
import { groupsOf, Vocabulary, wordsOf } from "../vocabulary.ts";
import entries from "./dictionary.json" with { type: "json" };
import { GRAMMAR, WORD_LISTS } from "./lists.ts";
import { THESAURUS } from "./thesaurus.ts";

export const lookUp = dictionaryOf(entries);
export const vocabulary = new Vocabulary(WORD_LISTS, THESAURUS, lookUp);
const grammar: ReadonlySet<string> = new Set(wordsOf(GRAMMAR));
const kanaWords = [WORD_LISTS.synonyms, WORD_LISTS.opposites]
  .flatMap((list) => groupsOf(list).flat())
  .filter((word) => /^[ぁ-ゖ]{2,}$/.test(word))
  .sort((a, b) => b.length - a.length);
const KANA_WORD = new RegExp(kanaWords.join("|"), "g");
const RUN = /[一-鿿々]{1,40}|[ァ-ヺー]+|[ぁ-ゖ][ぁ-ゖー]{0,80}/g;
const LONGEST_MORPHEME = 6;
const LONGEST_LOANWORDS = 30;
const ROLES = Object.entries({
  agent: /^によって/,
  from: /^から/,
  than: /^より/,
  to: /^(?:に|へ|まで)/,
  at: /^で(?![すしあ])/,
  object: /^を/,
  of: /^の(?![ほ方])/,
  subject: /^(?:の[ほ方]う?)?[がは]/,
});
let segmenter: Intl.Segmenter | undefined;

/** The words in an unbroken stretch of Japanese. A verb or adjective is known by its kanji. */
export function japaneseWords(sentence: string, span: Span): Term[] {
  return [...sliceOf(sentence, span).matchAll(RUN)].flatMap(({ 0: run, index }) => {
    const start = span.start + index;
    const termAt = (offset: number, word: string, key = word): Term => ({
      start: start + offset,
      end: start + offset + word.length,
      ...vocabulary.describe([key]),
    });
    if (/^[ァ-ヺー]/.test(run)) {
      if (run === "ー") return [];
      let end = 0;
      return loanwords(run).map((word) => termAt((end += word.length) - word.length, word, withoutLongEnd(word)));
    }
    if (/^[一-鿿々]/.test(run)) return segments(run).map(({ index, segment }) => termAt(index, segment));

    const known = [...run.matchAll(KANA_WORD)].map((match) => termAt(match.index, match[0]));
    const isAttached = /[一-鿿々]/.test(sentence.charAt(start - 1));
    const unknown = segments(run.replace(KANA_WORD, (word) => " ".repeat(word.length)))
      .filter(({ index, segment }) => segment.trim().length > 1 && !(index === 0 && isAttached) && !isGrammar(segment))
      .map(({ index, segment }) => termAt(index, segment));
    return [...known, ...unknown];
  });
}

export const withoutLongEnd = (katakana: string): string => katakana.replace(/ー$/, "");

/** Loanwords are written without spaces between them. */
function loanwords(run: string): string[] {
  const isWord = (part: string) => vocabulary.knows(withoutLongEnd(part));
  const splits = new Map<number, string[]>([[0, []]]);
  for (let end = 3; end <= run.length && run.length <= LONGEST_LOANWORDS; end++) {
    const start = [...splits.keys()].find(
      (at) => end - at >= 3 && end - at < run.length && run[at] !== "ー" && isWord(run.slice(at, end)),
    );
    if (start !== undefined) splits.set(end, [...splits.get(start)!, run.slice(start, end)]);
  }
  return splits.get(run.length) ?? [run];
}

const segments = remembered((run) => [
  ...(segmenter ??= new Intl.Segmenter("ja", { granularity: "word" })).segment(run),
]);

function isGrammar(kana: string): boolean {
  const reached = new Set([0]);
  for (const start of reached) {
    for (let end = start + 1; end <= Math.min(kana.length, start + LONGEST_MORPHEME); end++) {
      if (grammar.has(kana.slice(start, end))) reached.add(end);
    }
  }
  return reached.has(kana.length);
}

export function isJapanesePredicate(sentence: string, { end }: Span): boolean {
  return /^(?:さ[れせ]|でき|かっ|な(?![どらのん])|(?![はがをにでもとのへやかだなさよね])[ぁ-ゖ])/.test(
    sentence.slice(end, end + 2),
  );
}

export function japaneseRole(sentence: string, { end }: Span): string | undefined {
  const rest = sentence.slice(end, end + 12).replace(/^ ?(?:さん|くん|君|ちゃん|氏|様|たち)?/, "");
  return ROLES.find(([, particle]) => particle.test(rest))?.[0];
}

export const isJapanesePast = (predicate: string): boolean =>
  /た(?![いくめちらり]|し[まて]|だ[いきくけ])|[一-鿿]んだ|[泳急脱稼防騒注繋]いだ/.test(predicate);
