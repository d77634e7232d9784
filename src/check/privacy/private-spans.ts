import type { Span } from "../../base/edits.ts";
import { SpanSet } from "../../post/span-set.ts";
import { spanOfMatch } from "../rule.ts";
import { findSecrets } from "./secrets.ts";

/** What must be masked before a text leaves this machine, in order and without overlaps. */
export function findPrivateSpans(text: string, privateTerms: readonly string[]): Span[] {
  return [...new SpanSet([...findSecrets(text), ...findPrivateTerms(text, privateTerms)]).spans];
}

/** Between a term's words: what a slug, an address or emphasis puts there. */
const GAP = String.raw`(?:[\s*_+-]|%20){1,6}`;

/** In any letter case and either Unicode form. A Latin term counts as a whole word, but may carry a Korean particle. */
export function findPrivateTerms(text: string, terms: readonly string[]): Span[] {
  const spellings = terms
    .map((term) => term.trim())
    .filter(Boolean)
    .flatMap((term) => [term.normalize("NFC"), term.normalize("NFD")])
    .sort((a, b) => b.length - a.length)
    .map((term) => {
      const escaped = term.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&").replace(/(?<=[^\s_-])[\s_-]+(?=[^\s_-])/g, GAP);
      return (/^\w/.test(term) ? "(?<![a-z0-9])" : "") + escaped + (/\w$/.test(term) ? "(?![a-z0-9])" : "");
    });
  if (spellings.length === 0) return [];
  const matches = text.matchAll(new RegExp(spellings.join("|"), "gi"));
  return [...matches].map((match) => spanOfMatch(match));
}
