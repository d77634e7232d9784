import type { Group } from "./align.ts";
import { changed, type Change } from "./change.ts";
import type { Statement } from "./statements.ts";

/** Punctuation where no writer puts it: in heaps, alone between spaces, at the start, or inside a word. */
const STRAY =
  /(?!\.\.\.|[!?]{2}|\.[,:])[,;:!?.~。、-][,;:!?.~]| i |(?:^| )[,;:!?.](?![\w.])|^[,;:!?)-]|[a-z][,;:!?](?=[A-Za-z])|\([,;:!?.)]|~/g;

/** Punctuation is free to change, so this is what keeps a model's random marks out. */
export function strayPunctuation({ before, after }: Group): Change[] {
  const [old, now] = [textOf(before), textOf(after)];
  const isWorse = strays(now) > strays(old) || unpaired(now) > unpaired(old);
  return isWorse ? [changed("symbol", old, now)] : [];
}

const textOf = (statements: readonly Statement[]) => statements.map(({ text }) => text).join(" ");
const count = (text: string, pattern: RegExp) => text.match(pattern)?.length ?? 0;
const strays = (text: string) =>
  count(
    text
      .replace(/\.{3,}。?|[・·]{2,}。?/g, "…")
      .replace(/ ?-- ?/g, "—")
      .replace(/(?<=\d[^ ]{0,3} ?)~(?= ?\d)/g, "-"),
    STRAY,
  );
const unpaired = (text: string) =>
  Math.abs(count(text, /\(/g) - count(text, /\)/g)) + count(text, /["“”]|(?<![a-z])'|(?<!s)'(?![a-z])/gi);
