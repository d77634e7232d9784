import path from "node:path";
import { sliceOf, type TextEdit } from "../../base/edits.ts";
import { t } from "../../base/messages.ts";
import { setField, stringLiteral, typedValue } from "../../post/frontmatter/edit.ts";
import { destinationOf } from "../../site/destination.ts";
import { edited, type Entry } from "../../site/entry.ts";
import { foldName, isUnder, joinPath } from "../../site/file-tree.ts";
import { pageKey, percentDecode } from "../../site/links/address.ts";
import { predictUrl } from "../../site/links/habits.ts";
import { otherPages, postPages } from "../../site/links/pages.ts";
import { ownFolderOf } from "../../site/prepare/own-folder.ts";
import { usesOf } from "../../site/prepare/uses.ts";
import type { Site } from "../../site/site.ts";
import { DATE_PREFIX, folderOf, isBundle, pagePath, stemOf, type Source } from "../../site/source.ts";
import { translationsOf, versionOf } from "../../site/translations.ts";
import { conventionsOf } from "./draft.ts";

/** A file or folder that gets another name. Paths are relative to the site. */
export interface Rename {
  readonly from: string;
  readonly to: string;
}

/** What it takes for a post to be served under a slug. */
export interface Readdress {
  readonly edits: readonly TextEdit[];
  /** The field that is set, unless the post is renamed. */
  readonly key?: string;
  readonly renames: readonly Rename[];
  /** The post's path afterwards. */
  readonly path: string;
  readonly url: string | undefined;
}

const ADDRESS_KEYS = ["url", "permalink", "path"];

/** The first way that the engine's own rules say changes the address. Nothing if none does. `entry` has frontmatter. */
export function readdress(site: Site, entry: Entry, slug: string): Readdress | undefined {
  const before = predictUrl(site, entry);
  for (const way of [...byField(site, entry, slug), ...byName(site, entry, slug)]) {
    const url = predictUrl(site, { path: way.path, frontmatter: edited(entry, way.edits).frontmatter });
    // A plain folder has no addresses but its files' names.
    if (url === undefined ? before === undefined && !way.key : foldName(url).includes(slug) && url !== before) {
      return { ...way, url, edits: [...way.edits, ...ownAddresses(site, entry, slug, way.key ? before : undefined)] };
    }
  }
  return undefined;
}

type Way = Omit<Readdress, "url">;

function byField(site: Site, entry: Entry, slug: string): Way[] {
  const { post, frontmatter } = entry;
  const set = (key: string, value: string): Way => {
    const literal = stringLiteral(value, frontmatter.format, typedValue(post, key));
    return { key, edits: [setField(post, key, literal)], renames: [], path: entry.path };
  };
  const { keys, posts } = conventionsOf(site, entry);
  // Where the site's own code makes the addresses, only its posts can tell whether it reads the key.
  const mayBeRead =
    !site.layout.guessesUrls || frontmatter.keyFor("slug") !== undefined || keys.count("slug") * 2 > posts.length;
  const whole = ADDRESS_KEYS.flatMap((key) => {
    const [, ending = ""] = /(\.html?\/?|\/|)$/.exec(frontmatter.text(key) ?? "")!;
    const typed = frontmatter.text(key)?.slice(0, -ending.length || undefined);
    return typed ? [set(key, typed.slice(0, typed.lastIndexOf("/") + 1) + slug + ending)] : [];
  });
  return [...whole, ...(mayBeRead ? [set("slug", slug)] : [])];
}

function byName(site: Site, entry: Entry, slug: string): Way[] {
  const own = ownFolderOf(site, entry.path);
  const page = pagePath(entry.path);
  const name = stemOf(entry.path);
  const { language } = versionOf(entry);
  const suffix = language && name.toLowerCase().endsWith(`.${language}`) ? name.slice(-language.length - 1) : "";
  const renamed = joinPath(folderOf(page), (DATE_PREFIX.exec(name)?.[0] ?? "") + slug + suffix);
  const after = renamed + entry.path.slice(page.length);
  // Renaming would move another post, or part this one from the translations that share its name.
  const isShared =
    own !== undefined && site.posts.some((other) => other.path !== entry.path && isUnder(own, other.path));
  if (isShared || translationsOf(site, entry).size > 0 || (isBundle(entry.path) && own === undefined)) return [];
  const renames = [
    ...(isBundle(entry.path) ? [] : [{ from: entry.path, to: after }]),
    ...(own === page && site.files.has(own, "folder") ? [{ from: page, to: renamed }] : []),
  ];
  return [{ edits: [], renames, path: after }];
}

/** The post's addresses of its own files that spell out its old name, or its old URL where only that changes. */
function ownAddresses(site: Site, entry: Entry, slug: string, oldUrl: string | undefined): TextEdit[] {
  const own = ownFolderOf(site, entry.path);
  if (own === undefined) return [];
  const old = oldUrl === undefined ? foldName(stemOf(entry.path)) : path.posix.basename(pageKey(oldUrl));
  const kept = oldUrl === undefined ? (DATE_PREFIX.exec(old)?.[0] ?? "") : "";
  return usesOf(site, entry).flatMap(({ reference, address, hit }) => {
    // A static file is served under its own path, whatever the page's address is.
    const isStatic =
      site.layout.serves(hit.path) && site.layout.staticFolders.some((folder) => isUnder(folder, hit.path));
    if (!isUnder(own, hit.path) || (oldUrl !== undefined && (isStatic || !address.path.startsWith("/")))) return [];
    const steps = sliceOf(entry.post.text, reference.span).split("/");
    const at = steps.slice(0, -1).findLastIndex((step) => foldName(percentDecode(step)) === old);
    return at < 0 ? [] : [{ ...reference.span, text: steps.with(at, kept + slug).join("/") }];
  });
}

/** The last step of a post's address, without a date. */
export function slugOf(site: Site, source: Source): string {
  return path.posix.basename(pageKey(predictUrl(site, source) ?? stemOf(source.path))).replace(DATE_PREFIX, "");
}

/** Why the post cannot have this address, if something else has it. */
export function whyTaken(site: Site, entry: Entry, slug: string, way: Readdress): string | undefined {
  const destination = destinationOf(site, { path: way.path, frontmatter: entry.frontmatter });
  const wanted = way.key ? [] : [...way.renames.map(({ to }) => to), destination];
  const translations = [...translationsOf(site, entry).values()];
  const rival = [
    ...wanted.flatMap((file) => site.files.locate(file)?.path ?? []),
    ...(way.url === undefined ? [] : [postPages, otherPages].flatMap((pages) => site.derive(pages).pathsAt(way.url!))),
    // Under another date the address would differ, but a link by name could not tell the two apart.
    ...site.posts
      .filter((other) => slugOf(site, other) === slug && !translations.includes(other))
      .map((other) => other.path),
  ].find((other) => other !== entry.path);
  return rival === undefined ? undefined : t("{0} has it already.", rival);
}
