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
  const meanings = table.map(([meaning]) => (meaning ? meaning.split(" ").map(termOf) : []));
  return (text) => {
    pattern ??= new RegExp(wrap(table.map(([, source]) => `(${source})`).join("|")), "gi");
    return matchesOf(pattern, text).map((match) => {
      const [start, end] = [match.index, match.index + match[0].length];
      return { start, end, terms: meanings[match.indexOf(match[0], 1) - 1]!.map((term) => ({ start, end, ...term })) };
    });
  };
}

/** `matchAll` copies its pattern on every call, which for a long one costs more than the search. */
export function matchesOf(pattern: RegExp, text: string): RegExpExecArray[] {
  const matches: RegExpExecArray[] = [];
  for (let match; (match = pattern.exec(text));) {
    matches.push(match);
    if (!match[0]) pattern.lastIndex++;
  }
  return matches;
}

function termOf(meaning: string): Omit<Term, keyof Span> {
  const [, kind, keys, weight, lean] = /^(\w+):([^-?=<>]+)([-?=]?)([<>]?)$/.exec(meaning)!;
  return {
    kind: kind as TermKind,
    keys: keys!.split("/").map((key) => (kind === "word" || kind === "direction" ? key : `${kind}:${key}`)),
    weight: WEIGHTS[weight!] ?? "firm",
    lean: lean === "<" ? -1 : 1,
  };
}
