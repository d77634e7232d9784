import { addTo } from "../base/multimap.ts";
import { formatDate, isoDay, offsetAt } from "../post/dates.ts";
import type { Entry } from "./entry.ts";
import type { Site } from "./site.ts";
import { dateOf, folderOf, pagePath, stemOf, type Source } from "./source.ts";
import { Tally } from "./tally.ts";

/** How many of the latest posts show a habit, since habits change over the years. */
export const RECENT = 20;

const YEAR = String.raw`(?:19|20)\d\d`;
const DATE_FOLDERS = new RegExp(String.raw`(?:^|/)${YEAR}(?:[-/]\d\d?){0,2}$`);
const DATED_NAME = new RegExp(String.raw`^${YEAR}(?:-\d\d?-\d\d?|\d{4})[-_]`);
const DATE = new RegExp(String.raw`(?<=^|/)${YEAR}(?:(\d{4})|([-/])\d\d?(?:([-/])\d\d?)?)?(?=[-_/]|$)`);

/** The folder that a post is filed in, above its year and month folders: its section, language or category. */
export function homeOf(path: string): string {
  const folder = folderOf(pagePath(path));
  // Eleventy's way to keep a post with its images is `tea/tea.md`.
  return (folder.endsWith(`/${stemOf(path)}`) ? folderOf(folder) : folder).replace(DATE_FOLDERS, "");
}

export const withoutDate = (name: string): string => name.replace(DATED_NAME, "");

/** The posts outside the draft folders, latest first. Use it through `site.derive`. */
export function filedPosts(site: Site): Entry[] {
  const dated = site.posts
    .filter(({ path }) => !site.isInDraftFolder(path))
    .map((entry) => ({ entry, date: dateOf(entry) }))
    .map(({ entry, date }) => ({ entry, day: date ? Date.UTC(date.year, date.month - 1, date.day) : 0 }));
  return dated.sort((a, b) => b.day - a.day).map(({ entry }) => entry);
}

/** Each home with its posts, latest first. Use it through `site.derive`. */
export function postsByHome(site: Site): Map<string, Entry[]> {
  const homes = new Map<string, Entry[]>();
  for (const entry of site.derive(filedPosts)) addTo(homes, homeOf(entry.path), entry);
  return homes;
}

/** Where the latest of these posts are. Posts without dates have no latest, so then all count. */
export function usualHome(site: Site, posts: readonly Entry[] = site.derive(filedPosts)): string {
  const latest = posts[0] && dateOf(posts[0]) ? posts.slice(0, RECENT) : posts;
  const [first = ""] = site.layout.postFolders;
  // At the top of Hugo's content folder are pages such as About.
  const ofEmptyBlog = site.engine.id === "hugo" ? `${first}/posts` : first;
  return new Tally(latest.map(({ path }) => homeOf(path))).commonest ?? ofEmptyBlog;
}

/** What the posts of a home have between it and their slug, such as `2026/03/` or `2026-03-05-`, for another day. */
export function datedLead(site: Site, home: string, day: string): string {
  const shapes = (site.derive(postsByHome).get(home) ?? []).slice(0, RECENT).map(({ path }) => {
    const folders = DATE_FOLDERS.exec(folderOf(pagePath(path)))?.[0].replace(/^\//, "");
    const lead = DATED_NAME.exec(stemOf(path))?.[0] ?? "";
    return (folders ? `${redate(folders, day)}/` : "") + redate(lead, day);
  });
  return new Tally(shapes).commonest ?? "";
}

/** Puts another day into the first date of a path, such as `img/2024/07` or `2024-07-02-`. */
export function redate(path: string, day: string): string {
  const [year, month, date] = day.split("-") as [string, string, string];
  return path.replace(DATE, (_, packed?: string, first?: string, second?: string) =>
    packed ? year + month + date : year + (first ? first + month : "") + (second ? second + date : ""),
  );
}

/** A post's day, like `2026-03-05`. Today, by the site's clock, if it has none. */
export function dayOf(site: Site, source: Source, now: number): string {
  const date = dateOf(source);
  return date ? isoDay(date) : formatDate(now, "YYYY-MM-DD", offsetAt(now, site.layout.timeZone));
}
