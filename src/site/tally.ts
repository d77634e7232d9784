export class Tally<Key> {
  private readonly counts = new Map<Key, number>();
  total = 0;

  constructor(keys: Iterable<Key> = []) {
    for (const key of keys) this.add(key);
  }

  add(key: Key): void {
    this.counts.set(key, this.count(key) + 1);
    this.total++;
  }

  count(key: Key): number {
    return this.counts.get(key) ?? 0;
  }

  /** Of equals, the first that was added. */
  get commonest(): Key | undefined {
    let best: Key | undefined;
    for (const [key, count] of this.counts) if (best === undefined || count > this.count(best)) best = key;
    return best;
  }

  [Symbol.iterator]() {
    return this.counts.entries();
  }
}
