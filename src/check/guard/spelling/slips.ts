/** The one keystroke by which two spellings differ. */
export interface Slip {
  readonly kind: "transposed" | "doubled" | "missing" | "extra" | "replaced";
  readonly at: number;
  /** The letters involved, the mistyped one first. */
  readonly letters: string;
}

export function slipBetween(typed: string, meant: string): Slip | undefined {
  if (typed === meant || Math.abs(typed.length - meant.length) > 1) return undefined;
  let at = 0;
  while (typed[at] === meant[at]) at++;
  const [a = "", b = ""] = [typed[at], meant[at]];
  if (typed.length !== meant.length) {
    const [long, short] = typed.length > meant.length ? [typed, meant] : [meant, typed];
    if (long.slice(at + 1) !== short.slice(at)) return undefined;
    return {
      kind: long[at] === long[at - 1] ? "doubled" : long === typed ? "extra" : "missing",
      at,
      letters: long[at]!,
    };
  }
  if (typed.slice(at + 1) === meant.slice(at + 1)) return { kind: "replaced", at, letters: a + b };
  const isTransposed = a === meant[at + 1] && b === typed[at + 1] && typed.slice(at + 2) === meant.slice(at + 2);
  return isTransposed ? { kind: "transposed", at, letters: a + b } : undefined;
}

/** Rewrites each word that the edit took out to the word it brought in, where that is a correction. */
export function corrector(
  word: RegExp,
  before: string,
  after: string,
  isCorrection: (typed: string, meant: string) => boolean,
): (text: string) => string {
  const surplus = new Map<string, number>();
  for (const [found] of before.matchAll(word)) surplus.set(found, (surplus.get(found) ?? 0) + 1);
  for (const [found] of after.matchAll(word)) surplus.set(found, (surplus.get(found) ?? 0) - 1);
  const brought = [...surplus].filter(([, count]) => count < 0).map(([found]) => found);
  return (text) =>
    text.replace(word, (typed) => {
      if (surplus.get(typed)! <= 0) return typed;
      const meant = brought.find((candidate) => isCorrection(typed, candidate));
      if (meant) surplus.set(typed, surplus.get(typed)! - 1);
      return meant ?? typed;
    });
}
