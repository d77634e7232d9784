import path from "node:path";
import { BlogError } from "../base/errors.ts";
import { t } from "../base/messages.ts";
import { isTimeZone } from "../post/dates.ts";
import { CONFIG_FILE } from "./config.ts";
import type { SitePlace } from "./discover.ts";
import { DEFAULT_LAYOUT, type Layout } from "./engines/layout.ts";
import { below, datePlaceholders, fillPermalink } from "./engines/permalinks.ts";
import { DATE_PREFIX, dateOf, pagePath, stemOf } from "./source.ts";

/** What the engine reads from the site, with the author's overrides on top. */
export function readLayout({ engine, files, config, home }: SitePlace): Layout {
  const detected: Layout = { ...DEFAULT_LAYOUT, ...engine.read(files) };
  const { posts, drafts, static: statics, url, permalink, timeZone } = config.site ?? {};
  const folders = (typed: string | string[] | undefined) =>
    typed === undefined
      ? undefined
      : [typed].flat().map((folder) => files.relative(path.resolve(files.root, folder.replaceAll("\\", "/"))));

  const ownPostFolders = folders(posts);
  const absent = ownPostFolders?.find((folder) => !files.has(folder, "folder"));
  if (absent !== undefined) {
    throw new BlogError(
      t(
        "{0}: `site.posts` names `{1}`, which is not a folder of {2}.",
        path.join(home, CONFIG_FILE),
        absent,
        files.root,
      ),
    );
  }
  const postFolders = ownPostFolders ?? detected.postFolders;
  const layout: Layout = {
    ...detected,
    postFolders,
    draftFolders: folders(drafts) ?? detected.draftFolders,
    staticFolders: folders(statics) ?? detected.staticFolders,
    siteUrl: url ?? detected.siteUrl,
    timeZone: timeZone ?? (detected.timeZone && isTimeZone(detected.timeZone) ? detected.timeZone : undefined),
    isPost: (file) => (ownPostFolders ? !/(?:^|\/)_index\./.test(file) : detected.isPost(file)),
  };
  if (permalink === undefined) return layout;
  return {
    ...layout,
    guessesUrls: false,
    urlsOf(source) {
      const inner = below(postFolders, source.path);
      if (inner === source.path && !postFolders.includes("")) return detected.urlsOf(source);
      const slug = source.frontmatter.text("slug") ?? stemOf(source.path).replace(DATE_PREFIX, "");
      return fillPermalink(permalink, { ...datePlaceholders(dateOf(source)), slug, path: pagePath(inner) });
    },
  };
}
