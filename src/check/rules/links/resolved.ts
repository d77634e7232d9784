import { statSync, type Stats } from "node:fs";
import { sliceOf } from "../../../base/edits.ts";
import { t } from "../../../base/messages.ts";
import { IMAGE_EXTENSION, type Reference } from "../../../post/references.ts";
import type { Entry } from "../../../site/entry.ts";
import { referencesOf } from "../../../site/links/references.ts";
import { resolveReference, type Resolution } from "../../../site/links/resolve.ts";
import { Suggester } from "../../../site/links/suggest.ts";
import type { Site } from "../../../site/site.ts";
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
  const resolve = resolverFor(site, entry);
  const all: Resolved[] = [];
  for (const reference of referencesOf(post, site.layout)) {
    const resolution = resolve(reference);
    const flaw = flawOf(reference, resolution, rendering);
    // Most links go to other sites, and offline no rule has anything to say of them.
    if (flaw || answers || resolution.state !== "elsewhere") all.push({ reference, resolution, flaw });
  }
  return all;
}

const lastResolved = () => ({ post: "", byAddress: new Map<string, Resolution>() });

/** While the author types, the same post comes again and again, with the same addresses. */
function resolverFor(site: Site, entry: Entry): (reference: Reference) => Resolution {
  const last = site.derive(lastResolved);
  const post = entry.path + entry.post.text.slice(0, entry.frontmatter.bodyStart);
  if (last.post !== post) Object.assign(last, { post, byAddress: new Map() });
  return (reference) => {
    const { kind, form, lookup, target } = reference;
    if (target.startsWith("https:")) return resolveReference(site, entry, reference);
    const key = `${kind} ${form} ${lookup} ${target}`;
    if (!last.byAddress.has(key)) last.byAddress.set(key, resolveReference(site, entry, reference));
    return last.byAddress.get(key)!;
  };
}

/** The local images that the post uses, each looked at once. Use it through `subject.derive`. */
export function imageFiles(subject: Subject): { reference: Reference; path: string; stats: Stats }[] {
  const known = new Map<string, Stats | undefined>();
  return subject.derive(resolved).flatMap(({ reference, resolution }) => {
    if (!("hit" in resolution) || !IMAGE_EXTENSION.test(resolution.hit.path)) return [];
    const { path } = resolution.hit;
    if (!known.has(path)) known.set(path, statSync(subject.site.files.absolute(path), { throwIfNoEntry: false }));
    const stats = known.get(path);
    return stats ? [{ reference, path, stats }] : [];
  });
}

export const suggester = ({ site, entry }: Subject): Suggester => new Suggester(site, entry);

export function changeTarget({ post }: Subject, reference: Reference, target: string, isSafe: boolean): Fix {
  // After a template tag, the anchor is typed outside the reference's own span.
  const typed = sliceOf(post.text, reference.span).includes("#") ? target : target.split("#", 1)[0]!;
  return { title: t("Change to {0}", typed), edits: [replace(reference.span, typed)], isSafe };
}
