import { addTo } from "../../base/multimap.ts";
import { isMediaPath } from "../../post/references.ts";
import { POST_EXTENSION } from "../../post/post.ts";
import { scriptNames } from "../engines/settings.ts";
import type { Site } from "../site.ts";
import { closestTo } from "../similar.ts";
import { isTerm } from "../terms.ts";
import { folderOf } from "../source.ts";
import { pageKey } from "./address.ts";
import { otherPages, postPages } from "./pages.ts";

const DOWNLOAD = /\.(?:pdf|zip|gz|tgz|docx?|xlsx?|pptx?|hwpx?|csv|ipynb)$/i;
const GENERATED =
  /\/(?:tags?|categor(?:y|ies)|series|authors?|archives?|page|search|feed|rss|atom|sitemap|index)(?:[/.]|$)|\/\d+$|\.(?:xml|json|atom|rss|txt)$/;

const MIN_SIBLINGS = 3;

/** How sure it is that a URL which leads to nothing we know is dead, and not a page that the site generates or redirects. */
export function deadnessOf(site: Site, url: string): "sure" | "likely" | undefined {
  if (site.derive(redirectPatterns).some((pattern) => matchesPattern(pattern, url))) return undefined;
  if (isMediaPath(url) || DOWNLOAD.test(url) || POST_EXTENSION.test(url)) {
    const extension = url.slice(url.lastIndexOf("."));
    return site.layout.routes.some((route) => route.endsWith(extension) && url.startsWith(route.split("[")[0]!))
      ? undefined
      : "sure";
  }
  const key = pageKey(url);
  if (GENERATED.test(key) || isSection(site, key)) return undefined;
  const posts = site.derive(postPages);
  const shapes = site.derive(postShapes);
  const shape = shapeOf(key);
  const isDated = (candidate: string) => candidate.endsWith("/#/#");
  const isAmongPosts =
    shapes.has(shape) || posts.pathsAt(folderOf(key)).length > 0 || (isDated(shape) && [...shapes].some(isDated));
  if (shape !== "" && isAmongPosts) return "sure";

  const siblings = siblingsOf(site, key);
  // Anything at all may live directly below the root, so there it takes a page of nearly that name.
  return (shape === "" ? closestTo(key, siblings) !== undefined : siblings.length >= MIN_SIBLINGS)
    ? "likely"
    : undefined;
}

/** The known pages in the same folder as a URL. */
export function siblingsOf(site: Site, key: string): readonly string[] {
  return site.derive(keysByFolder).get(folderOf(key)) ?? [];
}

function keysByFolder(site: Site): Map<string, string[]> {
  const keys = new Map<string, string[]>();
  for (const key of new Set([
    ...site.derive(postPages).keys,
    ...site.derive(otherPages).keys,
    ...site.derive(routeKeys),
  ])) {
    if (!key.includes("[")) addTo(keys, folderOf(key), key);
  }
  return keys;
}

/** Whether the site has a page there that no Markdown file is behind: a route, or the list of a folder or a tag. */
export function isGeneratedPage(site: Site, url: string): boolean {
  const key = pageKey(url);
  const term = /\/(?:tags?|categor(?:y|ies)|series)\/([^/]+)$/.exec(key)?.[1];
  return key === "" || site.derive(routeKeys).has(key) || (term !== undefined && isTerm(site, term));
}

const routeKeys = ({ layout }: Site) => new Set(layout.routes.map(pageKey));
const isSection = (site: Site, key: string) => site.derive(postFolderUrls).has(key);

/** `/#/#/#` for `/2024/07/25/tea`: where posts live, whatever their date. */
const shapeOf = (key: string) => folderOf(key).replace(/(?<=\/)\d+(?=\/|$)/g, "#");

function postShapes(site: Site): Set<string> {
  return new Set([...site.derive(postPages).keys].map(shapeOf));
}

function postFolderUrls(site: Site): Set<string> {
  const folders = new Set<string>();
  for (const key of site.derive(postPages).keys) {
    for (let folder = folderOf(key); folder && !folders.has(folder); folder = folderOf(folder)) folders.add(folder);
  }
  return folders;
}

/** The paths that the usual hosts are told to redirect or rewrite. */
function redirectPatterns({ files, layout }: Site): string[] {
  const lists = ["", ...layout.staticFolders].map((folder) =>
    files.textIfReadable(`${folder}/_redirects`.replace(/^\//, "")),
  );
  const sources = (file: string, key: string) =>
    files.textIfReadable(file).matchAll(new RegExp(`\\b${key}"? ?[:=] ?["'](/[^"'\\n]*)`, "g"));
  return [
    ...lists.flatMap((list) => [...list.matchAll(/^(\/\S+)/gm)]),
    ...sources("netlify.toml", "from"),
    ...["vercel.json", "firebase.json", ...scriptNames("next.config")].flatMap((file) => [...sources(file, "source")]),
    ...scriptNames("docusaurus.config").flatMap((file) => [...sources(file, "from")]),
    ...scriptNames("astro.config").flatMap((file) => [
      ...files.textIfReadable(file).matchAll(/["'](\/[^"'\n]+)["']:/g),
    ]),
  ].map((match) => match[1]!);
}

function matchesPattern(pattern: string, url: string): boolean {
  const fixed = pattern.split(/[*:(@[]/)[0]!;
  // A pattern for the whole site sets headers or a 404 page, and says nothing about one address.
  return fixed === pattern ? pageKey(pattern) === pageKey(url) : fixed.length > 1 && url.startsWith(fixed);
}
