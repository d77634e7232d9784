import { isUnder, joinPath } from "../file-tree.ts";
import { DATE_PREFIX, dateOf, folderOf, hasBareTime, pagePath, withoutExtension, type Source } from "../source.ts";
import type { Engine } from "./layout.ts";
import { below, datePlaceholders, fillPermalink, rooted } from "./permalinks.ts";
import { contentRewriting } from "./rewriting.ts";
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
      : /^\s{0,8}gem ["'](?:jekyll|github-pages)["']/m.test(files.text("Gemfile")) ||
        ["", ...files.subfolders("")].some((folder) =>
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
    const theme = settings.text("remote_theme") ?? settings.text("theme") ?? "";
    // Chirpy puts the site's root, or the CDN, before the source of every image.
    const isChirpy =
      /chirpy/i.test(theme) ||
      ["media-url", "img-url"].some((name) => files.has(joinPath(source, `_includes/${name}.html`)));
    const mayAddBasePath =
      isChirpy ||
      !/^(?:(?:jekyll\/)?minima)?$/.test(theme) ||
      files.has(joinPath(source, "_plugins"), "folder") ||
      /base-?url|relative.?url|im(?:age|g)|picture|cdn/i.test(plugins);
    const isRewritten = contentRewriting(
      files,
      ["_layouts", "_includes"].map((folder) => joinPath(source, folder)),
    );
    const collectionOf = (path: string) => /(?:^|\/)_(?!drafts)(\w+)\//.exec(path)?.[1] ?? "posts";
    const isKramdown = (settings.text("markdown") ?? "kramdown").toLowerCase() === "kramdown";
    return {
      postFolders: [
        ...named("_posts"),
        ...files.existingFolders(collections.map((name) => joinPath(home, `_${name}`))),
      ],
      draftFolders: named("_drafts"),
      pageFolders: [source],
      staticFolders: [source],
      siteUrl: siteUrlFrom(settings.text("url"), settings.text("baseurl")),
      siteVariables: { url: settings.text("url") ?? "", baseurl: settings.text("baseurl") ?? "" },
      hasImageHost: isChirpy && (settings.text("cdn") ?? settings.text("img_cdn")) !== undefined,
      hasGithubIds:
        isKramdown &&
        /^gfm$/i.test(settings.text("kramdown", "input") ?? "GFM") &&
        !settings.text("kramdown", "auto_id_prefix"),
      timeZone: settings.text("timezone"),
      draftFlags: [{ key: "published", hiddenWhen: false }],
      skipsFuturePosts: !settings.isOn("future"),
      readsBareTimeAsUtc: true,
      hasFallbackTitle: true,
      needsFrontmatterFirst: true,
      templates: "liquid",
      renderer: isKramdown ? "kramdown" : "remark",
      collectionOf,
      urlsOf: (page) => jekyllUrls(settings, home, page),
      redirectsTo: ({ frontmatter }) => frontmatter.list("redirect_from"),
      serves: (path) =>
        !path.split("/").some((step) => step.startsWith("_") && !included.has(step)) &&
        !excluded.some((folder) => path === folder || isUnder(folder, path)),
      originsOf: ({ target, kind }) => [
        "url",
        ...(kind === "image" && isChirpy ? (["site"] as const) : []),
        ...((kind === "link" && followsFileLinks && /\.md(?:#|$)/.test(target)) || plugins.includes("jekyll-postfiles")
          ? (["file"] as const)
          : []),
      ],
      omitsBasePath: ({ kind }) => kind === "link" || !(mayAddBasePath || isRewritten()),
      inheritedFlags() {
        const isSet = settings.items("defaults").some((entry) => entry.flag("values", "published") !== undefined);
        return (path, key) =>
          isSet ? defaultFor(settings, below([home], path), collectionOf(path), key)?.flag() : undefined;
      },
      // Jekyll skips a post unless a hyphen follows its date.
      publishedName: (name, day) =>
        name.replace(/[^/]+$/, (base) =>
          DATE_PREFIX.test(base) ? base.replace(DATE_PREFIX, "$1-") : `${day}-${base}`,
        ),
    };
  },
};

/** The value from the narrowest of the `defaults` whose scope holds a path. */
function defaultFor(settings: Settings, path: string, type: string, key: string): Settings | undefined {
  const scopeOf = (entry: Settings) => (entry.text("scope", "path") ?? "").replace(/^\//, "");
  return settings
    .items("defaults")
    .filter((entry) => [undefined, type].includes(entry.text("scope", "type")) && path.startsWith(scopeOf(entry)))
    .sort((a, b) => scopeOf(a).length - scopeOf(b).length)
    .map((entry) => entry.at("values", key))
    .findLast(({ value }) => value !== undefined);
}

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
  const byDefault = (key: string) => defaultFor(settings, path, collection ?? "pages", key);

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
