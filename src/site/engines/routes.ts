import { slug as slugify } from "github-slugger";
import type { FileTree } from "../file-tree.ts";
import { DATE_PREFIX, dateOf, folderOf, pagePath, type Source } from "../source.ts";
import { below, datePlaceholders, rooted } from "./permalinks.ts";

export const LANGUAGE_FOLDER = /^(?:ko|kr|en|ja|jp|zh|es|fr|de|pt|ru|it|vi)(?:[-_][a-z]{2,4})?$/i;

export interface Route {
  /** Such as `/blog/[...slug]`. */
  readonly url: string;
  readonly file: string;
}

/** Routes of a framework that makes one from each file in a folder. */
export function fileRoutes(files: FileTree, folders: readonly string[]): Route[] {
  return folders.flatMap((folder) =>
    [...files.walk(folder)]
      .filter((file) => /\.(?:astro|html|[jt]sx?|mdx?)$/.test(file) && !file.includes("/_"))
      .filter((file) => !/(?:^|\/)app$/.test(folder) || /\/(?:page|route)\.\w+$/.test(file))
      .map((file) => ({ file, url: rooted(pagePath(below([folder], file)).replace(/\([^/]*\)|\/route$/g, "")) })),
  );
}

/** The fixed start of each route that could show one post, such as `/blog`. */
export function postRoutePrefixes(routes: readonly Route[]): string[] {
  const candidates = routes.filter(
    ({ url }) => url.endsWith("]") && !/tag|categor|series|author|archive|\/api\/|\/og\b|\[\.*page\]/i.test(url),
  );
  return [...new Set(candidates.map(({ url }) => url.slice(0, url.indexOf("/["))))].sort((a, b) => a.length - b.length);
}

/** Every address that a site's own code is likely to give a post, likeliest first. The list is always equally long. */
export function guessUrls(prefixes: readonly string[], folders: readonly string[], source: Source): string[] {
  const [, stem = "", suffix = ""] = /^(.*?)(?:\.(ko|en|ja|zh))?(?=\.\w+$)/.exec(below(folders, source.path)) ?? [];
  const steps = pagePath(`${stem}.md`).split("/");
  const ownSlug = source.frontmatter.text("slug");
  const folderLanguage = steps.length > 1 && LANGUAGE_FOLDER.test(steps[0]!) ? steps[0]! : "";
  const language = folderLanguage || suffix;
  const id = steps.map((step) => slugify(step)).join("/");
  const name = ownSlug ?? slugify(steps.at(-1)!);
  const { year = "", month = "", day = "" } = datePlaceholders(dateOf(source));
  const forms = [
    ownSlug ?? id,
    name,
    `${folderOf(id)}/${name}`,
    id.slice(folderLanguage.length),
    steps.join("/"),
    steps.at(-1)!,
    name.replace(DATE_PREFIX, ""),
    `${year}/${month}/${day}/${name.replace(DATE_PREFIX, "")}`,
  ];
  const ownPrefixes = prefixes.filter((prefix) => !LANGUAGE_FOLDER.test(prefix.split("/")[1] ?? ""));
  return ownPrefixes.flatMap((prefix) => {
    const localPrefix = prefixes.includes(`/${language}${prefix}`) ? `/${language}${prefix}` : prefix;
    return [
      ...forms.map((form, index) => `${index === 0 && !suffix ? prefix : localPrefix}/${form}`),
      `/${language}${prefix}/${name}`,
    ].map((url) => rooted(`${url}/`));
  });
}
