import { isUnder, joinPath } from "../file-tree.ts";
import { DATE_PREFIX, dateOf, folderOf, hasBareTime, pagePath, withoutExtension, type Source } from "../source.ts";
import type { Engine } from "./layout.ts";
import { below, datePlaceholders, fillPermalink, rooted } from "./permalinks.ts";
import { Settings, siteUrlFrom } from "./settings.ts";

const STYLES: Readonly<Record<string, string>> = {
  date: "/:categories/:year/:month/:day/:title:output_ext",
  pretty: "/:categories/:year/:month/:day/:title/",
  ordinal: "/:categories/:year/:y_day/:title:output_ext",
  none: "/:categories/:title:output_ext",
};
const POST_COLLECTION = /^(?:wiki|til|notes?|articles?|blog|essays?|journal|diary|study|reviews?|writings?)$/i;
const CONFIG = ["_config.yml", "_config.yaml", "_config.toml"];

export const jekyll: Engine = {
  id: "jekyll",
  name: "Jekyll",
  matches: (files) =>
    files.firstFile(CONFIG) === undefined
      ? files.has("_posts", "folder") && !files.has("package.json")
      : ["", ...files.subfolders("")].some((folder) =>
          ["_posts", "_drafts"].some((name) => files.list(folder).has(name)),
        ),

  read(files) {
    const settings = Settings.read(files, files.firstFile(CONFIG));
    const source = joinPath(settings.text("source") ?? "");
    const home = joinPath(source, settings.text("collections_dir") ?? "");
    const parents = [home, ...files.subfolders(home).flatMap((folder) => [folder, ...files.subfolders(folder)])];
    const named = (name: string) => [
      ...new Set([joinPath(home, name), ...files.existingFolders(parents.map((parent) => joinPath(parent, name)))]),
    ];
    const excluded = settings.list("exclude").map((entry) => joinPath(source, entry));
    const included = new Set(settings.list("include"));
    const plugins = `${settings.list("plugins").join()} ${files.text("Gemfile")}`;
    // GitHub Pages turns jekyll-relative-links on by itself.
    const followsFileLinks = /jekyll-relative-links|github-pages/.test(plugins) || !files.has("Gemfile");
    const collections = settings
      .keys("collections")
      .filter((name) => settings.isOn("collections", name, "output") && POST_COLLECTION.test(name));
    return {
      postFolders: [
        ...named("_posts"),
        ...files.existingFolders(collections.map((name) => joinPath(home, `_${name}`))),
      ],
      draftFolders: named("_drafts"),
      pageFolders: [source],
      staticFolders: [source],
      siteUrl: siteUrlFrom(settings.text("url"), settings.text("baseurl")),
      timeZone: settings.text("timezone"),
      draftFlags: [{ key: "published", hiddenWhen: false }],
      skipsFuturePosts: !settings.isOn("future"),
      readsBareTimeAsUtc: true,
      hasFallbackTitle: true,
      needsFrontmatterFirst: true,
      templates: "liquid",
      renderer: (settings.text("markdown") ?? "kramdown").toLowerCase() === "kramdown" ? "kramdown" : "remark",
      collectionOf: (path) => /(?:^|\/)_(?!drafts)(\w+)\//.exec(path)?.[1] ?? "posts",
      urlsOf: (page) => jekyllUrls(settings, home, page),
      redirectsTo: ({ frontmatter }) => frontmatter.list("redirect_from"),
      serves: (path) =>
        !path.split("/").some((step) => step.startsWith("_") && !included.has(step)) &&
        !excluded.some((folder) => path === folder || isUnder(folder, path)),
      originsOf: ({ target, kind }) =>
        (kind === "link" && followsFileLinks && /\.md(?:#|$)/.test(target)) || plugins.includes("jekyll-postfiles")
          ? ["url", "file"]
          : ["url"],
      publishedName: (name, day) =>
        name.replace(/[^/]+$/, (base) => (DATE_PREFIX.test(base) ? base : `${day}-${base}`)),
    };
  },
};

function jekyllUrls(settings: Settings, home: string, source: Source): string[] {
  const { frontmatter } = source;
  const path = below([home], source.path);
  const [, outerFolders = "", folderName, inner = path] = /^(.*?)(?<![^/])_(\w+)\/(.*)/.exec(path) ?? [];
  const collection =
    folderName === "drafts"
      ? "posts"
      : folderName && (folderName === "posts" || settings.keys("collections").includes(folderName))
        ? folderName
        : undefined;
  const byDefault = (key: string) =>
    settings
      .items("defaults")
      .filter(
        (entry) =>
          [undefined, collection ?? "pages"].includes(entry.text("scope", "type")) &&
          path.startsWith(entry.text("scope", "path") ?? ""),
      )
      .sort((a, b) => (a.text("scope", "path") ?? "").length - (b.text("scope", "path") ?? "").length)
      .map((entry) => entry.at("values", key))
      .findLast(({ value }) => value !== undefined);

  const style = settings.text("permalink") ?? "date";
  const postPattern = STYLES[style] ?? style;
  const ending = postPattern.endsWith("/") ? "/" : /(?::output_ext|\.html)$/.test(postPattern) ? ".html" : "";
  const pattern =
    frontmatter.text("permalink") ??
    byDefault("permalink")?.text() ??
    (collection && settings.text("collections", collection, "permalink")) ??
    (collection === "posts" ? postPattern : undefined);
  const page = collection ? inner : path;
  if (!pattern)
    return [rooted(`${collection ?? ""}/${pagePath(page)}${/(?:^|\/)index\.\w+$/.test(page) ? "/" : ending}`)];

  const name = withoutExtension(page.slice(folderOf(page).length).replace(/^\//, ""));
  const slug = frontmatter.text("slug") ?? name.replace(DATE_PREFIX, "");
  const listed = frontmatter.value("categories") ?? byDefault("categories")?.value;
  const categories = [
    ...outerFolders.split("/"),
    ...(typeof listed === "string" ? listed.split(/\s+/) : [listed].flat()),
    frontmatter.value("category"),
  ]
    .flat()
    .filter((category) => (typeof category === "string" && category !== "") || typeof category === "number")
    .map((category) => String(category).toLowerCase());
  const slugify = (text: string, unwanted = /[^\p{M}\p{L}\p{Nd}]+/gu) =>
    text.replace(unwanted, "-").replace(/^-|-$/g, "");
  const timeZone = settings.text("timezone") ?? "UTC";
  const date = dateOf(source);
  const dates = datePlaceholders(date, hasBareTime(source) ? "UTC" : timeZone, timeZone);
  return fillPermalink(STYLES[pattern] ?? pattern, {
    ...dates,
    short_year: dates.year?.slice(2),
    y_day:
      date &&
      String(
        (Date.UTC(Number(dates.year), Number(dates.month) - 1, Number(dates.day)) -
          Date.UTC(Number(dates.year), 0, 0)) /
          86_400_000,
      ).padStart(3, "0"),
    title: slugify(slug, /[^\p{M}\p{L}\p{Nd}._~!$&'()+,;=@]+/gu),
    slug: slugify(slug).toLowerCase(),
    name: slugify(name).toLowerCase(),
    categories: [...new Set(categories)].join("/"),
    slugified_categories: [...new Set(categories.map((category) => slugify(category)))].join("/"),
    collection,
    path: withoutExtension(page),
    basename: name,
    output_ext: ".html",
  });
}
