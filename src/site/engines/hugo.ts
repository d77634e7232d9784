import { isRecord } from "../../post/frontmatter/types.ts";
import { joinPath, type FileTree } from "../file-tree.ts";
import { folderOf, isBundle, pagePath } from "../source.ts";
import { cascadedFlags } from "./hugo-cascade.ts";
import { hugoHooks } from "./hugo-hooks.ts";
import { hugoUrls } from "./hugo-urls.ts";
import type { Engine } from "./layout.ts";
import { below, rooted, topLevelHoldsPosts } from "./permalinks.ts";
import { Settings } from "./settings.ts";

const named = (stem: string) => ["toml", "yaml", "yml", "json"].map((extension) => `${stem}.${extension}`);
const OWN_CONFIG = [...named("hugo"), ...named("config/_default/hugo"), ...named("config/_default/config")];

export const hugo: Engine = {
  id: "hugo",
  name: "Hugo",
  matches: (files) =>
    files.firstFile(OWN_CONFIG) !== undefined ||
    (files.has("content", "folder") &&
      /^\W{0,9}(?:baseurl|languagecode|theme)\b/im.test(files.text(files.firstFile(named("config"))))),

  read(files) {
    const settings = readSettings(files);
    const languageFolders = settings
      .keys("languages")
      .flatMap((language) => settings.text("languages", language, "contentDir") ?? []);
    const content = [
      ...new Set([...languageFolders, settings.text("contentDir") ?? "content"].map((folder) => joinPath(folder))),
    ];
    const mountedAt = (target: RegExp) =>
      settings
        .items("module", "mounts")
        .filter((mount) => target.test(mount.text("target") ?? ""))
        .flatMap((mount) => mount.text("source") ?? []);
    const ownStatic = [...settings.list("staticDir"), ...mountedAt(/^static$/)];
    const topLevelIsPost = topLevelHoldsPosts(files, content);
    const sectionOf = (path: string) => folderOf(pagePath(below(content, path))).split("/")[0]!;
    const servesAssets = [...ownStatic, ...mountedAt(/^static\//)].some((folder) => folder.includes("assets"));
    const parser = settings.at("markup", "goldmark", "parser");
    return {
      postFolders: content,
      pageFolders: content,
      staticFolders: [
        ...ownStatic.map((folder) => joinPath(folder)),
        "static",
        ...content,
        "assets",
        ...settings.list("theme").map((theme) => joinPath("themes", theme, "static")),
      ],
      assetFolder: servesAssets ? undefined : "assets",
      hasGithubIds: (parser.text("autoIDType") ?? parser.text("autoHeadingIDType") ?? "github") === "github",
      siteUrl: settings.text("baseURL"),
      timeZone: settings.text("timeZone"),
      skipsFuturePosts: !settings.isOn("buildFuture"),
      ignoresKeyCase: true,
      templates: "hugo",
      renderer: "goldmark",
      isPost: (path) =>
        !path.includes("/_index.") &&
        !isBundleResource(files, path, content) &&
        (sectionOf(path) === "" ? topLevelIsPost : !/^pages?$/.test(sectionOf(path))),
      collectionOf: sectionOf,
      urlsOf: hugoUrls(settings, content, files),
      routes: content.flatMap((folder) => files.subfolders(folder)).map((folder) => rooted(below(content, folder))),
      servedAs: (path) =>
        below(content, path) === path || settings.isOn("disablePathToLower")
          ? undefined
          : path.replace(/.*\//, (folders) => folders.toLowerCase()),
      resourceFolderOf: (path) => (isBundle(path) ? folderOf(path) : undefined),
      inheritedFlags: () => cascadedFlags(settings, content, files),
      ...hugoHooks(settings, files),
    };
  },
};

/** Settings may be split over `config/_default/`, one file a top-level key. */
function readSettings(files: FileTree): Settings {
  const main = files.firstFile([...named("hugo"), ...named("config")]);
  const parts = [...files.walk("config/_default")].filter((name) => /\.(?:toml|ya?ml|json)$/.test(name));
  const merged: Record<string, unknown> = {};
  for (const file of main ? [main, ...parts] : parts) {
    const [key = "", language] = file.split("/").at(-1)!.split(".").slice(0, -1);
    const { value } = Settings.read(files, file);
    if (key === "hugo" || key === "config") Object.assign(merged, value);
    else
      merged[key] = {
        ...(isRecord(merged[key]) ? merged[key] : {}),
        ...(language ? { [language]: value } : (value as object)),
      };
  }
  return new Settings(merged);
}

/** Other Markdown files in a folder with an `index.md` are that page's material, not pages. */
function isBundleResource(files: FileTree, path: string, content: readonly string[]): boolean {
  return !isBundle(path) && !content.includes(folderOf(path)) && files.list(folderOf(path)).has("index.md");
}
