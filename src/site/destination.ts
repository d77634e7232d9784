import { Refusal } from "../base/errors.ts";
import { t } from "../base/messages.ts";
import { below } from "./engines/permalinks.ts";
import { isUnder, joinPath } from "./file-tree.ts";
import { datedLead, dayOf, postsByHome, usualHome, withoutDate } from "./homes.ts";
import type { Site } from "./site.ts";
import { folderOf, isBundle, pagePath, type Source } from "./source.ts";

/**
 * Where a post will be once it is published. Only a file in a draft folder moves. Its subfolder names the home, so
 * `drafts/en/tea.md` goes to `content/en/`, and it gets the date folders and the dated name of the posts there.
 */
export function destinationOf(site: Site, source: Source, now = Date.now()): string {
  if (!site.isInDraftFolder(source.path)) return source.path;
  const { layout } = site;
  const inner = below(layout.draftFolders, source.path);
  const subfolder = folderOf(pagePath(inner));
  const home = homeNamedBy(site, source.path.slice(0, -inner.length - 1), subfolder);
  const name = below([subfolder], inner);
  const day = dayOf(site, source, now);
  const lead = datedLead(site, home, day);
  const hasNoLead = name !== withoutDate(name) || (isBundle(name) && !name.includes("/"));
  const dated = (hasNoLead ? lead.replace(/[^/]+$/, "") : lead) + name;
  // Jekyll's other collections have no dates in their names.
  return joinPath(home, /(?:^|\/)_posts(?:\/|$)/.test(home) ? layout.publishedName(dated, day) : dated);
}

/** Without one, a draft's destination would be the top of the repository. */
export function requirePostFolder(site: Site): void {
  if (site.layout.postFolders.length > 0) return;
  throw new Refusal(
    t("No folder of posts was found in this site. Create one, and name it as `site.posts` in .agent-blog/config.yaml."),
  );
}

function homeNamedBy(site: Site, draftFolder: string, subfolder: string): string {
  const homes = site.derive(postsByHome);
  const twin = twinOf(site, draftFolder);
  const mirrored = joinPath(twin ?? site.derive(usualHome), subfolder);
  if (subfolder === "" || (twin !== undefined && homes.has(mirrored))) return mirrored;
  const named = homesEndingIn(site, subfolder);
  return named.includes(subfolder)
    ? subfolder
    : (named.find((home) => home === site.derive(usualHome) || home === mirrored) ?? named[0] ?? mirrored);
}

/** The subfolder of a draft folder that stands for a home, and for no other that the blog has. */
export function draftHomeFor(site: Site, draftFolder: string, home: string): string {
  const twin = twinOf(site, draftFolder);
  if (twin !== undefined && isUnder(twin, `${home}/`)) return joinPath(draftFolder, home.slice(twin.length));
  if (twin === undefined && site.derive(postsByHome).size < 2) return draftFolder;
  const steps = home.split("/");
  const endings = steps.map((_, index) => steps.slice(-1 - index).join("/"));
  return joinPath(draftFolder, endings.find((ending) => homesEndingIn(site, ending).length === 1) ?? home);
}

/** `notes/_drafts` belongs with `notes/_posts`. */
function twinOf({ layout }: Site, draftFolder: string): string | undefined {
  return layout.postFolders.find((folder) => folder === draftFolder.replace(/drafts$/, "posts"));
}

function homesEndingIn(site: Site, ending: string): string[] {
  return [...site.derive(postsByHome).keys()].filter((home) => `/${home}`.endsWith(`/${ending}`));
}
