import { LITERAL } from "../../../post/facts/term.ts";
import type { Group } from "../align.ts";
import { literalKey, type Statement } from "../statements.ts";

/** Where a space tells two numbers apart, or makes or unmakes a negation or a hedge. */
const TELLING_SPACE =
  /(?<=\d[.,:-]?) (?=[.,:-]?\d)|(?<=-) (?=\d)|(?<=잘) (?=못)|(?<=\bnot) (?=abl|ice|ed?\b)|(?<=\bno) (?=w|t)|(?<=\bnow) (?=here)|(?<=\ba) (?=typical|synchronous|symmetric)|(?<=\bin) (?=(?:secure|valid|active|complete|correct)\b)/gi;

/** Whether the two sides differ in nothing but spaces and the style of their punctuation. */
export function isOnlyRespaced({ before, after }: Group): boolean {
  return lettersOf(before) === lettersOf(after);
}

function lettersOf(side: readonly Statement[]): string {
  const literals = side.flatMap(({ literals }) => literals.map(literalKey));
  let next = 0;
  return side
    .map(({ text }) => text)
    .join(" ")
    .replaceAll("。", ". ")
    .replaceAll("、", ", ")
    .replace(/(?<=\d[.,]) (?=\d)/g, "\0")
    .replace(TELLING_SPACE, "\0")
    .replaceAll(" ", "")
    .replace(/(?<=[ァ-ヺー])・(?=[ァ-ヺ])|(?<=[ぁ-ゖ]),/g, "")
    .replace(/--|[–—―]/g, "—")
    .replaceAll(LITERAL, () => `\0${literals[next++]}\0`);
}

const CJK = /[가-힣ぁ-ヿ一-鿿]/;
const GAP = /(?<=\S) ?(?=\S)/g;

/** Spaces Korean and Japanese as the other side does, wherever it has the same letters around the gap. */
export function adoptSpacing(_: string, other: string): (text: string) => string {
  const around = (text: string, at: number) =>
    text
      .slice(Math.max(0, at - 4), at)
      .replaceAll(" ", "")
      .slice(-2) +
    "|" +
    text
      .slice(at, at + 4)
      .replaceAll(" ", "")
      .slice(0, 2);
  const gaps = new Map<string, string | undefined>();
  for (const line of other.split("\n").filter((line) => CJK.test(line))) {
    for (const { 0: gap, index } of line.matchAll(GAP)) {
      const key = around(line, index);
      gaps.set(key, gaps.has(key) && gaps.get(key) !== gap ? undefined : gap);
    }
  }
  if (gaps.size === 0) return (text) => text;
  return (text) =>
    text.replace(GAP, (gap, at: number) => {
      const sides = text[at - 1]! + text[at + gap.length]!;
      return CJK.test(sides) && sides !== "잘못" ? (gaps.get(around(text, at)) ?? gap) : gap;
    });
}
