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

/** Every reference of the post with where it leads. Use it through `subject.derive`. */
export function resolved({ site, entry, post, rendering }: Subject): Resolved[] {
  return referencesOf(post, site.layout).map((reference) => {
    const resolution = resolveReference(site, entry, reference);
    return { reference, resolution, flaw: flawOf(reference, resolution, rendering) };
  });
}

export const suggester = ({ site, entry }: Subject): Suggester => new Suggester(site, entry);

export function changeTarget({ post }: Subject, reference: Reference, target: string, isSafe: boolean): Fix {
  // After a template tag, the anchor is typed outside the reference's own span.
  const typed = sliceOf(post.text, reference.span).includes("#") ? target : target.split("#", 1)[0]!;
  return { title: t("Change to {0}", typed), edits: [replace(reference.span, typed)], isSafe };
}

/** An address as it reads best in a message. */
export function shown(target: string): string {
  return target.length > 120 ? `${target.slice(0, 117)}…` : target;
}
