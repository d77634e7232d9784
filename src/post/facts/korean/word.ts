import { sliceOf, type Span } from "../../../base/edits.ts";
import { remembered } from "../remembered.ts";
import type { Term } from "../term.ts";
import { Vocabulary, wordsOf } from "../vocabulary.ts";
import { AUXILIARIES, ENDINGS, NOUN_VERBS, PARTICLES } from "./grammar.ts";
import { closedBy, soundOf, toJamo } from "./hangul.ts";
import { LOOKALIKES, WORD_LISTS } from "./lists.ts";
import { THESAURUS } from "./thesaurus.ts";

export const vocabulary = new Vocabulary(WORD_LISTS, THESAURUS);
const lookalikes = new Set(wordsOf(LOOKALIKES));
const particles = wordsOf(PARTICLES);
const endings = wordsOf(ENDINGS).map(toJamo);
const nounVerbs = wordsOf(NOUN_VERBS);
const auxiliaries = wordsOf(AUXILIARIES).map(toJamo);
const prefinals = wordsOf("으 시 겠").map(toJamo);
const copulaEndings = wordsOf("다 예요 에요 였다 였어요 였습니다 였고 였는데 라서 라고 라는 죠 야 고 지만 네요 며");
const pastMark = [toJamo("ㅆ")];

const LONGEST_WORD = 24;
const VOWEL_END = /[\u1161-\u1175]$/;
const vowel = (syllable: string) => toJamo(syllable).slice(1);
/** The end of an `-아/어` form, and the stem ends that it can come from. */
const CONTRACTIONS: readonly (readonly [string, ...string[]])[] = [
  ...["아", "어", "여"].map((ending) => [toJamo(ending), ""] as const),
  [toJamo("해"), toJamo("하")],
  [toJamo("워"), toJamo("ㅂ")],
  [toJamo("와"), toJamo("ㅂ")],
  ...["아", "어"].map((ending) => [toJamo(`ㄹ${ending}`), toJamo("ㄷ")] as const),
  [toJamo("ㄹ라"), toJamo("르")],
  [toJamo("ㄹ러"), toJamo("르")],
  [vowel("와"), vowel("오")],
  [vowel("워"), vowel("우")],
  [vowel("여"), vowel("이")],
  [vowel("왜"), vowel("외")],
  [vowel("어"), vowel("어"), vowel("으")],
  [vowel("아"), vowel("아")],
  ...["빠 쁘", "파 프"].map((forms) => wordsOf(forms).map(toJamo) as [string, string]),
  [vowel("애"), vowel("애"), vowel("아") + toJamo("ㅎ"), vowel("어") + toJamo("ㅎ")],
];
const ROLES = Object.entries({
  agent: /에 ?의(?:해서?|하여)$/,
  from: /(?:부터|에게서|한테서)[는도]?$/,
  than: /보다[는도]?$/,
  at: /에서[는도]?$/,
  recipient: /(?:에게|한테)[는도]?$/,
  to: /(?:까지|로|에)[는도]?$/,
  of: /의$/,
  object: /[을를]$/,
  subject: /(?:[이가은는]|께서)$/,
});
const VERB_FOLLOWER = /^(?:[가-힣]| [것거겁게수때듯줄적뒤후다예계필경만지])/;
const PAST = new RegExp(`(?![있겠])${closedBy("ㅆ")}|던|더[라군]`);

const without = (text: string, suffixes: readonly string[]) =>
  suffixes.flatMap((suffix) => (text.endsWith(suffix) ? [text.slice(0, -suffix.length)] : []));
const uncontracted = (jamo: string) =>
  CONTRACTIONS.flatMap(([end, ...stems]) => without(jamo, [end]).flatMap((head) => stems.map((stem) => head + stem)));

/** Every stem that the word could be a conjugation of. There is no dictionary to say which one is. */
function verbStems(word: string): string[] {
  const jamo = toJamo(word);
  const stems = new Set([jamo]);
  for (const ending of ["", ...endings]) {
    if (!jamo.endsWith(ending)) continue;
    const head = jamo.slice(0, jamo.length - ending.length);
    stems.add(head);
    if (/^(?:|요|서.?|도|야|라)$/.test(ending.normalize())) for (const stem of uncontracted(head)) stems.add(stem);
    // ㄹ drops before ㄴ, ㅂ and ㅅ, and merges with another ㄹ.
    if (VOWEL_END.test(head) && /^[\u1102\u1109\u11ab\u11af\u11b8]/.test(ending)) stems.add(head + toJamo("ㄹ"));
    if (head.endsWith(toJamo("우"))) stems.add(head.slice(0, -2) + toJamo("ㅂ"));
  }
  for (const stem of stems) {
    const past = without(stem, pastMark).flatMap(uncontracted);
    for (const inner of [...past, ...without(stem, prefinals)]) stems.add(inner);
    for (const head of without(stem, auxiliaries)) {
      if (head.length > 2) for (const inner of uncontracted(head)) stems.add(inner);
    }
  }
  return [...stems].map((stem) => stem.normalize());
}

/** The word without its particles, or without the 하다, 되다 or 이다 that makes a verb of it. */
function nounStems(word: string, verbs: readonly string[]): string[] {
  const stems = new Set([word, ...verbs.flatMap((stem) => without(stem, nounVerbs))]);
  for (const stem of without(word, ["히", "스레", "당"])) if (stem.length > 1) stems.add(stem);
  // After a vowel, 이다 loses its stem.
  for (const stem of without(word, copulaEndings)) {
    if (stem.length > 1 || word.length > 2) stems.add(stem);
  }
  for (const stem of stems) {
    for (const particle of particles) {
      for (const head of without(stem, [particle])) if (head.length !== 1 || fits(head, particle)) stems.add(head);
    }
  }
  return [...stems];
}

/** Keeps 사과 and 사이 from both being read as 사 with a particle. */
function fits(syllable: string, particle: string): boolean {
  const isOpen = VOWEL_END.test(toJamo(syllable));
  return !/^[적상간님씨나요란론든]$/.test(particle) && !(isOpen ? /^[이은을과으]/ : /^[가는를와랑]/).test(particle);
}

/** Dictionary forms: nouns as they are, verbs with 다. An empty one means that the word may be all ending. */
export const koreanForms = remembered((word): readonly string[] => {
  if (word.length > LONGEST_WORD) return [word];
  const verbs = verbStems(word);
  return [...new Set([...nounStems(word, verbs), ...verbs.map((stem) => stem && `${stem}다`)])];
});

/** What follows a person's name. */
export const TITLE =
  " (?:씨|님|군|양|기자|[팀부과차사실회원]장|대표|교수|선생|박사|작가|감독|선수|매니저|대리)(?:님|[은는이가을를의도와과께에]|(?![가-힣]))";
const NAME = new RegExp(`^[가-힣]{1,2}[^ 의는한을를에]${TITLE}`);

export function koreanWord(sentence: string, span: Span): Term[] {
  const word = sliceOf(sentence, span);
  if (NAME.test(sentence.slice(span.start, span.end + 6)))
    return [{ ...span, kind: "name", keys: [word], weight: "firm" }];
  const forms = koreanForms(word);
  const isAttached = /[^\s(]/.test(sentence.charAt(span.start - 1));
  if (isAttached && forms.includes("")) return [];
  // Alone, 물 and 문 are nouns far more often than two forms of one verb. Before 것, 수 or an ending they are verbs.
  const isNoun = word.length === 1 && !VERB_FOLLOWER.test(sentence.slice(span.end, span.end + 3));
  const stems = forms.filter((form) => form && (!isNoun || form.startsWith(word) || vocabulary.has(form)));
  const meant = stems.filter((stem) => lookalikes.has(stem));
  const { kind, keys, weight, opposites } = vocabulary.describe(meant.length > 0 ? meant : stems);
  const isShort = /^.[은는을를이가]$/.test(word);
  const sounds = isShort ? [] : stems.filter((stem) => stem.length > 1).map((stem) => soundOf(stem));
  return [{ start: span.start, end: span.end, kind, keys: [...keys, ...sounds], weight, opposites }];
}

const PREDICATE_END = /(?:[다요죠며게던]|..[고면서]|지만|[는은한]데|니까|도록|[하되][는고면여기지]|.[한할된될해했됐])$/;

/** A verb or adjective, by its ending or by the bound noun that follows. */
export function isKoreanPredicate(sentence: string, span: Span): boolean {
  const word = sliceOf(sentence, span);
  const isNamed = /(?:[이입였예][가-힣]{0,3}|보다|마다|에게|에서)$/.test(word);
  return !isNamed && (PREDICATE_END.test(word) || /^ (?:수|것|때|거)/.test(sentence.slice(span.end, span.end + 2)));
}

export function koreanRole(sentence: string, { start, end }: Span): string | undefined {
  const rest = /^\)?[가-힣]{0,6}(?: 의(?:해서?|하여))?/.exec(sentence.slice(end, end + 12))![0];
  const word = sentence.slice(start, end) + rest;
  return ROLES.find(([, particle]) => particle.test(word.slice(-8)))?.[0];
}

export const isKoreanPast = (predicate: string): boolean => PAST.test(predicate);
