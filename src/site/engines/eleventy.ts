import { isUnder, joinPath, type FileTree } from "../file-tree.ts";
import { DATE_PREFIX, folderOf, pagePath, stemOf, withoutExtension } from "../source.ts";
import type { Engine } from "./layout.ts";
import { below, rooted } from "./permalinks.ts";
import { conventionalPostFolders, isProjectFile } from "./plain.ts";
import { literalIn, scriptNames, scriptText } from "./settings.ts";

const CONFIG = [".eleventy.js", ".eleventy.cjs", ...scriptNames("eleventy.config")];

export const eleventy: Engine = {
  id: "eleventy",
  name: "Eleventy",
  matches: (files) => files.firstFile(CONFIG) !== undefined,

  read(files) {
    const config = scriptText(files, CONFIG);
    const stated = literalIn(config, "input") ?? /setInputDirectory\(["']([^"']*)/.exec(config)?.[1];
    const input = joinPath(stated ?? files.existingFolders(["src/_includes", "src/_data"]).map(folderOf)[0] ?? "");
    const found = conventionalPostFolders(files, [input, joinPath(input, "content")]);
    const templateLanguage = /markdownTemplateEngine: ?["']?(\w+)/.exec(config)?.[1] ?? "liquid";
    const data = ["_data", joinPath(input, "_data")].flatMap((folder) =>
      ["metadata", "site"].flatMap((name) => [`${folder}/${name}.json`, `${folder}/${name}.js`]),
    );
    // Plugins turn paths of source files into URLs.
    const followsFiles = /InputPathToUrl|ImageTransform|html-relative/i.test(config);
    return {
      postFolders: found.length > 0 ? found : [input],
      pageFolders: [input],
      // What is copied through is set in code, so any of the usual places may be served.
      staticFolders: [
        ...new Set([input, "public", "static", joinPath(input, "public"), joinPath(input, "static"), ""]),
      ],
      siteUrl: literalIn(scriptText(files, data), "url"),
      templates: /^(?:liquid|njk)$/.test(templateLanguage) ? "liquid" : undefined,
      renderer: "markdown-it",
      needsFrontmatterFirst: true,
      isPost: (path) => !isProjectFile(path) && !/(?:^|\/)_/.test(below([input], path)),
      urlsOf({ path, frontmatter }) {
        const inner = below([input], path);
        const template = frontmatter.text("permalink") ?? folderPermalink(files, input, path);
        if (template === undefined) {
          const page = pagePath(inner);
          return [rooted(`${page.replace(/(?<=^|\/)\d{4}-\d\d-\d\d-/, "")}/`), rooted(`${page}/`)];
        }
        const values: Record<string, string | undefined> = {
          "page.fileSlug": stemOf(path).replace(DATE_PREFIX, ""),
          "page.filePathStem": `/${withoutExtension(inner)}`,
          slug: frontmatter.text("slug"),
        };
        const filled = template.replace(/\{\{ ?([\w.]+) ?\}\}/g, (tag, name: string) => values[name] ?? tag);
        return filled.includes("{") ? [] : [rooted(filled)];
      },
      originsOf: () => (followsFiles ? ["url", "file", "content"] : ["url"]),
    };
  },
};

/** The permalink that a folder's data file gives to all pages below it. */
function folderPermalink(files: FileTree, input: string, path: string): string | undefined {
  for (let folder = folderOf(path); isUnder(input, folder) && folder !== ""; folder = folderOf(folder)) {
    const stem = `${folder}/${stemOf(`${folder}.x`)}`;
    const permalink = literalIn(
      files.text(files.firstFile([`${stem}.json`, `${stem}.11tydata.json`, `${stem}.11tydata.js`])),
      "permalink",
    );
    if (permalink) return permalink;
  }
  return undefined;
}
