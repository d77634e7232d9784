import type { Term } from "./term.ts";

export interface WordLists {
  /** Words too general to carry a claim of their own. */
  readonly light: string;
  /** Words that wordy prose pads itself with. */
  readonly filler: string;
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
  private readonly filler: ReadonlySet<string>;
  private readonly senses = new Map<string, string[]>();
  private readonly opposites = new Map<string, string[]>();

  constructor({ light, filler, synonyms, opposites }: WordLists) {
    this.light = new Set(wordsOf(light));
    this.filler = new Set(wordsOf(filler));
    const note = (notes: Map<string, string[]>, group: readonly string[], sense: readonly string[]) => {
      for (const word of group) notes.set(word, [...(notes.get(word) ?? []), `≈${sense[0]}`]);
    };
    for (const group of groupsOf(synonyms)) note(this.senses, group, group);
    groupsOf(opposites).forEach((end, index, ends) => {
      note(this.senses, end, end);
      note(this.opposites, end, ends[index % 2 === 0 ? index + 1 : index - 1]!);
    });
  }

  has(word: string): boolean {
    return this.senses.has(word) || this.light.has(word) || this.filler.has(word);
  }

  /** `forms` are the dictionary forms that one written word may have; `roots` the words it may be derived from. */
  describe(
    forms: readonly string[],
    roots: readonly string[] = [],
  ): Pick<Term, "kind" | "keys" | "weight" | "opposites"> {
    const all = [...forms, ...roots];
    const isIn = (list: ReadonlySet<string>) => forms.some((form) => list.has(form));
    const opposites = all.flatMap((form) => this.opposites.get(form) ?? []);
    return {
      kind: opposites.length > 0 ? "direction" : "word",
      keys: [...all, ...all.flatMap((form) => this.senses.get(form) ?? [])],
      weight: isIn(this.light) ? "free" : isIn(this.filler) ? "filler" : "firm",
      opposites,
    };
  }
}
