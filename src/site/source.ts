import path from "node:path";
import { parseDate, type TypedDate } from "../post/dates.ts";
import type { Frontmatter } from "../post/frontmatter/frontmatter.ts";

/** What an engine needs in order to place a page. */
export interface Source {
  /** Relative to the site. */
  readonly path: string;
  readonly frontmatter: Frontmatter;
}

export const DATE_KEYS = [
  "date",
  "pubDate",
  "publishDate",
  "pubDatetime",
  "publishedAt",
  "published",
  "publishedDate",
  "datePublished",
  "createdAt",
  "created",
];
export const DATE_PREFIX = /^(\d{4}-\d\d?-\d\d?)[-_]/;

export const folderOf = (file: string): string => file.slice(0, Math.max(0, file.lastIndexOf("/")));
export const withoutExtension = (file: string): string => file.slice(0, file.length - path.posix.extname(file).length);

/** Whether the file is the page of its own folder, like `tea/index.md` or `tea/index.ko.md`. */
export const isBundle = (file: string): boolean =>
  /(?:^|\/)(?:_?index(?:\.[\w-]{2,5})?\.\w+|page\.(?:mdx|[jt]sx?))$/.test(file);

/** `posts/tea` for both `posts/tea.md` and `posts/tea/index.md`. */
export const pagePath = (file: string): string => (isBundle(file) ? folderOf(file) : withoutExtension(file));
export const stemOf = (file: string): string => path.posix.basename(pagePath(file));

/** The key that holds the post's date. `published` may hold a yes or no instead. */
export function dateKeyOf(frontmatter: Frontmatter): string | undefined {
  const name = DATE_KEYS.find((key) => frontmatter.keyFor(key) !== undefined && frontmatter.flag(key) === undefined);
  return name && frontmatter.keyFor(name);
}

/** From the frontmatter, else from the file's name or the address that the frontmatter sets. */
export function dateOf({ path, frontmatter }: Source): TypedDate | undefined {
  const typed = frontmatter.text(dateKeyOf(frontmatter) ?? "");
  const date = typed === undefined ? undefined : parseDate(typed);
  if (date) return date;
  const address = `${path} ${frontmatter.text("path") ?? ""} ${frontmatter.text("permalink") ?? ""}`;
  const inAddress = /(?<!\d)\d{4}([-/])\d\d?\1\d\d?(?!\d)/.exec(address)?.[0];
  return inAddress === undefined ? undefined : parseDate(inAddress);
}

/** Whether the date is what YAML 1.1 takes for a timestamp in UTC. */
export function hasBareTime(source: Source): boolean {
  return dateOf(source)?.shape.endsWith(":ss") === true && source.frontmatter.isBare("date");
}

export function titleOf({ path, frontmatter }: Source): string {
  return frontmatter.text("title") ?? stemOf(path);
}

const DESCRIPTION_KEYS = ["description", "summary", "excerpt", "subtitle", "desc", "spoiler"];

export const descriptionOf = ({ frontmatter }: Source): string | undefined =>
  frontmatter.text(descriptionKeyOf(frontmatter) ?? "");

export function descriptionKeyOf(frontmatter: Frontmatter): string | undefined {
  return DESCRIPTION_KEYS.find((key) => frontmatter.text(key) !== undefined);
}
