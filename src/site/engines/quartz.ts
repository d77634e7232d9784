import type { FileTree } from "../file-tree.ts";
import { folderOf, withoutExtension } from "../source.ts";
import type { Engine, Layout } from "./layout.ts";
import { below, rooted } from "./permalinks.ts";
import { isProjectFile } from "./plain.ts";
import { literalIn, scriptText } from "./settings.ts";

export const QUARTZ_CONFIG = ["quartz.config.ts", "quartz.config.yaml"];

export const quartz: Engine = {
  id: "quartz",
  name: "Quartz",
  matches: (files) => files.firstFile(QUARTZ_CONFIG) !== undefined,
  read(files) {
    const config = scriptText(files, QUARTZ_CONFIG);
    const ignored = /ignorePatterns: ?\[([^\]]*)/.exec(config)?.[1]?.match(/[^"'\s,*]+/g) ?? ["private", "templates"];
    const address = literalIn(config, "baseUrl");
    const linksAreRelative = literalIn(config, "markdownLinkResolution") === "relative";
    return {
      ...wiki(files, "content", [...ignored, "tags"]),
      staticFolders: ["content", "quartz"],
      siteUrl: address && `https://${address.replace(/^https?:\/\//, "")}`,
      draftFlags: [
        { key: "draft", hiddenWhen: true },
        ...(config.includes("ExplicitPublish") ? [{ key: "publish", hiddenWhen: false }] : []),
      ],
      renderer: "remark",
      originsOf: () => (linksAreRelative ? ["file", "url"] : ["content", "name", "url"]),
    };
  },
};

export const obsidian: Engine = {
  id: "obsidian",
  name: "Obsidian",
  matches: (files) => files.has(".obsidian", "folder"),
  read: (files) => ({
    ...wiki(files, "", [
      "templates",
      "Templates",
      literalIn(files.text(".obsidian/templates.json"), "folder") ?? "templates",
    ]),
    draftFlags: [
      { key: "draft", hiddenWhen: true },
      { key: "publish", hiddenWhen: false },
    ],
    originsOf: () => ["content", "file", "name"],
  }),
};

/** A folder of notes that link to each other by name. */
function wiki(
  files: FileTree,
  content: string,
  ignored: readonly string[],
): Partial<Layout> & Pick<Layout, "postFolders" | "urlsOf"> {
  const urlOf = (path: string) =>
    rooted(
      path
        .replace(/\s/g, "-")
        .replaceAll("&", "-and-")
        .replaceAll("%", "-percent")
        .replace(/[?#]/g, "")
        .replace(/(?<=^|\/)_?index$/, ""),
    );
  return {
    postFolders: [content],
    pageFolders: [content],
    staticFolders: [content],
    hasFallbackTitle: true,
    hasWikilinks: true,
    routes: [...new Set([...files.walk(content)].map(folderOf))].map((folder) => urlOf(below([content], `${folder}/`))),
    isPost: (path) =>
      !ignored.some((name) => `/${below([content], path)}`.includes(`/${name.replace(/\/$/, "")}/`)) &&
      !/^_?index\.md$/.test(below([content], path)) &&
      !isProjectFile(path),
    collectionOf: (path) => folderOf(below([content], path)).split("/")[0]!,
    urlsOf: ({ path }) => [urlOf(withoutExtension(below([content], path)))],
    redirectsTo: ({ frontmatter }) => [...frontmatter.list("aliases"), ...frontmatter.list("permalink")].map(urlOf),
  };
}
