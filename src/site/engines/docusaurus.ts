import { POST_EXTENSION } from "../../post/post.ts";
import { isUnder, joinPath } from "../file-tree.ts";
import { folderOf, pagePath } from "../source.ts";
import type { Engine } from "./layout.ts";
import { below, rooted } from "./permalinks.ts";
import { fileRoutes } from "./routes.ts";
import { literalIn, scriptNames, scriptText, siteUrlFrom } from "./settings.ts";

const CONFIG = scriptNames("docusaurus.config");

export const docusaurus: Engine = {
  id: "docusaurus",
  name: "Docusaurus",
  matches: (files) => files.firstFile(CONFIG) !== undefined,

  read(files) {
    const config = scriptText(files, CONFIG);
    // Up to the options of the docs or the theme, which have the same keys.
    const blogOptions = /\bblog: ?\{[^]*/.exec(config)?.[0].split(/\b(?:docs|theme|pages|sitemap): /, 1)[0] ?? "";
    const folder = joinPath(literalIn(blogOptions, "path") ?? "blog");
    const route = literalIn(blogOptions, "routeBasePath") ?? "blog";
    const translated = files.existingFolders(
      files.subfolders("i18n").map((locale) => `${locale}/docusaurus-plugin-content-blog`),
    );
    // Each docs plugin has a folder, by default served under its own name.
    const docs = [
      ...files
        .subfolders("")
        .filter((name) => !/^(?:src|static|i18n|build|versioned_.*)$/.test(name) && name !== folder),
      ...(config.includes("../docs") || (files.root.endsWith("website") && !files.has("docs", "folder"))
        ? ["../docs"]
        : []),
    ];
    const postFolders = [folder, ...translated];
    return {
      postFolders,
      pageFolders: [...docs, "src/pages"],
      staticFolders: ["static"],
      aliases: { "@site/": "" },
      siteUrl: siteUrlFrom(/\burl: ?["'`](https?:[^"'`$]*)/.exec(config)?.[1], literalIn(config, "baseUrl")),
      hasFallbackTitle: true,
      renderer: "remark",
      routes: [rooted(route), ...fileRoutes(files, ["src/pages"]).map(({ url }) => url)],
      isPost: (path) => !path.includes("/_"),
      urlsOf({ path, frontmatter }) {
        const slug = frontmatter.text("slug");
        if (isUnder("src/pages", path)) return [rooted(pagePath(below(["src/pages"], path)))];
        if (docs.some((name) => isUnder(name, path))) {
          const id = pagePath(path.replace("../", "")).replace(/\/\d+[-_.]/g, "/");
          const name = slug ?? frontmatter.text("id");
          return [
            rooted(name === undefined ? id : `${name.startsWith("/") ? id.split("/")[0] : folderOf(id)}/${name}`),
          ];
        }
        const locale = isUnder("i18n", path) ? path.split("/")[1] : "";
        const name = pagePath(below(postFolders, path));
        const dated = name.replace(/^(.*?)(\d{4})[-/](\d\d?)[-/](\d\d?)[-/]?/, "$2/$3/$4/$1");
        return [rooted(`${locale}/${route}/${slug ?? dated}`)];
      },
      originsOf({ form, kind, target }) {
        const namesFile = form === "markdown" && (kind === "image" || /\.\w{2,4}(?:[#?]|$)/.test(target));
        return !namesFile
          ? ["url"]
          : POST_EXTENSION.test(target.split("#")[0]!)
            ? ["file", "content"]
            : ["file", "url"];
      },
    };
  },
};
