import { BlogError } from "../../base/errors.ts";
import { t } from "../../base/messages.ts";
import { QUARTZ_CONFIG } from "../engines/quartz.ts";
import { isUnder } from "../file-tree.ts";
import type { Site } from "../site.ts";

const SHOWS_DRAFTS = /^\W{0,9}(?:buildDrafts|show_drafts|render_drafts)\W{1,9}true/im;

/** Whether the draft flag alone is known to keep a post out of the built site. */
export function honoursFlag(site: Site): boolean {
  const { engine, files } = site;
  switch (engine.id) {
    case "hugo":
      return !buildsDrafts(site);
    case "zola":
    case "docusaurus":
      return true;
    case "quartz":
      return /^[^/#\n]{0,200}(?:Remove-?Draft|Explicit-?Publish)/im.test(files.text(files.firstFile(QUARTZ_CONFIG)));
    case "astro":
      // Astro has no drafts of its own: the site's code has to leave them out.
      return (
        site.posts.some(({ frontmatter }) => frontmatter.flag("draft") !== undefined) &&
        [...files.walk("src")].some(
          (file) => /\.(?:astro|[jt]s)$/.test(file) && /\bdata\.draft\b/.test(files.textIfReadable(file)),
        )
      );
    default:
      return false;
  }
}

function buildsDrafts({ files }: Site): boolean {
  return [...files.list("").keys(), ...files.walk("config")]
    .filter((file) => /(?:^|\/)(?:hugo|_?config)\.(?:toml|ya?ml|json)$/.test(file) && !file.includes("/development/"))
    .some((file) => SHOWS_DRAFTS.test(files.textIfReadable(file)));
}

/** The draft folder beside the home's post folder, else one that exists, else the first. */
export function draftFolderFor(site: Site, home: string): string {
  const { draftFolders } = site.layout;
  const folder =
    draftFolders.find((candidate) => isUnder(candidate.replace(/drafts$/, "posts"), `${home}/`)) ??
    site.files.existingFolders(draftFolders)[0] ??
    draftFolders[0];
  if (folder !== undefined) return folder;
  throw new BlogError(
    t("This draft needs a folder that the site does not build. Name one as `site.drafts` in .agent-blog/config.yaml."),
  );
}

/** Whether a draft needs the flag even in this draft folder, since the engine may read the folder after all. */
export function mayBeBuilt(site: Site, draftFolder: string): boolean {
  return (
    site.layout.postFolders.some((folder) => isUnder(folder, draftFolder)) ||
    (draftFolder.endsWith("_drafts") && buildsDrafts(site))
  );
}

/** Eleventy builds every folder of its input, so a draft folder in there gets a data file that turns its pages off. */
export function shieldFor(site: Site, draftFolder: string): { path: string; text: string } | undefined {
  const [input = ""] = site.layout.pageFolders;
  if (site.engine.id !== "eleventy" || !isUnder(input, draftFolder)) return undefined;
  const path = `${draftFolder}/${draftFolder.split("/").at(-1)}.11tydata.json`;
  const data = { eleventyExcludeFromCollections: true, eleventyComputed: { permalink: false } };
  if (!site.files.has(path)) return { path, text: `${JSON.stringify(data, null, 2)}\n` };
  if (/"permalink": ?false/.test(site.files.text(path))) return undefined;
  throw new BlogError(
    t("Eleventy would build the drafts in {0}. Add {1} to {2}.", draftFolder, JSON.stringify(data), path),
  );
}
