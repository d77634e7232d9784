import type { Reference } from "../../post/references.ts";
import { joinPath, type FileTree } from "../file-tree.ts";
import type { Layout } from "./layout.ts";
import { contentRewriting } from "./rewriting.ts";
import type { Settings } from "./settings.ts";

/** What render hooks do, or may do, to the addresses in a post. */
export function hugoHooks(settings: Settings, files: FileTree): Pick<Layout, "originsOf" | "omitsBasePath"> {
  const themes = settings.list("theme").map((theme) => joinPath(settings.text("themesDir") ?? "themes", theme));
  const hasModules = settings.items("module", "imports").length > 0;
  const ownLayouts = joinPath(settings.text("layoutDir") ?? "layouts");
  const themeLayouts = themes.map((theme) => `${theme}/layouts`);
  const isRewritten = contentRewriting(files, [ownLayouts]);
  const hasHookIn = (layouts: string, kind: Reference["kind"]) =>
    [layouts, ...files.subfolders(layouts)].some((folder) =>
      [...files.list(`${folder}/_markup`).keys()].some((name) => name.startsWith(`render-${kind}.`)),
    );
  const isEmbedded = (kind: Reference["kind"]) => {
    const hook = settings.at("markup", "goldmark", "renderHooks", kind);
    const use = hook.text("useEmbedded") ?? "auto";
    // Hugo turns it on by itself for a site in several languages.
    return use === "auto" ? (hook.flag("enableDefault") ?? settings.keys("languages").length > 1) : use !== "never";
  };
  const followsPages = isEmbedded("link");
  const followsFiles = followsPages || hasHookIn(ownLayouts, "link");
  const mayHookImages =
    isEmbedded("image") ||
    hasModules ||
    hasHookIn(ownLayouts, "image") ||
    themeLayouts.some((layouts) => !files.has(layouts, "folder") || hasHookIn(layouts, "image"));
  const mayAddBasePath =
    hasModules || themes.length > 0 || settings.isOn("canonifyURLs") || settings.isOn("relativeURLs");
  return {
    originsOf({ kind, form }) {
      if (kind === "image") return mayHookImages && form === "markdown" ? ["url", "assets"] : ["url"];
      return followsPages ? ["url", "file", "content"] : followsFiles ? ["url", "file"] : ["url"];
    },
    omitsBasePath: ({ kind }) =>
      !mayAddBasePath && !(kind === "image" ? mayHookImages : followsFiles) && !isRewritten(),
  };
}
