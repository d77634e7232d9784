import type { Span } from "../../base/edits.ts";
import type { Term, TermKind, Weight } from "./term.ts";

/**
 * Rows of a meaning and the pattern that says it. Of two patterns that start at one place, the earlier row wins.
 *
 * A meaning is any number of `kind:key` separated by spaces; an empty one is a phrase that says nothing. `key/key`
 * gives two readings. After it, `-` makes the term filler, `?` free and `=` tied; `<` or `>` sets its lean.
 */
export type MarkerTable = readonly (readonly [meaning: string, pattern: string])[];

export interface Phrase extends Span {
  readonly terms: readonly Term[];
}

const WEIGHTS: Readonly<Record<string, Weight>> = { "-": "filler", "?": "free", "=": "tied" };

/** `wrap` adds what all patterns share, such as word boundaries. The table is compiled on first use. */
export function markerFinder(table: MarkerTable, wrap = (pattern: string) => pattern): (text: string) => Phrase[] {
  let pattern: RegExp | undefined;
  return (text) => {
    pattern ??= new RegExp(wrap(table.map(([, source]) => `(${source})`).join("|")), "gi");
    return [...text.matchAll(pattern)].map((match) => {
      const [meaning] = table[match.findIndex((group, index) => index > 0 && group !== undefined) - 1]!;
      const span = { start: match.index, end: match.index + match[0].length };
      return { ...span, terms: meaning ? meaning.split(" ").map((part) => termOf(part, span)) : [] };
    });
  };
}

function termOf(meaning: string, span: Span): Term {
  const [, kind, keys, weight, lean] = /^(\w+):([^-?=<>]+)([-?=]?)([<>]?)$/.exec(meaning)!;
  return {
    ...span,
    kind: kind as TermKind,
    keys: keys!.split("/").map((key) => (kind === "word" || kind === "direction" ? key : `${kind}:${key}`)),
    weight: WEIGHTS[weight!] ?? "firm",
    lean: lean === "<" ? -1 : 1,
  };
}
