import { POST_EXTENSION } from "../../post/post.ts";
import { isUnder, joinPath, type FileTree } from "../file-tree.ts";
import { isBundle, pagePath } from "../source.ts";
import { readCollections } from "./astro-collections.ts";
import type { Engine } from "./layout.ts";
import { below, rooted } from "./permalinks.ts";
import { fileRoutes, guessUrls, postRoutePrefixes } from "./routes.ts";
import { importAliases, literalIn, scriptNames, scriptText, siteUrlFrom } from "./settings.ts";

const CONFIG = scriptNames("astro.config");
const BLOG_NAME = /(?:^|\/)(?:blogs?|posts?|articles?|writings?|notes?|til|journal|essays?|logs?|diary)$/i;
const NOT_POSTS = /(?:^|\/)(?:authors?|pages?|about|spec|docs|i18n|config|legal|site|tags|categories|projects?|work)$/i;

export const astro: Engine = {
  id: "astro",
  name: "Astro",
  matches: (files) => files.firstFile(CONFIG) !== undefined,

  read(files) {
    const config = scriptText(files, CONFIG);
    const source = joinPath(literalIn(config, "srcDir") ?? "src");
    const pages = joinPath(source, "pages");
    const collections = readCollections(files, source);
    const routes = fileRoutes(files, [pages]);
    const holdsMarkdown = (folder: string) => {
      for (const file of files.walk(folder)) if (POST_EXTENSION.test(file)) return true;
      return false;
    };
    const found = [
      ...new Set([
        ...collections.map(({ folder }) => folder),
        ...["content", "data"].flatMap((name) =>
          files.subfolders(joinPath(source, name)).filter((folder) => !folder.includes("/_")),
        ),
      ]),
    ];
    const withPosts = [...found, ...files.subfolders(pages).filter((folder) => BLOG_NAME.test(folder))].filter(
      holdsMarkdown,
    );
    const candidates = [
      ...withPosts.filter((folder) => BLOG_NAME.test(folder)),
      ...withPosts.filter((folder) => !BLOG_NAME.test(folder) && !NOT_POSTS.test(folder)),
    ];
    const postFolders = candidates.length > 0 ? candidates : found.filter((folder) => BLOG_NAME.test(folder));
    const collectionOf = (path: string) => found.find((folder) => isUnder(folder, path)) ?? postFolders[0] ?? "";

    const prefixesByFolder = new Map(
      [...found, ...postFolders].map((folder) => {
        const name = collections.find((collection) => collection.folder === folder)?.name ?? folder.split("/").at(-1)!;
        const showing = routes.filter(
          ({ file, url }) =>
            url.includes("[") &&
            (url.includes(`/${name}`) ||
              new RegExp(`getCollection\\(\\s*["']${name.replace(/\W/g, ".")}["']`).test(files.text(file))),
        );
        const prefixes = postRoutePrefixes(showing.length > 0 ? showing : routes);
        return [folder, prefixes.length > 0 ? prefixes : [`/${name}`]];
      }),
    );
    return {
      postFolders,
      pageFolders: [pages, ...found],
      staticFolders: [joinPath(literalIn(config, "publicDir") ?? "public")],
      aliases: importAliases(files),
      siteUrl: siteUrlFrom(siteOrigin(files, config, source), literalIn(config, "base")),
      renderer: "remark",
      guessesUrls: true,
      routes: routes.map(({ url }) => url),
      isPost: (path) =>
        !/\/_[^/]*$/.test(path) && !(isUnder(pages, path) && isBundle(path) && postFolders.includes(pagePath(path))),
      collectionOf,
      schemaOf: (path) =>
        isUnder(pages, path)
          ? undefined
          : (collections.find(({ folder }) => folder === collectionOf(path))?.schema ?? "unknown"),
      urlsOf: (page) =>
        isUnder(pages, page.path)
          ? [rooted(`${pagePath(below([pages], page.path))}/`)]
          : guessUrls(prefixesByFolder.get(collectionOf(page.path)) ?? [], found, page),
      originsOf: ({ kind, form, target }) =>
        kind === "image" && form === "markdown" && !target.startsWith("/") ? ["file"] : ["url"],
    };
  },
};

/** Themes often keep the address in a constant, as in `site: SITE.website`. */
function siteOrigin(files: FileTree, config: string, source: string): string | undefined {
  const constant = /\bsite:\s{0,9}(?:\w+\.)*(\w+)/.exec(config)?.[1];
  const scripts = ["config", "consts", "site.config", "constants"].map((name) =>
    scriptText(files, scriptNames(joinPath(source, name))),
  );
  return (
    literalIn(config, "site") ??
    (constant &&
      [config, ...scripts].map((script) => literalIn(script, constant)).find((value) => value?.startsWith("http")))
  );
}
