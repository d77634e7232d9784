import { isInside } from "../base/files.ts";
import type { Host, Work } from "../base/host.ts";
import { assertKnownRules } from "../check/rules/list.ts";
import { discoverSites } from "../site/discover.ts";
import { Site } from "../site/site.ts";

export async function openSites(folder: string, host: Host, work?: Work): Promise<Site[]> {
  const places = await discoverSites(folder);
  places.forEach(assertKnownRules);
  return Promise.all(places.map((place) => Site.open(place, host, work)));
}

/** The blog that has the file as a post, else the innermost one whose folder holds it. */
export function siteOf(sites: readonly Site[], file: string): Site | undefined {
  const innermostFirst = sites.toSorted((a, b) => b.root.length - a.root.length);
  return (
    innermostFirst.find((site) => site.isPost(site.files.relative(file))) ??
    innermostFirst.find((site) => isInside(site.root, file))
  );
}
