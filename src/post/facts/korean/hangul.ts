import { remembered } from "../remembered.ts";

const FINALS = "ㄱㄲㄳㄴㄵㄶㄷㄹㄺㄻㄼㄽㄾㄿㅀㅁㅂㅄㅅㅆㅇㅈㅊㅋㅌㅍㅎ";
const INITIALS = "ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎ";

/** Letter by letter. A consonant written alone, as in `ㅂ니다`, closes the syllable before it. */
export function toJamo(text: string): string {
  return text.normalize("NFD").replace(/[ㄱ-ㅎ]/g, (letter) => String.fromCharCode(0x11a8 + FINALS.indexOf(letter)));
}

/** A character class of every syllable that ends in the consonant. */
export function closedBy(consonant: string): string {
  const first = 0xac01 + FINALS.indexOf(consonant);
  return `[${Array.from({ length: 399 }, (_, index) => String.fromCharCode(first + index * 28)).join("")}]`;
}

const SAME_SOUND: readonly (readonly [RegExp, string])[] = [
  [/[\u1162\u1164\u1168]/g, "\u1166"], // ㅐ ㅒ ㅖ as ㅔ
  [/[\u116b\u1170]/g, "\u116c"], // ㅙ ㅞ as ㅚ
  [/\u1174/g, "\u1175"], // ㅢ as ㅣ
];
const PLAIN: Readonly<Record<string, string>> = {
  ㄲ: "ㄱ",
  ㄸ: "ㄷ",
  ㅃ: "ㅂ",
  ㅆ: "ㅅ",
  ㅉ: "ㅈ",
  ㄶ: "ㄴ",
  ㅀ: "ㄹ",
  ㅄ: "ㅂ",
  ㄺ: "ㄱ",
  ㄻ: "ㅁ",
  ㄼ: "ㄹ",
  ㄵ: "ㄴ",
};

/** Equal for spellings that are said alike, which is how most Korean words come to be misspelled. */
export const soundOf = remembered((text) => {
  const jamo = SAME_SOUND.reduce((result, [from, to]) => result.replace(from, to), toJamo(text));
  return jamo.replace(/[\u1100-\u1112\u11a8-\u11c2]/g, (letter, index: number) => {
    const code = letter.charCodeAt(0);
    const consonant = code < 0x11a8 ? INITIALS[code - 0x1100]! : FINALS[code - 0x11a8]!;
    if (code === 0x110b) return "";
    return index === 0 ? consonant : (PLAIN[consonant] ?? consonant);
  });
});
