import { PARTICLES } from "../../post/facts/korean/grammar.ts";

const RUN =
  /[가-힣]+|[\u4e00-\u9fff々]+|[\u30a1-\u30faー]+|[\u3041-\u3096]+|[a-z\d\u00e0-\u024f\u0370-\u04ff]+(?:\+\+|#)?/g;
const LONGEST_WORD = 40;

/** Runs of one script, folded. Japanese has no spaces, but changes script at most word boundaries. */
export const runsIn = (text: string): string[] => text.normalize("NFKC").toLowerCase().match(RUN) ?? [];

/** The words to search by: without Korean particles and verb endings, Japanese particles, or English inflection. */
export function wordsIn(text: string): string[] {
  return runsIn(text).flatMap((run) => {
    const word = run.slice(0, LONGEST_WORD);
    if (word >= "가") return koreanStems(word);
    if (word < "\u3041") return englishStem(word);
    return word < "\u30a1" && word.length < 3 ? [] : word.replace(/(?<=..)ー$/, "");
  });
}

/** A word's pairs of characters, so that it is found inside compounds. Spaced scripts keep whole words. */
export function termsOf(word: string): string[] {
  if (word < "\u3041" || word.length < 3) return [word];
  return Array.from({ length: word.length - 1 }, (_, index) => word.slice(index, index + 2));
}

let particles: RegExp | undefined;
const VERB_ENDING = /(?<=..)(?:[하해했합되돼됐됩입였][가-힣]{0,5}|[한할함된될]|한다|된다|이다|이에요|예요)$/;

function koreanStems(word: string): string[] {
  particles ??= new RegExp(`(?<=.)(?:${PARTICLES.trim().split(/\s+/).join("|")}){1,2}$`);
  const stem = word.replace(VERB_ENDING, "").replace(particles, "");
  // 차를 is 차 with a particle, and 마을 is a word: without a dictionary, both readings are kept.
  return stem.length === 1 && word.length > 1 ? [stem, word.slice(0, 2)] : [stem];
}

function englishStem(word: string): string {
  if (word.length < 4) return word;
  const stem = word.replace(/ies$/, "y").replace(/(?<![su])s$/, "");
  return stem.replace(/(?<=...)(?:ing|ed|e)$/, "").replace(/(?<=..)([bgmnpt])\1$/, "$1");
}

/** FNV-1a. Numbers take far less room than the texts that they stand for. */
export function hashOf(text: string, seed = 0x811c9dc5): number {
  let hash = seed;
  for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return hash;
}
