import { sliceOf } from "../../../base/edits.ts";
import { t } from "../../../base/messages.ts";
import type { Reference } from "../../../post/references.ts";
import { referencesOf } from "../../../site/links/references.ts";
import { resolveReference, type Resolution } from "../../../site/links/resolve.ts";
import { Suggester } from "../../../site/links/suggest.ts";
import type { Fix } from "../../finding.ts";
import { replace, type Subject } from "../../rule.ts";
import { flawOf, type Flaw } from "./flaws.ts";

export interface Resolved {
  readonly reference: Reference;
  readonly resolution: Resolution;
  readonly flaw: Flaw | undefined;
}

/** The post's references with where they lead. Use it through `subject.derive`. */
export function resolved({ site, entry, post, rendering, answers }: Subject): Resolved[] {
  const all: Resolved[] = [];
  for (const reference of referencesOf(post, site.layout)) {
    const resolution = resolveReference(site, entry, reference);
    const flaw = flawOf(reference, resolution, rendering);
    // Most links go to other sites, and offline no rule has anything to say of them.
    if (flaw || answers || resolution.state !== "elsewhere") all.push({ reference, resolution, flaw });
  }
  return all;
}

export const suggester = ({ site, entry }: Subject): Suggester => new Suggester(site, entry);

export function changeTarget({ post }: Subject, reference: Reference, target: string, isSafe: boolean): Fix {
  // After a template tag, the anchor is typed outside the reference's own span.
  const typed = sliceOf(post.text, reference.span).includes("#") ? target : target.split("#", 1)[0]!;
  return { title: t("Change to {0}", typed), edits: [replace(reference.span, typed)], isSafe };
}
