import { Frontmatter } from "../../post/frontmatter/frontmatter.ts";
import { foldName, isUnder, type FileTree } from "../file-tree.ts";
import { folderOf, pagePath } from "../source.ts";
import { below } from "./permalinks.ts";
import { Settings } from "./settings.ts";

/** Reads a flag from the `cascade` of the nearest section that sets it, or else of the settings. */
export function cascadedFlags(settings: Settings, content: readonly string[], files: FileTree) {
  const known = new Map<string, Settings[]>([["", entriesIn(settings)]]);
  function entriesFor(folder: string): Settings[] {
    if (!known.has(folder)) {
      const text = files.textIfReadable(`${folder}/_index.md`);
      const own = /cascade/i.test(text) ? entriesIn(new Settings(Frontmatter.read(text).data)) : [];
      known.set(folder, [...own, ...entriesFor(folderOf(folder))]);
    }
    return known.get(folder)!;
  }
  return (path: string, key: string): boolean | undefined =>
    entriesFor(folderOf(path))
      .find((entry) => entry.flag(key) !== undefined && isTarget(entry, `/${pagePath(below(content, path))}`))
      ?.flag(key);
}

const entriesIn = (owner: Settings) => [owner.at("cascade").value ?? []].flat().map((entry) => new Settings(entry));

/** A target that we cannot judge counts as no match. */
function isTarget(entry: Settings, page: string): boolean {
  const target = entry.at(entry.keys("target").length > 0 ? "target" : "_target");
  return target.keys().every((key) => {
    const wanted = foldName(target.text(key) ?? "");
    if (key === "kind") return /\bpage\b|^\*$/.test(wanted);
    if (key === "environment") return wanted.includes("production");
    if (key !== "path") return false;
    return wanted.endsWith("/**") ? isUnder(wanted.slice(0, -3), foldName(page)) : wanted === foldName(page);
  });
}
