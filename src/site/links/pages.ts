import { addTo } from "../../base/multimap.ts";
import { POST_EXTENSION } from "../../post/post.ts";
import { destinationOf } from "../destination.ts";
import { rooted } from "../engines/permalinks.ts";
import { readEntry, type Entry } from "../entry.ts";
import { foldName } from "../file-tree.ts";
import type { Site } from "../site.ts";
import type { Source } from "../source.ts";
import { pageKey, percentDecode, withoutIndex } from "./address.ts";

const PAGE_EXTENSION = /\.(?:html|njk|liquid)$/;

/** The addresses that a post has, or will have once it is published. */
export function urlsOf(site: Site, source: Source): string[] {
  const known = site.derive(knownUrls);
  let found = known.get(source.frontmatter);
  if (found?.path !== source.path) {
    const urls = site.layout.urlsOf({ path: destinationOf(site, source), frontmatter: source.frontmatter });
    known.set(source.frontmatter, (found = { path: source.path, urls }));
  }
  return found.urls;
}

const knownUrls = () => new WeakMap<Source["frontmatter"], { path: string; urls: string[] }>();

/** Pages by address. It holds paths, since an entry is replaced whenever its file is saved. */
export class PageMap {
  private readonly pathsByKey = new Map<string, string[]>();
  private readonly spellingsByKey = new Map<string, string[]>();

  constructor(site: Site, sources: readonly Source[]) {
    const add = (typed: string, path: string) => {
      const url = withoutIndex(rooted(typed.includes("%") ? percentDecode(typed) : typed));
      const key = foldName(url);
      if (!this.pathsByKey.get(key)?.includes(path)) addTo(this.pathsByKey, key, path);
      addTo(this.spellingsByKey, key, url);
    };
    for (const source of sources) for (const url of urlsOf(site, source)) add(url, source.path);
    for (const source of sources) for (const url of site.layout.redirectsTo(source)) add(url, source.path);
  }

  pathsAt(url: string): readonly string[] {
    return this.pathsByKey.get(pageKey(url)) ?? [];
  }

  /** The URL in the letter case and Unicode form that the site has it in. */
  spellingOf(url: string): string | undefined {
    const spellings = this.spellingsByKey.get(pageKey(url)) ?? [];
    return spellings.find((spelling) => spelling === withoutIndex(url)) ?? spellings[0];
  }

  get keys(): Iterable<string> {
    return this.pathsByKey.keys();
  }
}

export const postPages = (site: Site): PageMap => new PageMap(site, site.posts);

/** Pages that are not posts. They are only read once a link has been found that leads to no post. */
export function otherPages(site: Site): PageMap {
  const paths = new Set(site.layout.pageFolders.flatMap((folder) => [...site.files.walk(folder)]));
  const pages = [...paths].filter(
    (path) =>
      (POST_EXTENSION.test(path) || PAGE_EXTENSION.test(path)) &&
      !site.entryAt(path) &&
      !/(?:^|\/)_(?:includes|layouts)\//.test(path),
  );
  const entries = pages.map((path) => readEntry(site.files, path));
  return new PageMap(site, entries);
}

const readPages = (): Map<string, Entry> => new Map();

/** The post or other Markdown page at a path. */
export function pageAt(site: Site, path: string): Entry | undefined {
  if (!POST_EXTENSION.test(path)) return undefined;
  const known = site.derive(readPages);
  if (!site.entryAt(path) && !known.has(path)) known.set(path, readEntry(site.files, path));
  return site.entryAt(path) ?? known.get(path);
}
