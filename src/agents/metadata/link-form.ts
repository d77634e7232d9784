import path from "node:path";
import { POST_EXTENSION } from "../../post/post.ts";
import { below } from "../../site/engines/permalinks.ts";
import { entryOf, type Entry } from "../../site/entry.ts";
import { encodePath, HAS_SCHEME, splitSiteUrl } from "../../site/links/address.ts";
import { predictUrl, publicUrl } from "../../site/links/habits.ts";
import { usesOf, type Use } from "../../site/prepare/uses.ts";
import type { Site } from "../../site/site.ts";
import { dateOf, folderOf, stemOf, withoutExtension } from "../../site/source.ts";
import { isUnpublished } from "../../site/status.ts";
import { Tally } from "../../site/tally.ts";

/** A way to link to a post. For a tag or a URL, `before` and `after` are what is typed around the name. */
interface Form {
  readonly type: "wikilink" | "tag" | "file" | "absolute" | "url";
  readonly tag?: string;
  readonly before?: string;
  readonly after?: string;
  readonly dropsSlash?: boolean;
}

const MAY_LINK_HOME = /\]\((?:[./{]|[^\s():]{1,200}\.mdx?[)#])|\[\[|\{% ?post_link/;
const POSTS_READ = 30;

/** How the latest posts that link to other posts do it. */
function usualForm(site: Site): Form | undefined {
  const { host } = splitSiteUrl(site.layout.siteUrl);
  const linkers = site.posts
    .filter((entry) => !isUnpublished(site, entry))
    .filter(({ post }) => MAY_LINK_HOME.test(post.text) || (host && post.text.includes(`//${host}/`)))
    .map((entry) => ({ entry, date: dateOf(entry) }))
    .sort((a, b) => (b.date?.year ?? 0) - (a.date?.year ?? 0))
    .slice(0, POSTS_READ);
  const { commonest } = new Tally(linkers.flatMap(({ entry }) => [...new Set(formsIn(site, entry))]));
  return commonest === undefined ? undefined : (JSON.parse(commonest) as Form);
}

function formsIn(site: Site, entry: Entry): string[] {
  try {
    return usesOf(site, entryOf(entry.path, entry.post.copy()))
      .filter(({ reference, hit }) => reference.kind === "link" && site.entryAt(hit.path))
      .map((use) => JSON.stringify(formOf(entry, use)));
  } catch {
    // A post that cannot be parsed has no say.
    return [];
  }
}

function formOf({ post }: Entry, { reference: { form, lookup, target, span }, address }: Use): Form {
  if (form === "wikilink") return { type: "wikilink" };
  if (lookup?.endsWith("ref")) return { type: "tag", tag: lookup, before: `{{< ${lookup} "/`, after: '" >}}' };
  if (lookup) {
    const tag = lookup === "post_link" ? "post_path" : lookup;
    const base = /\{\{ ?site\.baseurl ?\}\}(?=\{%[^{}]*$)/.exec(
      post.text.slice(Math.max(0, span.start - 50), span.start),
    );
    return { type: "tag", tag, before: `${base?.[0] ?? ""}{% ${tag} `, after: " %}" };
  }
  if (POST_EXTENSION.test(address.path)) return { type: "file" };
  const dropsSlash = !/\/$|\.html$/.test(address.path);
  if (HAS_SCHEME.test(target)) return { type: "absolute", dropsSlash };
  const [, before, after] =
    /^(\{\{ ?["'])[^"']*(["'] ?\|[^{}]*\}\})/.exec(target) ?? /^((?:\{\{[^{}]*\}\})+)/.exec(target) ?? [];
  return { type: "url", before, after, dropsSlash };
}

/** Markup that links `words` to a post: in the blog's own form, then in one that the engine reads. Not yet verified. */
export function linksTo(site: Site, from: Entry, to: Entry, words: string): string[] {
  const { layout } = site;
  const inContent = below(layout.postFolders, to.path);
  const write = ({ type, tag, before, after = "", dropsSlash }: Form): string[] => {
    const link = (address: string | undefined) => (address === undefined ? [] : [`[${words}](${address})`]);
    const trimmed = (url: string) => encodePath(dropsSlash ? url.replace(/\/$/, "") : url);
    const url = type === "absolute" ? publicUrl(site, to) : predictUrl(site, to);
    switch (type) {
      case "wikilink":
        return [stemOf(to.path), withoutExtension(inContent)].map((name) => `[[${name}|${words}]]`);
      case "tag":
        return link(
          before + (tag === "link" ? to.path : tag!.endsWith("ref") ? inContent : withoutExtension(inContent)) + after,
        );
      case "file":
        return link(relativeAddress(from, to.path));
      case "absolute":
        return link(url && trimmed(url));
      case "url":
        return link(url && (before ?? splitSiteUrl(layout.siteUrl).basePath) + trimmed(url) + after);
    }
  };
  const usual = site.derive(usualForm);
  const fallbacks: Form[] = [{ type: layout.hasWikilinks ? "wikilink" : "url" }, { type: "file" }];
  return [...(usual ? [usual] : []), ...fallbacks].flatMap(write);
}

export function relativeAddress(from: Entry, file: string): string {
  return encodePath(path.posix.relative(`/${folderOf(from.path)}`, `/${file}`).replace(/^(?!\.\.\/)/, "./"));
}
