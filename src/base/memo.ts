/** Results of functions of one owner, each computed once. The function itself is the key. */
export class Memo<Owner> {
  private readonly results = new Map<unknown, unknown>();

  constructor(private readonly owner: Owner) {}

  get<T>(work: (owner: Owner) => T): T {
    let result = this.results.get(work);
    if (result === undefined && !this.results.has(work)) this.results.set(work, (result = work(this.owner)));
    return result as T;
  }

  clear(): void {
    this.results.clear();
  }
}
