const MOST_REMEMBERED = 20_000;

/** A post uses the same words over and over, so each is worked out once. */
export function remembered<T extends object | string>(compute: (word: string) => T): (word: string) => T {
  const known = new Map<string, T>();
  return (word) => {
    let value = known.get(word);
    if (value === undefined) {
      if (known.size >= MOST_REMEMBERED) known.clear();
      known.set(word, (value = compute(word)));
    }
    return value;
  };
}
