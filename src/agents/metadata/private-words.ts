import { applyEdits } from "../../base/edits.ts";
import { BlogError } from "../../base/errors.ts";
import { t } from "../../base/messages.ts";
import { findPrivateSpans } from "../../check/privacy/private-spans.ts";
import { privateTermsOf, profileOf } from "../../profile/rules.ts";
import type { Site } from "../../site/site.ts";

export interface KnownTerms {
  readonly terms: readonly string[];
  /** Says that there may be more, if so. */
  readonly notes: readonly string[];
}

/** The private terms that can be read. Only for work that sends nothing: `openModels` insists on all of them. */
export function knownPrivateTerms(site: Site): KnownTerms {
  try {
    return { terms: privateTermsOf(site), notes: [] };
  } catch (error) {
    const profile = profileOf(site);
    if (!(error instanceof BlogError) || profile.state !== "unavailable") throw error;
    const note = t("Private terms are unverified, so look for them yourself. {0}", profile.reason);
    return { terms: profile.privateTerms, notes: [note] };
  }
}

/** What a slug or a file's name may be made from. Either one outlives a reworded title, and romanizing hides a term. */
export function publicWords(text: string, terms: readonly string[]): string {
  // A slug drops punctuation, which may bring a term's words together. So may taking one out.
  for (const form of [text, text.replace(/['’]/g, "").replace(/[^\p{L}\p{M}\p{N}]+/gu, " ")]) {
    const gaps = findPrivateSpans(form, terms).map((span) => ({ ...span, text: " " }));
    if (gaps.length > 0) return publicWords(applyEdits(form, gaps), terms);
  }
  return text;
}
