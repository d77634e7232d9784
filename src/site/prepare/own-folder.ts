import { realpathSync } from "node:fs";
import path from "node:path";
import { isUnder } from "../file-tree.ts";
import type { Site } from "../site.ts";
import { folderOf, isBundle } from "../source.ts";

/** The folder that belongs to one post: its bundle, or Hexo's asset folder. */
export function ownFolderOf({ layout }: Site, post: string): string | undefined {
  const folder = layout.resourceFolderOf(post) ?? (isBundle(post) ? folderOf(post) : undefined);
  return [...layout.postFolders, ...layout.draftFolders].some((shared) => shared === folder) ? undefined : folder;
}

/** The files in a post's own folder, without other posts, the folders of those, and what is only linked into it. */
export function ownFilesOf(site: Site, post: string): string[] {
  const folder = ownFolderOf(site, post);
  if (folder === undefined || !site.files.has(folder, "folder")) return [];
  const files = [...site.files.walk(folder)];
  const inner = files.filter((file) => site.isPost(file)).flatMap((other) => ownFolderOf(site, other) ?? []);
  const real = realpathSync(site.files.absolute(folder));
  return files.filter(
    (file) =>
      !site.isPost(file) &&
      !inner.some((other) => other !== folder && isUnder(other, file)) &&
      realpathSync(site.files.absolute(file)) === path.join(real, file.slice(folder.length)),
  );
}
