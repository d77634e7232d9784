import { addTo } from "../../base/multimap.ts";
import type { Entry } from "./dictionary.ts";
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

/** Looser knowledge than `WordLists`, asked only about the words that an edit took out or brought in. */
export interface Thesaurus {
  /** Words that say little by themselves, so that rewording brings them in and takes them out. */
  readonly general: string;
  /** Groups of words that are close in one of their senses. */
  readonly related: string;
  /** Pairs of groups, with a slash between them, that never reword each other. The second departs from the first. */
  readonly contraries: string;
}

export const wordsOf = (list: string): string[] => list.split(/\s+/).filter(Boolean);
export const groupsOf = (list: string): string[][] =>
  list
    .split(/[,/\n]/)
    .map(wordsOf)
    .filter((group) => group.length > 0);

export interface Meaning extends Omit<Entry, "tags"> {
  readonly isGeneral: boolean;
  /** Whether it takes a side, as "skip" and "rise" do. */
  readonly isPolar: boolean;
}

const asId = (sense: string) => `#${sense}`;

/** What a language's word lists say about a word. */
export class Vocabulary {
  private readonly light: ReadonlySet<string>;
  private readonly filler: ReadonlySet<string>;
  private readonly senses = new Map<string, string[]>();
  private readonly opposites = new Map<string, string[]>();
  private readonly general: ReadonlySet<string>;
  private readonly related = new Map<string, string[]>();
  private readonly contraries = new Map<string, string[]>();
  /** The senses of "discard" and the like, so that "scrap" is known to take a side too. */
  private readonly contrarySenses = new Set<string>();

  constructor(
    { light, filler, synonyms, opposites }: WordLists,
    { general, related, contraries }: Thesaurus,
    private readonly lookUp: (word: string) => Entry | undefined = () => undefined,
  ) {
    this.general = new Set(wordsOf(general));
    this.light = new Set(wordsOf(light));
    this.filler = new Set(wordsOf(filler));
    const note = (notes: Map<string, string[]>, group: readonly string[], sense: readonly string[]) => {
      for (const word of group) addTo(notes, word, `≈${sense[0]}`);
    };
    for (const group of groupsOf(synonyms)) note(this.senses, group, group);
    groupsOf(opposites).forEach((end, index, ends) => {
      note(this.senses, end, end);
      note(this.opposites, end, ends[index ^ 1]!);
    });
    for (const group of groupsOf(related)) note(this.related, group, [group.join()]);
    groupsOf(contraries).forEach((end, index, ends) => {
      for (const word of end) this.contraries.set(word, [...(this.contraries.get(word) ?? []), ...ends[index ^ 1]!]);
      if (index % 2 === 1) for (const sense of this.sensesOf(end)) this.contrarySenses.add(sense);
    });
  }

  has(word: string): boolean {
    return this.senses.has(word) || this.light.has(word) || this.filler.has(word);
  }

  /** Whether it is a word at all, as far as any list or the dictionary knows. */
  knows(word: string): boolean {
    const lists = [this.general, this.related, this.contraries];
    return this.has(word) || lists.some((list) => list.has(word)) || this.lookUp(word) !== undefined;
  }

  /** All that is known about a term's word. */
  meaningOf({ keys: [first, ...others], weight, opposites = [] }: Term): Meaning {
    // A phrase such as "find out" has only the key of its group.
    const keys = [first!, first!.replace("≈", ""), ...others];
    const entries = keys.flatMap((key) => this.lookUp(key) ?? []);
    const contraries = keys.flatMap((key) => this.contraries.get(key) ?? []);
    const senses = this.sensesOf(keys);
    const isGeneral = weight !== "firm" || keys.some((key) => this.general.has(key));
    return {
      senses,
      neighbours: entries.flatMap(({ neighbours }) => neighbours.map(asId)),
      opposites: [...opposites, ...contraries, ...entries.flatMap(({ opposites }) => opposites.map(asId))],
      isGeneral,
      isPolar: opposites.length > 0 || (isGeneral ? keys : senses).some((sense) => this.contrarySenses.has(sense)),
    };
  }

  private sensesOf(words: readonly string[]): string[] {
    return words.flatMap((word) => [
      word,
      ...(this.related.get(word) ?? []),
      ...(this.lookUp(word)?.senses.map(asId) ?? []),
    ]);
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
