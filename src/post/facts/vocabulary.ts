import type { Term } from "./term.ts";

export interface WordLists {
  /** Words too general to carry a claim of their own. */
  readonly light: string;
  /** Groups of words that can stand for each other, separated by commas or lines. */
  readonly synonyms: string;
  /** One scale a line: the words for one end, a slash, and those for the other. */
  readonly opposites: string;
}

export const wordsOf = (list: string): string[] => list.split(/\s+/).filter(Boolean);
export const groupsOf = (list: string): string[][] =>
  list
    .split(/[,/\n]/)
    .map(wordsOf)
    .filter((group) => group.length > 0);

/** What a language's word lists say about a word. */
export class Vocabulary {
  private readonly light: ReadonlySet<string>;
  private readonly directions: ReadonlySet<string>;
  private readonly senses = new Map<string, string[]>();

  constructor({ light, synonyms, opposites }: WordLists) {
    this.light = new Set(wordsOf(light));
    this.directions = new Set(groupsOf(opposites).flat());
    for (const group of [...groupsOf(synonyms), ...groupsOf(opposites)]) {
      for (const word of group) this.senses.set(word, [...(this.senses.get(word) ?? []), `≈${group[0]}`]);
    }
  }

  has(word: string): boolean {
    return this.senses.has(word) || this.light.has(word);
  }

  /** `forms` are the dictionary forms that one written word may have. */
  describe(forms: readonly string[]): Pick<Term, "kind" | "keys" | "weight"> {
    const isDirection = forms.some((form) => this.directions.has(form));
    return {
      kind: isDirection ? "direction" : "word",
      keys: [...forms, ...forms.flatMap((form) => this.senses.get(form) ?? [])],
      weight: forms.some((form) => this.light.has(form)) ? "free" : "firm",
    };
  }
}
