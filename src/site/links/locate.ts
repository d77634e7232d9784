import path from "node:path";
import { addTo } from "../../base/multimap.ts";
import { POST_EXTENSION } from "../../post/post.ts";
import type { Origin } from "../engines/layout.ts";
import { below } from "../engines/permalinks.ts";
import { foldName, joinPath } from "../file-tree.ts";
import type { Site } from "../site.ts";
import { folderOf, pagePath, withoutExtension, type Source } from "../source.ts";
import { isUnpublished } from "../status.ts";
import { splitSiteUrl, urlFrom } from "./address.ts";
import { otherPages, postPages, urlsOf } from "./pages.ts";

/** A file of the site that an address leads to. */
export interface Hit {
  readonly path: string;
  /** Whether the address names the file itself, as opposed to the page that is built from it. */
  readonly isFile: boolean;
  /** The URL as the server spells it, where that is not simply the file's path. */
  readonly servedAs?: string;
}

/** Where a decoded address leads if it is read from one origin. */
export function locate(site: Site, from: Source, address: string, origin: Origin): Hit | undefined {
  const isRooted = address.startsWith("/");
  switch (origin) {
    case "url":
      return firstOf(urlsMeantBy(site, from, address), (url) => atUrl(site, url));
    case "file":
      return atPath(site, joinPath(isRooted ? "" : folderOf(from.path), address));
    case "content":
      return firstOf([...site.layout.postFolders, ...site.layout.pageFolders], (folder) =>
        atPath(site, joinPath(folder, address)),
      );
    case "assets":
      return site.layout.assetFolder === undefined
        ? undefined
        : atPath(site, joinPath(site.layout.assetFolder, address));
    case "site":
      return isRooted ? undefined : atUrl(site, `/${joinPath(address)}`);
    case "name":
      return byName(site, address)[0];
  }
}

export function firstOf<T, R>(items: Iterable<T>, attempt: (item: T) => R | undefined): R | undefined {
  for (const item of items) {
    const result = attempt(item);
    if (result !== undefined) return result;
  }
  return undefined;
}

/** The site URLs that a browser could ask for. More than one where the post's own URL is a guess. */
export function urlsMeantBy(site: Site, from: Source, address: string): string[] {
  const { basePath } = splitSiteUrl(site.layout.siteUrl);
  const withoutBase = (url: string) =>
    basePath && `${url}/`.startsWith(`${basePath}/`) ? url.slice(basePath.length) || "/" : url;
  // Themes and plugins often add the base path, so an address is accepted with or without it.
  if (address.startsWith("/"))
    return [...new Set([withoutBase(address), address])].map((url) => path.posix.normalize(url));
  const pageUrls = urlsOf(site, from).flatMap((url) =>
    site.layout.guessesUrls ? [url.replace(/(?<=.)\/$/, ""), url] : [url],
  );
  return [...new Set(pageUrls.map((url) => withoutBase(urlFrom(basePath + url, address))))];
}

function atUrl(site: Site, url: string): Hit | undefined {
  const { layout, files } = site;
  const posts = site.derive(postPages);
  const candidates = posts.pathsAt(url);
  const post = candidates.find((candidate) => !isUnpublished(site, site.entryAt(candidate)!)) ?? candidates[0];
  if (post !== undefined) return { path: post, isFile: false, servedAs: posts.spellingOf(url) };

  for (let page = folderOf(url); page !== ""; page = folderOf(page)) {
    for (const owner of posts.pathsAt(page)) {
      const folder = layout.resourceFolderOf(owner);
      const found = folder === undefined ? undefined : files.locate(joinPath(folder, url.slice(page.length)));
      if (found?.kind === "file" && !POST_EXTENSION.test(found.path))
        return {
          path: found.path,
          isFile: true,
          servedAs: `${posts.spellingOf(page) ?? page}/${below([folder!], found.path)}`,
        };
    }
  }

  const served = firstOf(layout.staticFolders, (folder) =>
    firstOf(["", "/index.html", ".html"], (ending) => {
      const found = files.locate(joinPath(folder, url.replace(/\/$/, "") + ending));
      const isServed =
        found?.kind === "file" &&
        layout.serves(found.path) &&
        !bundleOf(site, found.path) &&
        !(POST_EXTENSION.test(found.path) && isPageSource(site, found.path));
      return isServed ? { path: found.path, isFile: ending === "", servedAs: layout.servedAs(found.path) } : undefined;
    }),
  );
  if (served) return served;

  const [page] = site.derive(otherPages).pathsAt(url);
  return page === undefined ? undefined : { path: page, isFile: false };
}

/** The Hugo post that a file belongs to. It is served below that post's URL, and not at its own path. */
export function bundleOf(site: Site, file: string): Source | undefined {
  if (site.engine.id !== "hugo") return undefined;
  for (let folder = folderOf(file); folder !== ""; folder = folderOf(folder)) {
    const owner = site.entryAt(`${folder}/index.md`);
    if (!owner) continue;
    const hasNoPage = ["headless", "build", "_build"].some((key) => owner.frontmatter.keyFor(key) !== undefined);
    return hasNoPage || urlsOf(site, owner).length === 0 ? undefined : owner;
  }
  return undefined;
}

/** The engine turns such a file into a page, so it is not served under its own name. */
function isPageSource(site: Site, file: string): boolean {
  return site.layout.pageFolders.some((folder) => folder === "" || file.startsWith(`${folder}/`));
}

/** A file, or the Markdown page that a path without its extension stands for. */
export function atPath(site: Site, file: string): Hit | undefined {
  return firstOf(["", ".md", ".mdx", ".markdown", "/index.md", "/_index.md", "/index.mdx"], (ending) => {
    const found = site.files.locate(file + ending);
    return found?.kind === "file" ? { path: found.path, isFile: !POST_EXTENSION.test(found.path) } : undefined;
  });
}

/** Files anywhere in the site whose path ends with the address. A page needs no extension. */
export function byName(site: Site, address: string): Hit[] {
  const wanted = `/${nameKey(joinPath(address).replace(/^(?:\.\.\/|\/)+/, ""))}`;
  const candidates = site.derive(filesByName).get(wanted.slice(wanted.lastIndexOf("/") + 1)) ?? [];
  return candidates
    .filter((file) => spellingsOf(file).some((spelling) => `/${nameKey(spelling)}`.endsWith(wanted)))
    .map((file) => ({ path: file, isFile: !POST_EXTENSION.test(file) }));
}

const nameKey = (name: string) => foldName(name).replaceAll(" ", "-");
const spellingsOf = (file: string) =>
  POST_EXTENSION.test(file) ? [file, withoutExtension(file), pagePath(file)] : [file];

export function filesByName(site: Site): Map<string, string[]> {
  const { postFolders, draftFolders, pageFolders, staticFolders, aliases } = site.layout;
  const folders = new Set([
    ...postFolders,
    ...draftFolders,
    ...pageFolders,
    ...staticFolders,
    ...Object.values(aliases),
    "src",
    "assets",
  ]);
  const files = new Map<string, string[]>();
  for (const file of new Set([...folders].flatMap((folder) => [...site.files.walk(folder)]))) {
    for (const name of new Set(spellingsOf(file).map((spelling) => nameKey(path.posix.basename(spelling))))) {
      addTo(files, name, file);
    }
  }
  return files;
}
