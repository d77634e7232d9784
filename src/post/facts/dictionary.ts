/** Senses are ids that mean nothing outside their dictionary. */
export interface Entry {
  /** English: `v` unless the word is mostly a noun. Japanese: its readings. */
  readonly tags: readonly string[];
  readonly senses: readonly string[];
  /** Senses one step from its own: a wider verb, a plainer adjective, the word it is derived from. */
  readonly neighbours: readonly string[];
  readonly opposites: readonly string[];
}

/**
 * Looks words up in what `scripts/guard-dictionaries.ts` wrote: sorted entries between bars, with `!` between fields.
 * It is searched as it is, so that loading builds nothing.
 */
export function dictionaryOf(entries: string): (word: string) => Entry | undefined {
  return (word) => {
    let [low, high] = [1, entries.length];
    while (low < high) {
      const start = entries.lastIndexOf("|", ((low + high) >> 1) - 1) + 1;
      const end = entries.indexOf("|", start);
      const line = entries.slice(start, end);
      if (line === word || line.startsWith(`${word}!`)) {
        const [, tags = [], senses = [], neighbours = [], opposites = []] = line
          .split("!")
          .map((field) => (field ? field.split(" ") : []));
        return { tags, senses, neighbours, opposites };
      }
      if (line < word) low = end + 1;
      else high = start;
    }
    return undefined;
  };
}
