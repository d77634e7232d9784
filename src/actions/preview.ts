import { plainTextOf } from "../post/tree.ts";
import { readable } from "../post/counts.ts";
import type { Entry } from "../site/entry.ts";
import { splitSiteUrl } from "../site/links/address.ts";
import { publicUrl } from "../site/links/habits.ts";
import { referencesOf } from "../site/links/references.ts";
import { resolveReference } from "../site/links/resolve.ts";
import type { Site } from "../site/site.ts";
import { descriptionOf, titleOf } from "../site/source.ts";

/** How a post is likely to look in search results and when it is shared. */
export interface Preview {
  readonly title: string;
  readonly description: string;
  /** Whether the description is only the start of the text. */
  readonly isExcerpt: boolean;
  readonly url: string | undefined;
  readonly host: string;
  /** The cover image's absolute path, or its address if it is on another site. */
  readonly image?: { readonly file: string } | { readonly url: string };
}

export function previewOf(site: Site, entry: Entry): Preview {
  const { post } = entry;
  const described = descriptionOf(entry);
  const opening = post.body
    .nodes("paragraph")
    .slice(0, 5)
    .map((paragraph) => readable(plainTextOf(paragraph)));
  return {
    title: titleOf(entry),
    description: (described ?? opening.join(" ").trim()).slice(0, 400),
    isExcerpt: described === undefined,
    url: publicUrl(site, entry),
    host: splitSiteUrl(site.layout.siteUrl).host,
    image: coverOf(site, entry),
  };
}

function coverOf(site: Site, entry: Entry): Preview["image"] {
  const isAvatar = (start: number) =>
    entry.frontmatter.fields.some(
      ({ path, span }) => span.start <= start && start < span.end && /author|avatar|icon|logo/i.test(path.join()),
    );
  const cover = referencesOf(entry.post, site.layout).find(
    ({ form, span }) => form === "frontmatter" && !isAvatar(span.start),
  );
  const resolution = cover && resolveReference(site, entry, cover);
  if (resolution?.state === "found") return { file: site.files.absolute(resolution.hit.path) };
  return cover && resolution?.state === "elsewhere" ? { url: cover.target } : undefined;
}
