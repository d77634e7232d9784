import type { Site } from "../../site/site.ts";
import { joinPath } from "../../site/file-tree.ts";

/** Whether the posts are written in Obsidian: the vault is the site, lies in it, or holds it. Use `site.derive`. */
export function usesObsidian({ files, layout, home }: Site): boolean {
  const folders = [...layout.postFolders, ...layout.draftFolders].flatMap((folder) =>
    folder.split("/").map((_, depth, steps) => steps.slice(0, depth + 1).join("/")),
  );
  return (
    layout.hasWikilinks ||
    ["", files.relative(home), ...folders].some((folder) => files.has(joinPath(folder, ".obsidian"), "folder")) ||
    files.textIfReadable(".gitignore").includes(".obsidian")
  );
}
