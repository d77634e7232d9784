import type { Span } from "../base/edits.ts";
import { hasKoreanOrJapaneseText } from "./language.ts";
import { narrationOf } from "./narration.ts";
import type { Post } from "./post.ts";
import { sentenceSpans } from "./sentences.ts";

export const SPEECH_LEVELS = { ko: ["haeyo", "hamnida", "plain"], ja: ["desumasu", "dearu"] } as const;
export type SpeechLevel = (typeof SPEECH_LEVELS)["ko" | "ja"][number];

/** `polite` is an ending such as ~죠, ~는데요 or ~까요, which is at home in both polite levels of Korean. */
export type Ending = SpeechLevel | "polite";

export interface Sentence extends Span {
  readonly ending: Ending;
}

export const languageOfEnding = (ending: Ending): "ko" | "ja" =>
  ending === "desumasu" || ending === "dearu" ? "ja" : "ko";

export const fits = (ending: Ending, level: SpeechLevel): boolean =>
  ending === level || (ending === "polite" && (level === "haeyo" || level === "hamnida"));

const MIN_SENTENCES = 3;
const MIN_SHARE = 0.75;

/** The level that the post clearly keeps to. A post that mixes freely, or says too little, has none. */
export function speechLevelOf(post: Post): SpeechLevel | undefined {
  return prevailingLevel(levelledSentencesOf(post));
}

export function prevailingLevel(sentences: readonly Sentence[]): SpeechLevel | undefined {
  const count = (wanted: Ending) => sentences.filter(({ ending }) => ending === wanted).length;
  const polite = count("polite");
  return [...SPEECH_LEVELS.ko, ...SPEECH_LEVELS.ja].find((level) => {
    const own = count(level);
    const shared = fits("polite", level) ? polite : 0;
    const rival = shared > 0 ? count(level === "haeyo" ? "hamnida" : "haeyo") : 0;
    // Shared endings show that a post is polite, but not which of the two levels it is in.
    const isAhead = own >= MIN_SHARE * (own + rival) || (level === "haeyo" && own > 1 && rival === 1);
    return own > 0 && isAhead && own + shared >= Math.max(MIN_SENTENCES, MIN_SHARE * sentences.length);
  });
}

/** The author's own sentences whose ending shows a level. */
export function levelledSentencesOf(post: Post): readonly Sentence[] {
  return post.derive(findSentences);
}

function findSentences(post: Post): Sentence[] {
  if (!hasKoreanOrJapaneseText(post)) return [];
  const { source, comments } = post.body;
  return narrationOf(post).flatMap(({ start, end, inserts }) => {
    let text = "";
    for (const insert of inserts) text += source.slice(start + text.length, insert.start) + filler(insert);
    text += source.slice(start + text.length, end);
    return sentencesIn(text, start).filter((sentence) => !comments.has(sentence.end - 1));
  });
}

const filler = ({ start, end }: Span) => "x".repeat(end - start);
const QUOTED =
  /"[^"]{0,400}"|“[^“”]{0,400}”|‘[^‘’]{0,400}’|(?<![A-Za-z])'[^'\n]{0,200}'|「[^「」]{0,400}」|『[^『』]{0,400}』/g;
const REMARK = /\([^()]{0,400}\)|（[^（）]{0,400}）|\[\^[^\][]{1,40}\]|<\/?[a-z][^<>]{0,200}>/g;
/** A list item, note or line of dialogue that Markdown takes for running text. */
const LIST_LIKE = /^\s*(?:[-–—•·・※→▶►▲△✔✅①-⑳ㄴ|:]|\\[-*]|\d{1,2}\\?[.)]\s|[QA]\d?[.:])/;

/** The same for one paragraph of plain text, which starts at `offset`. */
export function sentencesIn(paragraph: string, offset = 0): Sentence[] {
  const text = paragraph
    .replace(QUOTED, (quoted) => "x".repeat(quoted.length))
    .replace(REMARK, (remark) => " ".repeat(remark.length));
  const sentences: Sentence[] = [];
  // Many authors end a sentence with a line break alone.
  for (const { 0: line, index } of text.matchAll(/.+/g)) {
    if (LIST_LIKE.test(line)) continue;
    for (const { start, end } of sentenceSpans(line)) {
      const ending = endingOf(line.slice(Math.max(start, end - 60), end));
      if (ending) sentences.push({ start: offset + index + start, end: offset + index + end, ending });
    }
  }
  return sentences;
}

/** Set phrases keep their form whatever the level around them. */
const GREETING =
  /(?:안녕하세요|글쎄요|(?:수고|고생)하셨(?:습니다|어요)|안녕하십니까|(?:감사|죄송|환영|축하|사랑)(?:합|드립)니다|(?:고맙|반갑)습니다|(?:바랍|부탁드립)니다|ございま(?:す|した)|(?:願い|いた)します|すみません|ありがとう|おめでとう|さようなら|おはよう)$/;

/** The level that a sentence's last word shows. Fragments, greetings and thinking aloud show none. */
export function endingOf(sentence: string): Ending | undefined {
  const text = sentence.normalize("NFC");
  let end = text.length;
  while (end > 0 && !/[\w가-힣\u3041-\u30ff\u4e00-\u9fff]/.test(text[end - 1] === "_" ? "" : text[end - 1]!)) end--;
  const words = text.slice(Math.max(0, end - 16), end).replace(/[*_]/g, "");
  const mark = text.slice(end).replace(/[*_\s]/g, "");
  if (/^[,，、]/.test(mark) || GREETING.test(words)) return undefined;
  // A plain form without a full stop is a label, an outburst or a thought, which polite prose has too.
  const isStatement = /^[.。．](?![.。．])/.test(mark);
  return /[가-힣]$/.test(words) ? koreanEnding(words, mark, isStatement) : japaneseEnding(words, isStatement);
}

const NOUN_IN_DA =
  /(?:^|[^가-힣])(?:다|판다|혼다|소다|보다)$|(?:바다|캐나다|람다|젠다|사이다|베란다|플로리다|우간다|르완다|마다)$/;
const NOUN_IN_YO = /(?:개요|[중대]가요|대중 ?가요|참치마요)$/;
const SHARED_ENDING = /(?:죠|(?:[지네데까나가군든고구세셔게래걸서만면는은도]|잖아|더라)요)$/;
/** ㅏ ㅐ ㅓ ㅔ ㅕ ㅖ ㅘ ㅙ ㅝ: the vowels that a verb has before 요. Nouns such as 필요 and 수요 have others. */
const VERB_VOWELS = [0, 1, 4, 5, 6, 7, 9, 10, 14];
const FINAL_B = 17;

function koreanEnding(words: string, mark: string, isStatement: boolean): Ending | undefined {
  const syllableAt = (index: number) => (words.at(index)?.charCodeAt(0) ?? 0) - 0xac00;
  if (/[가-힣](?:니[다까]|시다)$/.test(words) && syllableAt(-3) % 28 === FINAL_B)
    return words.endsWith("니다") ? "hamnida" : "polite";
  if (words.endsWith("십시오") || (SHARED_ENDING.test(words) && !NOUN_IN_YO.test(words))) return "polite";
  if (/[가-힣]요$/.test(words)) {
    const isVerb = syllableAt(-2) % 28 === 0 && VERB_VOWELS.includes(Math.floor(syllableAt(-2) / 28) % 21);
    return !isVerb || NOUN_IN_YO.test(words) ? undefined : mark.includes("?") ? "polite" : "haeyo";
  }
  const isVerb = !NOUN_IN_DA.test(words) || /[A-Za-z\d]다$|[가나까] 보다$/.test(words);
  return isStatement && words.endsWith("다") && isVerb ? "plain" : undefined;
}

const DESUMASU = /(?:です|ます|ました|でした|ません|でしょう|ましょう|ください|下さい)(?:か|[かよ]?ねぇ?|よ)?$/;
const DEARU =
  /(?:だ|[っしいれえきけせてでめりみびちじべげ見来出得]た|ろう|[なした良多高]い|[よい]い|る|[\u4e00-\u9fff][うくぐすぶむ]|[いな]う|[いお]く)$/;
const NOT_A_VERB =
  /(?:^|[、はも])(?:ただ|まだ|からだ|あした)$|(?:しばらく|おそらく|[数多近全]く|おしまい|くらい|みたい)$/;

function japaneseEnding(words: string, isStatement: boolean): Ending | undefined {
  if (DESUMASU.test(words)) return "desumasu";
  return isStatement && DEARU.test(words) && !NOT_A_VERB.test(words) ? "dearu" : undefined;
}
