import { proseOf } from "./counts.ts";
import type { Post } from "./post.ts";

export type Language = "ko" | "ja" | "zh" | "en";

/** Whether there is any Hangul, composed or not, or any hiragana. Cheap enough to ask of every post. */
export const hasKoreanOrJapanese = (text: string): boolean => /[\u1100-\u11ff\u3041-\u3096\uac00-\ud7a3]/.test(text);

export const hasKoreanOrJapaneseText = (post: Post): boolean => post.derive(findKoreanOrJapanese);
const findKoreanOrJapanese = (post: Post) => hasKoreanOrJapanese(post.text);

/** The language of most of the prose. Nothing for any other language, or for too little text to tell. */
export function languageOf(post: Post): Language | undefined {
  return post.derive(findLanguage);
}

const findLanguage = (post: Post) => languageOfText(proseOf(post).join(" "));

const SAMPLE = 20_000;
/** A syllable or ideograph says about as much as this many Latin letters. */
const CJK_WEIGHT = 4;
const ENGLISH_WORD = /\b(?:the|and|of|to|is|are|was|that|this|with|for|it|you|we|I|my)\b/gi;

/** `text` is prose in composed form. */
export function languageOfText(text: string): Language | undefined {
  const sample = text.slice(0, SAMPLE);
  const count = (pattern: RegExp) => sample.length - sample.replace(pattern, "").length;
  const hangul = count(/[가-힣]+/g);
  const kana = count(/[\u3041-\u30ff]+/g);
  const han = count(/[\u4e00-\u9fff]+/g);
  const latin = count(/[A-Za-z]+/g);
  const isEnglish = count(ENGLISH_WORD) > latin / 25;
  // Latin letters that make no English sentences are mostly names and identifiers, so they count for less.
  if ((hangul + kana + han) * CJK_WEIGHT * (isEnglish ? 1 : 3) <= latin) return isEnglish ? "en" : undefined;
  if (hangul > kana && hangul * 2 > han) return "ko";
  return kana * 5 > han ? "ja" : "zh";
}
