import { isUnder, joinPath, type FileTree } from "../file-tree.ts";
import { dateOf, folderOf, pagePath, type Source } from "../source.ts";
import { below, datePlaceholders, fillPermalink, rooted } from "./permalinks.ts";
import type { Settings } from "./settings.ts";

export function hugoUrls(
  settings: Settings,
  content: readonly string[],
  files: FileTree,
): (source: Source) => string[] {
  const languages = settings.keys("languages");
  const defaultLanguage = (settings.text("defaultContentLanguage") ?? "en").toLowerCase();
  const prefixesDefault = settings.isOn("defaultContentLanguageInSubdir");
  const keepsCase = settings.isOn("disablePathToLower");
  const isUgly = settings.isOn("uglyURLs");
  const slugKeys = settings.list("frontmatter", "date");
  const sanitize = (text: string) => {
    const safe = text
      .replace(/[^\p{L}\p{N}\p{M}\s./_#+~@-]/gu, "")
      .trim()
      .replace(/\s+/g, " ")
      .replace(/ ?- ?| /g, "-");
    return keepsCase ? safe : safe.toLowerCase();
  };
  const hyphenate = (path: string) => (keepsCase ? path : path.replaceAll(" ", "-"));
  // A permalink's values pass through URL decoding, where a plus is a space.
  const urlize = (text: string) => sanitize(sanitize(text).replaceAll("+", " "));

  function languageOf(path: string): string {
    const bySuffix = languages.find((language) => path.toLowerCase().endsWith(`.${language.toLowerCase()}.md`));
    const byFolder = languages.find((language) => {
      const folder = settings.text("languages", language, "contentDir");
      return folder !== undefined && isUnder(joinPath(folder), path);
    });
    return (bySuffix ?? byFolder ?? defaultLanguage).toLowerCase();
  }

  function patternFor(section: string, language: string): string | undefined {
    return [settings.at("languages", language, "permalinks"), settings.at("permalinks")]
      .map((permalinks) => permalinks.text("page", section || "/") ?? permalinks.text(section || "/"))
      .find(Boolean);
  }

  return (source) => {
    const { path, frontmatter } = source;
    const language = languageOf(path);
    const prefix = language !== defaultLanguage || prefixesDefault ? `/${language}` : "";
    const page = pagePath(
      below(content, path).replace(new RegExp(`\\.${language.replace(/\W/g, ".")}(?=\\.md$)`, "i"), ""),
    );
    const folder = folderOf(page);
    const name = page.slice(folder ? folder.length + 1 : 0);
    const section = folder.split("/")[0]!;
    const slug =
      frontmatter.text("slug") ??
      (slugKeys.includes(":filename") ? /^\d{4}-\d\d-\d\d-(.+)/.exec(name)?.[1] : undefined);
    const title = frontmatter.text("title") ?? "";

    const ownUrl = frontmatter.text("url");
    const pattern = ownUrl ?? (path.includes("/_index.") ? undefined : patternFor(section, language));
    if (pattern === undefined)
      return [
        rooted(`${prefix}/${sanitize(`${hyphenate(folder)}/${slug ?? hyphenate(name)}`)}${isUgly ? ".html" : "/"}`),
      ];

    const root = path.slice(0, path.length - below(content, path).length);
    const sections = folder
      .split("/")
      .filter((_, depth, steps) => depth === 0 || files.has(`${root}${steps.slice(0, depth + 1).join("/")}/_index.md`));
    const dates = datePlaceholders(dateOf(source));
    const values = {
      ...dates,
      monthname: dates.monthname && urlize(dates.monthname),
      "2006": dates.year,
      "01": dates.month,
      "02": dates.day,
      section: urlize(section),
      sections: urlize(sections.join("/")),
      title: urlize(title),
      slug: urlize(slug ?? title),
      filename: urlize(name),
      contentbasename: urlize(name),
      slugorfilename: urlize(slug ?? name),
      slugorcontentbasename: urlize(slug ?? name),
    };
    return fillPermalink(ownUrl?.startsWith("/") ? pattern : `${prefix}/${pattern}`, values).map((url) => {
      if (url.endsWith(".html") || (ownUrl !== undefined && /\.\w+$/.test(url))) return url;
      return url.replace(/\/?$/, isUgly && ownUrl === undefined ? ".html" : "/");
    });
  };
}
