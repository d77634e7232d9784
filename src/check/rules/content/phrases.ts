import type { Span } from "../../../base/edits.ts";
import { spanOfMatch } from "../../rule.ts";

/** A search for phrases that also finds them in decomposed text. Syllables must not be in a character class. */
export function phraseFinder(...alternatives: RegExp[]): (text: string) => Span[] {
  let pattern: RegExp | undefined;
  return (text) => {
    if (!pattern) {
      const source = alternatives.map((alternative) => alternative.source).join("|");
      const eitherForm = (letter: string) =>
        letter === letter.normalize("NFD") ? letter : `(?:${letter}|${letter.normalize("NFD")})`;
      pattern = new RegExp(source.replace(/[가-힣\u3041-\u30ff]/g, eitherForm), "g");
    }
    return text.search(pattern) < 0 ? [] : [...text.matchAll(pattern)].map((match) => spanOfMatch(match));
  };
}
