import { joinPath } from "../file-tree.ts";
import { folderOf, isBundle, pagePath, stemOf } from "../source.ts";
import type { Engine } from "./layout.ts";
import { below, rooted, topLevelHoldsPosts } from "./permalinks.ts";
import { Settings } from "./settings.ts";

const CONFIG = ["zola.toml", "config.toml"];

export const zola: Engine = {
  id: "zola",
  name: "Zola",
  matches: (files) => files.has("content", "folder") && /^base_url\b/m.test(files.text(files.firstFile(CONFIG))),

  read(files) {
    const settings = Settings.read(files, files.firstFile(CONFIG));
    const theme = settings.text("theme");
    const languages = settings.keys("languages");
    const slugifies = (settings.text("slugify", "paths") ?? "on") === "on";
    const topLevelIsPost = topLevelHoldsPosts(files, ["content"]);
    const sectionOf = (path: string) => folderOf(pagePath(below(["content"], path)));
    return {
      postFolders: ["content"],
      pageFolders: ["content"],
      staticFolders: ["static", "content", ...(theme ? [joinPath("themes", theme, "static")] : [])],
      aliases: { "@/": "content" },
      siteUrl: settings.text("base_url"),
      renderer: "pulldown",
      isPost: (path) =>
        !path.includes("/_index.") && (sectionOf(path) === "" ? topLevelIsPost : sectionOf(path) !== "pages"),
      collectionOf: sectionOf,
      urlsOf({ path, frontmatter }) {
        const own = frontmatter.text("path");
        if (own !== undefined) return [rooted(`${own}/`)];
        const language = languages.find((code) => path.endsWith(`.${code}.md`));
        const page = language ? path.replace(`.${language}.md`, ".md") : path;
        if (path.includes("/_index.")) return [rooted(`${language ?? ""}/${pagePath(below(["content"], page))}/`)];
        const name = frontmatter.text("slug") ?? stemOf(page).replace(/^\d{4}-\d\d-\d\d(?:T[\d:.+Z-]{8,20}?)?[-_]/, "");
        // Zola spells other scripts in Latin letters, by a table of its own.
        if (slugifies && /[^\0-\x7f]/.test(name)) return [];
        const slug = slugifies
          ? name
              .toLowerCase()
              .replace(/[^a-z\d]+/g, "-")
              .replace(/^-|-$/g, "")
          : name;
        return [rooted(`${language ?? ""}/${sectionOf(page)}/${slug}/`)];
      },
      resourceFolderOf: (path) => (isBundle(path) ? folderOf(path) : undefined),
    };
  },
};
