import { isUnder, type FileTree } from "../file-tree.ts";
import { pagePath } from "../source.ts";
import type { Engine } from "./layout.ts";
import { below, rooted } from "./permalinks.ts";
import { conventionalPostFolders, holdsPosts, isProjectFile } from "./plain.ts";
import { fileRoutes, guessUrls, postRoutePrefixes } from "./routes.ts";
import { importAliases, literalIn, scriptNames, scriptText, siteUrlFrom } from "./settings.ts";

const ROUTE_FOLDERS = ["app", "src/app", "pages", "src/pages"];
const POST_PARENTS = [
  "",
  "src",
  "content",
  "contents",
  "src/content",
  "data",
  "src/data",
  "public",
  "src/resources",
  ...ROUTE_FOLDERS,
];
const METADATA = [
  "next-sitemap.config",
  "data/siteMetadata",
  "gatsby-config",
  "gatsby-meta-config",
  "site.config",
  "src/config",
].flatMap(scriptNames);

const siteUrlOf = (files: FileTree) =>
  METADATA.map((file) => literalIn(scriptText(files, [file]), "siteUrl")).find(Boolean);

/** Most Next.js projects are not blogs, so it takes dated posts as well. */
export const next: Engine = {
  id: "next",
  name: "Next.js",
  matches: (files) =>
    files.firstFile(scriptNames("next.config")) !== undefined &&
    conventionalPostFolders(files, POST_PARENTS).length > 0,
  read(files) {
    const usual = conventionalPostFolders(files, POST_PARENTS);
    const routes = fileRoutes(files, ROUTE_FOLDERS);
    const prefixes = postRoutePrefixes(routes).sort(
      (a, b) => Number(/blog|post/.test(b)) - Number(/blog|post/.test(a)),
    );
    const routeOf = (folder: string) => prefixes.find((prefix) => prefix.endsWith(`/${folder.replace(/^_/, "")}`));
    const routed = files
      .subfolders("")
      .filter((folder) => routeOf(folder) && !usual.some((other) => isUnder(folder, `${other}/`)))
      .filter((folder) => holdsPosts(files, files.walk(folder)));
    const postFolders = [...usual, ...routed];
    const collectionOf = (path: string) => routed.find((folder) => isUnder(folder, path)) ?? "";
    return {
      postFolders,
      collectionOf,
      staticFolders: ["public"],
      aliases: importAliases(files),
      siteUrl: siteUrlFrom(siteUrlOf(files), literalIn(scriptText(files, scriptNames("next.config")), "basePath")),
      draftFlags: [
        { key: "draft", hiddenWhen: true },
        { key: "published", hiddenWhen: false },
      ],
      renderer: "remark",
      guessesUrls: true,
      routes: routes.map(({ url }) => url),
      isPost: (path) => !isProjectFile(path),
      urlsOf(source) {
        const asRoute = below(ROUTE_FOLDERS, source.path);
        const folder = collectionOf(source.path);
        const likely = folder ? [...new Set([routeOf(folder)!, ...prefixes])] : prefixes;
        return asRoute === source.path
          ? guessUrls(likely.length > 0 ? likely : ["/blog", "/posts"], postFolders, source)
          : [rooted(pagePath(asRoute))];
      },
      // Content plugins such as Velite copy the images that lie beside a post.
      originsOf: ({ kind }) => (kind === "image" ? ["url", "file"] : ["url"]),
    };
  },
};

export const gatsby: Engine = {
  id: "gatsby",
  name: "Gatsby",
  matches: (files) =>
    files.firstFile(scriptNames("gatsby-config")) !== undefined &&
    conventionalPostFolders(files, POST_PARENTS).length > 0,
  read(files) {
    const postFolders = conventionalPostFolders(files, POST_PARENTS);
    return {
      postFolders,
      staticFolders: ["static"],
      siteUrl: siteUrlOf(files),
      renderer: "remark",
      guessesUrls: true,
      routes: fileRoutes(files, ["src/pages"]).map(({ url }) => url),
      urlsOf: (source) => guessUrls(["", "/blog", "/posts"], postFolders, source),
      redirectsTo: ({ frontmatter }) => [...frontmatter.list("path"), ...frontmatter.list("redirect_from")],
      originsOf: () => ["url", "file"],
    };
  },
};
