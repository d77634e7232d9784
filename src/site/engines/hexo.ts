import { isUnder, joinPath } from "../file-tree.ts";
import { DATE_PREFIX, dateOf, isBundle, pagePath, stemOf, withoutExtension } from "../source.ts";
import type { Engine } from "./layout.ts";
import { below, datePlaceholders, fillPermalink, rooted } from "./permalinks.ts";
import { dependsOn, Settings, siteUrlFrom } from "./settings.ts";

const isUnderscored = (path: string) => path.split("/").some((step) => step.startsWith("_"));

export const hexo: Engine = {
  id: "hexo",
  name: "Hexo",
  matches: (files) =>
    files.has("_config.yml") &&
    (dependsOn(files, "hexo") || (files.has("source/_posts", "folder") && !files.has("Gemfile"))),

  read(files) {
    const settings = Settings.read(files, "_config.yml");
    const source = joinPath(settings.text("source_dir") ?? "source");
    const posts = joinPath(source, "_posts");
    const theme = settings.text("theme") ?? "landscape";
    const namesHoldDates = settings.text("new_post_name")?.startsWith(":year") === true;
    const slugOf = (path: string) => {
      const name = withoutExtension(below([posts], path));
      return namesHoldDates ? name.replace(/^\d{4}[-/](?:\d\d?[-/]){0,2}/, "") : name;
    };
    return {
      postFolders: [posts],
      draftFolders: [joinPath(source, "_drafts")],
      pageFolders: [source],
      staticFolders: [source, joinPath("themes", theme, "source")],
      siteUrl: siteUrlFrom(settings.text("url"), settings.text("root")),
      timeZone: settings.text("timezone"),
      draftFlags: [{ key: "published", hiddenWhen: false }],
      skipsFuturePosts: settings.at("future").value === false,
      needsFrontmatterFirst: true,
      templates: "hexo",
      renderer: /hexo-renderer-markdown-it/.test(files.text("package.json")) ? "markdown-it" : "marked",
      isPost: (path) => !isUnderscored(below([posts], path)),
      urlsOf(page) {
        const { path, frontmatter } = page;
        const own = frontmatter.text("permalink");
        if (own !== undefined) return [rooted(own)];
        if (!isUnder(posts, path)) return [rooted(pagePath(below([source], path)) + (isBundle(path) ? "/" : ".html"))];
        const categories = [
          frontmatter.value("categories") ??
            frontmatter.value("category") ??
            settings.text("default_category") ??
            "uncategorized",
        ].flat(2);
        return fillPermalink(settings.text("permalink") ?? ":year/:month/:day/:title/", {
          // Any field can be a placeholder, which is how `:abbrlink` works.
          ...Object.fromEntries(Object.keys(frontmatter.data).map((key) => [key, frontmatter.text(key)])),
          ...datePlaceholders(dateOf(page)),
          title: slugOf(path),
          name: namesHoldDates ? stemOf(path).replace(DATE_PREFIX, "") : stemOf(path),
          post_title: frontmatter
            .text("title")
            ?.replace(/[^\p{L}\p{N}]+/gu, "-")
            .replace(/^-|-$/g, ""),
          category: categories
            .filter((category) => typeof category === "string")
            .map((category) => category.replace(/[\s.]+/g, "-"))
            .join("/"),
        });
      },
      redirectsTo: ({ frontmatter }) => frontmatter.list("alias"),
      serves: (path) => !isUnderscored(path),
      resourceFolderOf: (path) => (settings.isOn("post_asset_folder") ? withoutExtension(path) : undefined),
      originsOf: () =>
        /hexo-(?:asset|image|render)-(?:image|img|link)/.test(files.text("package.json")) ? ["url", "file"] : ["url"],
      publishedName: (name, day) =>
        settings.text("new_post_name")?.startsWith(":year-:month-:day-") && !DATE_PREFIX.test(name)
          ? `${day}-${name}`
          : name,
    };
  },
};
