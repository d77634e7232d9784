import { SpanSet } from "../../post/span-set.ts";
import { argumentsOf, findTemplateTags, pairedSpans, type TemplateTag } from "../../post/template-tags.ts";
import { Settings } from "../engines/settings.ts";
import type { Entry } from "../entry.ts";
import { foldName, isUnder, joinPath } from "../file-tree.ts";
import type { Site } from "../site.ts";
import { folderOf } from "../source.ts";

export interface Template {
  readonly path: string;
  /** The folder of the theme that it belongs to. */
  readonly theme?: string;
}

const PARTIAL_CALL = /\bpartial(?:Cached)? "([^"\n]{1,200})"/g;

/** The site's files that a post's shortcodes and includes run, and those that they run in turn. */
export function templatesOf(site: Site, { path, post }: Entry): Template[] {
  const { files, layout } = site;
  const themes = layout.staticFolders.map(folderOf).filter((folder) => isUnder("themes", folder));
  const isHugo = layout.templates === "hugo";
  const inHugo = (kind: string, name: string) => hugoTemplate(site, themes, kind, name);
  const calledBy = (tags: readonly TemplateTag[]) => {
    if (isHugo) return tags.flatMap(({ kind, name }) => (kind === "shortcode" ? inHugo("shortcodes", name) : []));
    const unexpanded = new SpanSet(pairedSpans(tags, ["raw", "comment"]));
    const run = tags.filter((tag) => !unexpanded.has(tag.start));
    return run.flatMap((tag) => files.firstFile(candidatesFor(site, path, tag)) ?? []);
  };

  const found = new Set(calledBy(post.body.templateTags));
  for (const file of found) {
    const text = files.textIfReadable(file);
    const inner = isHugo
      ? [...text.matchAll(PARTIAL_CALL)].flatMap(([, name = ""]) => inHugo("partials", name))
      : calledBy(findTemplateTags(text, 0));
    for (const other of inner) found.add(other);
  }
  return [...found].map((file) => ({ path: file, theme: themes.find((theme) => isUnder(theme, file)) }));
}

/** The site's own template hides a theme's. A name may have one file for each language and output format. */
function hugoTemplate({ files }: Site, themes: readonly string[], kind: string, name: string): string[] {
  const folders = ["", ...themes].flatMap((home) => [`_${kind}`, kind].map((step) => joinPath(home, "layouts", step)));
  for (const folder of folders) {
    const wanted = foldName(`${folder}/${name}.`);
    const variants = [...files.walk(folder)].filter((file) => `${foldName(file)}.`.startsWith(wanted));
    if (variants.length > 0) return variants.sort((a, b) => a.length - b.length).slice(0, 1);
  }
  return [];
}

function candidatesFor(site: Site, post: string, tag: TemplateTag): string[] {
  if (site.engine.id === "zola")
    return tag.rest.startsWith("(") ? ["html", "md"].map((ending) => `templates/shortcodes/${tag.name}.${ending}`) : [];
  const name = site.layout.templates === "liquid" && tag.kind === "tag" ? argumentsOf(tag)[0]?.value : undefined;
  if (name === undefined) return [];
  if (tag.name === "include_relative") return [joinPath(folderOf(post), name)];
  if (!["include", "include_cached", "render"].includes(tag.name)) return [];
  return site
    .derive(includeFolders)
    .flatMap((folder) => [name, `${name}.liquid`].map((file) => joinPath(folder, file)));
}

function includeFolders({ files, layout }: Site): string[] {
  const name = Settings.read(files, files.firstFile(["_config.yml"])).text("includes_dir") ?? "_includes";
  return layout.pageFolders.map((folder) => joinPath(folder, name));
}
