import { sliceOf } from "../../base/edits.ts";
import { LITERAL, type Term } from "../../post/facts/term.ts";
import { termsOf } from "../../post/facts/terms.ts";
import { lastAtOrBefore } from "../../post/lines.ts";
import type { ChangeKind } from "./change.ts";
import { literalKey, type Literal, type Statement } from "./statements.ts";

/** A term in its place among the statements of one side of a group. */
export interface Placed extends Term {
  readonly index: number;
  readonly statement: Statement;
  /** Counted through all the statements. */
  readonly clause: number;
  readonly literal?: Literal;
  /** The term that stands for it on the other side. */
  partner?: Placed;
}

const CLAUSE_START =
  /[,;:、—()|](?!\d)|\b(?=(?:and|but|because|since|so|while|whereas|although|though|if|unless|when|before|after|which)\b)|(?<=[고며서면]|지만|[는은인한]데|니까|므로|때문에|[후뒤전]에?) |(?<=[すただるい]が|けど|ので|ため|[てた]から|[前後]に|たら|れば|ずに|なく)/gi;
const CONTENT = new Set<Term["kind"]>(["word", "direction", "name", "number", "unit", "date", "literal", "symbol"]);

export const isContent = (term: Term): boolean => CONTENT.has(term.kind);

export const isFirm = (term: Term): boolean => term.weight === "firm" || (term.weight === "filler" && isContent(term));
/** A word that carries meaning and is on both sides. */
export const isAnchor = (term: Placed): boolean => isContent(term) && isFirm(term) && term.partner !== undefined;

export function read(statements: readonly Statement[]): Placed[] {
  const placed: Placed[] = [];
  let clauses = 0;
  for (const statement of statements) {
    const starts = [0, ...[...statement.text.matchAll(CLAUSE_START)].map((match) => match.index)];
    let literals = 0;
    for (const term of termsOf(statement.text)) {
      const literal = term.kind === "literal" ? statement.literals[literals++] : undefined;
      const keys = literal ? [literalKey(literal)] : term.keys;
      const clause = clauses + lastAtOrBefore(starts, term.start);
      // Spelled out, so that all have one shape: spreading took a tenth of the guard's time.
      const { start, end, kind, weight, opposites, lean, role } = term;
      const index = placed.length;
      placed.push({
        start,
        end,
        kind,
        keys,
        weight,
        opposites,
        lean,
        role,
        literal,
        statement,
        clause,
        index,
        partner: undefined,
      });
    }
    clauses += starts.length;
  }
  return placed;
}

/** The word that a marker is about: the nearest with a partner on the side it leans to, else in its own clause. */
export function hostOf(marker: Placed, terms: readonly Placed[]): Placed | undefined {
  const nearest = (step: number) => {
    for (let index = marker.index + step; terms[index]; index += step) {
      const term = terms[index]!;
      if (isAnchor(term)) return term;
    }
    return undefined;
  };
  const [ahead, behind] = [nearest(marker.lean ?? 1), nearest(-(marker.lean ?? 1))];
  const linksClauses = ["cause", "condition", "sequence"].includes(marker.kind);
  return !linksClauses && ahead?.clause !== marker.clause && behind?.clause === marker.clause ? behind : ahead;
}

export function changeKindOf({ kind, literal }: Placed): ChangeKind {
  return literal?.kind ?? (kind === "word" || kind === "literal" ? "content" : kind);
}

/** The words from one term to another of its statement. A Korean or Japanese ending comes with its word. */
export function wordsOf(first: Placed, last = first): string {
  if (first.literal) return first.literal.text;
  const { text } = first.statement;
  const span = { start: first.start, end: last.statement === first.statement ? last.end : text.length };
  const words = sliceOf(text, span).replaceAll(LITERAL, "…");
  if (isContent(first) && /^[^ぁ-ゖ一-鿿]|^../.test(words)) return words;
  const lead = isContent(first)
    ? ""
    : /(?:[가-힣]{1,8}|[一-鿿]{1,2}[ぁ-ゖ]{0,2})?$/.exec(text.slice(Math.max(0, span.start - 8), span.start))![0];
  return (first.lean === -1 ? lead : "") + words + /^(?:[가-힣]{1,8}|[ぁ-ゖ]{1,3})?/.exec(text.slice(span.end))![0];
}
