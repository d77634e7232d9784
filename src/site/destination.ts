import { formatDate, isoDay, offsetAt } from "../post/dates.ts";
import { below } from "./engines/permalinks.ts";
import { joinPath } from "./file-tree.ts";
import type { Site } from "./site.ts";
import { dateOf, folderOf, pagePath, type Source } from "./source.ts";
import { Tally } from "./tally.ts";

/** Where a post will be once it is published. Only a file in a draft folder moves. */
export function destinationOf(site: Site, source: Source, now = Date.now()): string {
  if (!site.isInDraftFolder(source.path)) return source.path;
  const { layout } = site;
  const date = dateOf(source);
  const day = date ? isoDay(date) : formatDate(now, "YYYY-MM-DD", offsetAt(now, layout.timeZone));
  const name = layout.publishedName(below(layout.draftFolders, source.path), day);
  // `notes/_drafts` belongs with `notes/_posts`.
  const twin = layout.draftFolders.find((folder) => source.path.startsWith(`${folder}/`))!.replace(/drafts$/, "posts");
  return joinPath(layout.postFolders.includes(twin) ? twin : site.derive(usualFolder), name);
}

function usualFolder(site: Site): string {
  const folders = site.posts
    .filter(({ path }) => !site.isInDraftFolder(path))
    .map(({ path }) => folderOf(pagePath(path)));
  // Posts filed by year or month share the folder above those.
  return (
    new Tally(folders.map((folder) => folder.replace(/(?:\/\d{2,4})+$/, ""))).commonest ??
    site.layout.postFolders[0] ??
    ""
  );
}
