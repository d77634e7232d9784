import { formatDate, instantOf, offsetAt, type TypedDate } from "../../post/dates.ts";
import { POST_EXTENSION } from "../../post/post.ts";
import { isUnder, type FileTree } from "../file-tree.ts";
import { pagePath } from "../source.ts";

/** Fills `:name` placeholders. Nothing if one is unknown, since a wrong address is worse than none. */
export function fillPermalink(pattern: string, values: Readonly<Record<string, string | undefined>>): string[] {
  const names = Object.keys(values).sort((a, b) => b.length - a.length);
  let isComplete = true;
  const url = pattern.replace(/:(\w+(?:\[[^\]]*\])?)/g, (_, word: string) => {
    const name = word.includes("[") ? word : (names.find((known) => word.startsWith(known)) ?? word);
    isComplete &&= values[name] !== undefined;
    return values[name] + word.slice(name.length);
  });
  return isComplete ? [rooted(url)] : [];
}

export const rooted = (url: string): string => `/${url}`.replace(/\/{2,}/g, "/");

/** The date's placeholders: as typed, or as the clock in `shownIn` reads at that moment. */
export function datePlaceholders(
  date: TypedDate | undefined,
  readIn?: string,
  shownIn?: string,
): Record<string, string> {
  if (!date) return {};
  const instant = instantOf(date, shownIn ? readIn : "UTC");
  const offset = shownIn ? offsetAt(instant, shownIn) : (date.offset ?? 0);
  const shapes = {
    year: "YYYY",
    month: "MM",
    i_month: "M",
    day: "DD",
    i_day: "D",
    hour: "HH",
    minute: "mm",
    second: "ss",
    short_month: "MMM",
    monthname: "MMMM",
  };
  return Object.fromEntries(Object.entries(shapes).map(([name, shape]) => [name, formatDate(instant, shape, offset)]));
}

/** The part of a path below whichever of the folders holds it. */
export function below(folders: readonly string[], file: string): string {
  const folder = folders.filter((candidate) => isUnder(candidate, file)).sort((a, b) => b.length - a.length)[0];
  return folder ? file.slice(folder.length + 1) : file;
}

/** Files at the top of a content folder are pages such as About, unless the blog keeps a good part of its posts there. */
export function topLevelHoldsPosts(files: FileTree, folders: readonly string[]): boolean {
  const pages = folders
    .flatMap((folder) => [...files.walk(folder)])
    .filter((file) => POST_EXTENSION.test(file) && !file.includes("_index."));
  const topLevel = pages.filter((file) => !pagePath(below(folders, file)).includes("/")).length;
  return topLevel === pages.length || (topLevel >= 10 && topLevel > pages.length / 5);
}
