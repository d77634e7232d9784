import { applyEdits, sliceOf } from "../base/edits.ts";
import { findPrivateSpans } from "../check/privacy/private-spans.ts";
import { spanOfMatch } from "../check/rule.ts";
import { SpanSet } from "../post/span-set.ts";

/** Every stand-in for text that a model may not see is written in these brackets. */
export const MARKER_BRACKET = /[⟦⟧]/g;
export const marker = (label: string): string => `⟦${label}⟧`;
const STAND_IN = /⟦#\d+⟧/g;

/** Swaps secrets and private terms for markers on the way to a model, and swaps them back in its answer. */
export class Mask {
  private readonly originals = new Map<string, string>();

  constructor(private readonly privateTerms: readonly string[]) {}

  hide(text: string): string {
    // A look-alike in the text is masked too, or the answer's copy of it would turn into someone's secret.
    const lookAlikes = [...text.matchAll(STAND_IN)].map((match) => spanOfMatch(match));
    const edits = new SpanSet([...findPrivateSpans(text, this.privateTerms), ...lookAlikes]).spans.map((span) => {
      const standIn = marker(`#${this.originals.size + 1}`);
      this.originals.set(standIn, sliceOf(text, span));
      return { ...span, text: standIn };
    });
    return applyEdits(text, edits);
  }

  restore(text: string, escape = (original: string) => original): string {
    return text.replace(STAND_IN, (standIn) => escape(this.originals.get(standIn) ?? standIn));
  }
}
