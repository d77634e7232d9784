import { POST_EXTENSION } from "../post/post.ts";
import { isMediaPath } from "../post/references.ts";
import { templatesOf } from "../site/links/templates.ts";
import type { Prepared } from "../site/prepare.ts";
import { ownFilesOf, ownFolderOf } from "../site/prepare/own-folder.ts";
import type { Use } from "../site/prepare/uses.ts";
import type { Site } from "../site/site.ts";

/** A file that the post relies on, and that never ships. */
export interface Need {
  readonly path: string;
  readonly kind: (typeof KINDS)[number];
  /** Where the file is until the draft moves. */
  readonly from?: string;
  /** The folder of the theme that it belongs to. */
  readonly theme?: string;
}

/** Strongest first. A `lookup` is a page that a tag such as `relref` must find, and a `link` is any other page. */
const KINDS = ["lookup", "file", "link", "mention", "cover"] as const;
const COVER = /^(?:featured?|cover|thumb(?:nail)?)[^/]*$/i;

/** The page or the build breaks without it. */
export const isRequired = ({ kind }: Need): boolean => kind === "lookup" || kind === "file";

/** `after` is the site with the post in place, and `uses` are the post's there. */
export function needsOf(site: Site, after: Site, prepared: Prepared, uses: readonly Use[]): Need[] {
  const { source, shipped, moves, carried } = prepared;
  const needs: Need[] = [
    ...uses.filter(({ hit }) => !isMediaPath(hit.path)).map((use) => ({ path: use.hit.path, kind: kindOf(use) })),
    ...templatesOf(after, shipped).map((template) => ({ ...template, kind: "file" as const })),
  ];
  // Themes and a site's own tags may read any file of the post's folder, in ways that we cannot follow.
  const known = new Set([...uses.map(({ hit }) => hit.path), ...moves.map(({ from }) => from)]);
  const folder = ownFolderOf(site, source.path) ?? "";
  for (const file of ownFilesOf(site, source.path).filter((own) => !known.has(own))) {
    const name = file.slice(folder.length + 1);
    const path = carried.find(({ from }) => from === file)?.to ?? file;
    if (source.post.text.includes(name)) needs.push({ path, kind: "mention" });
    else if (COVER.test(name) && isMediaPath(name)) needs.push({ path, kind: "cover" });
  }
  return needs
    .sort((a, b) => KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind))
    .filter((need, index) => needs.findIndex(({ path }) => path === need.path) === index)
    .map((need) => ({ ...need, from: carried.find(({ to }) => to === need.path)?.from }));
}

function kindOf({ reference, hit }: Use): Need["kind"] {
  if (reference.lookup !== undefined) return POST_EXTENSION.test(hit.path) ? "lookup" : "file";
  return hit.isFile || reference.form === "import" ? "file" : "link";
}
