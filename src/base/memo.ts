/** Results of functions of one owner, each computed once. The function itself is the key. */
export class Memo<Owner> {
  private readonly results = new Map<unknown, unknown>();

  constructor(private readonly owner: Owner) {}

  get<T>(work: (owner: Owner) => T): T {
    if (!this.results.has(work)) this.results.set(work, work(this.owner));
    return this.results.get(work) as T;
  }

  clear(): void {
    this.results.clear();
  }
}
