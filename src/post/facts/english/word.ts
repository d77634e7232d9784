import { sliceOf, type Span } from "../../../base/edits.ts";
import { dictionaryOf } from "../dictionary.ts";
import { remembered } from "../remembered.ts";
import type { Term } from "../term.ts";
import { groupsOf, Vocabulary, wordsOf } from "../vocabulary.ts";
import entries from "./dictionary.json" with { type: "json" };
import { FUNCTION_WORDS, IRREGULAR_FORMS, WORD_LISTS } from "./lists.ts";
import { THESAURUS } from "./thesaurus.ts";

const lookUp = dictionaryOf(entries);
export const vocabulary = new Vocabulary(WORD_LISTS, THESAURUS, lookUp);
const functionWords: ReadonlySet<string> = new Set(wordsOf(FUNCTION_WORDS));
const irregular = new Map(groupsOf(IRREGULAR_FORMS).flatMap((forms) => forms.map((form) => [form, forms[0]!])));

type Suffixes = readonly (readonly [suffix: RegExp, ...stemEndings: string[]])[];

const INFLECTIONS: Suffixes = [
  [/(?<=..)i(?:es|ed)$/, "y"],
  [/(?<=..[^s])s$/, ""],
  [/(?<=.(?:[sxzo]|[cs]h))es$/, ""],
  [/(?<=..)(?:ed|ing)$/, "", "e"],
  [/(?<=.([b-z]))\1(?:ed|ing)$/, ""],
  [/(?<=...)men$/, "man"],
  [/(?<=...)is(?:e|es|ed|ing)$/, "ize"],
];
const DERIVATIONS: Suffixes = [
  [/(?<=..)ily$/, "y"],
  [/(?<=..[bp])ly$/, "le"],
  [/(?<=...)ful(?:ly)?$/, ""],
  [/(?<=....)(?:ly|ally|ments?|ness|ance|ence|al|ure)$/, "", "e"],
  [/(?<=....)(?:ations?|ions?)$/, "", "e", "ate"],
  [/(?<=...)ications?$/, "y"],
  [/(?<=...)isation$/, "ize"],
];
const PREPOSITION =
  /\b(from|to|into|than|by|for|with|over|of|in|on|at|against) (?:(?:the|an?|my|our|your|his|her|their|its|this|that|about|around) ){0,2}$/i;
const ROLE_NAMES: Readonly<Record<string, string>> = { into: "to", by: "agent" };

function stemsOf(word: string, suffixes: Suffixes): string[] {
  return suffixes
    .flatMap(([suffix, ...endings]) => (suffix.test(word) ? endings.map((ending) => word.replace(suffix, ending)) : []))
    .filter((stem) => stem.length > 2);
}

const inflectedFrom = (word: string) => [
  ...new Set([word, irregular.get(word) ?? word, ...stemsOf(word, INFLECTIONS)]),
];

/** The word itself and the stems that it may be made from. */
export const englishForms = (word: string): string[] => [...inflectedFrom(word), ...stemsOf(word, DERIVATIONS)];

const described = remembered((word) => vocabulary.describe(inflectedFrom(word), stemsOf(word, DERIVATIONS)));

export function englishWord(sentence: string, span: Span): Term[] {
  const before = sentence.slice(Math.max(0, span.start - 3), span.start);
  const written = sliceOf(sentence, span).replace(/'(?:s|d|m|re|ve)$/i, "");
  const word = written.toLowerCase();
  if (before.endsWith("'") && /^(?:s|d|m|re|ve)$/.test(word)) return [];
  const isFirst = span.start === 0 || /[.:!?|] $|[("]$/.test(before);
  const isName = /\p{Lu}/u.test(isFirst ? written.slice(1) : written);
  if (functionWords.has(word) && (!isName || /^[A-Z][a-z]+$/.test(written))) return [];
  if (!isName) return [{ start: span.start, end: span.end, ...described(word) }];
  return [{ ...span, kind: "name", keys: [written.replace(/(?<=[A-Z]{2})s$/, "").toLowerCase()], weight: "firm" }];
}

/** A verb, adjective or adverb. */
export function isEnglishPredicate({ keys }: Term): boolean {
  return /..ed$/.test(keys[0]!) || keys.some((key) => lookUp(key)?.tags.includes("v"));
}

export function englishRole(sentence: string, { start }: Span): string {
  const preposition = PREPOSITION.exec(sentence.slice(Math.max(0, start - 30), start))?.[1]?.toLowerCase();
  return preposition ? (ROLE_NAMES[preposition] ?? preposition) : "bare";
}
