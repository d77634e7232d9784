import type { Span, TextEdit } from "../../base/edits.ts";
import type { Usage } from "../usage.ts";

export interface PolishResult {
  /** Sorted and apart from each other. Each can be applied without the rest. */
  readonly edits: PolishEdit[];
  readonly refused: RefusedEdit[];
  /** The sections for which the model gave no usable answer. */
  readonly failures: { readonly section: string; readonly message: string }[];
  readonly usage: Usage;
  readonly model: string;
}

export interface PolishEdit extends TextEdit {
  /** The text that it replaces. */
  readonly before: string;
  readonly reason: string;
  /** What the guard noticed, in a revision. An edit with any is never applied unless the author picks it. */
  readonly warnings?: string[];
}

/** What the model proposed, in its own words: hidden text appears as its marker. */
export interface Proposal {
  readonly before: string;
  readonly after: string;
  readonly reason: string;
}

export interface RefusedEdit extends Proposal {
  /** Our reasons. */
  readonly why: string[];
  /** Absent when the quoted text could not be placed. */
  readonly span?: Span;
}
