import type { Span } from "../../base/edits.ts";

/** Words that say how, whether or how surely something holds. */
export type MarkerKind =
  | "negation"
  | "hedge"
  | "booster"
  | "degree"
  | "quantifier"
  | "bound"
  | "modality"
  | "attribution"
  | "plan"
  | "condition"
  | "cause"
  | "sequence"
  | "person";

export type TermKind = MarkerKind | "number" | "unit" | "date" | "name" | "direction" | "word" | "symbol" | "literal";

/**
 * - `firm`: the claim depends on it.
 * - `filler`: it can go, but adding it says more than the author did.
 * - `free`: it can come and go.
 * - `tied`: an ending that counts only while the word it is on stays the same.
 */
export type Weight = "firm" | "filler" | "free" | "tied";

/** One unit of meaning in a sentence. Articles, particles, endings and punctuation are not terms. */
export interface Term extends Span {
  readonly kind: TermKind;
  /** Its possible readings. Two terms mean the same when they share one. */
  readonly keys: readonly string[];
  readonly weight: Weight;
  /** The keys of words that mean the reverse. */
  readonly opposites?: readonly string[];
  /** On which side lies the word that a marker is about. */
  readonly lean?: 1 | -1;
  /** What its particle or preposition makes it: `subject`, `object`, `from`, `agent` and so on. */
  readonly role?: string;
}

/** Stands in prose for code, a URL or anything else that is not read as words. */
export const LITERAL = "\uFFFC";

export const agree = (a: Term, b: Term): boolean => a.keys.some((key) => b.keys.includes(key));
