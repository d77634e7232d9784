import { instantOf, parseDate } from "../post/dates.ts";
import { destinationOf } from "./destination.ts";
import type { DraftFlag } from "./engines/layout.ts";
import type { Site } from "./site.ts";
import { dateOf, hasBareTime, type Source } from "./source.ts";

/** In the order that work flows. Any other value of the status key is shown as it is. */
export const STATUSES = [
  "draft",
  "planned",
  "approved",
  "rejected",
  "written",
  "ready",
  "scheduled",
  "published",
] as const;

export const statusKeyOf = (site: Site): string => site.config.statusKey ?? "status";

/** The status that the frontmatter states, with a known one in its usual spelling. */
export function statedStatus(site: Site, { frontmatter }: Source): string | undefined {
  const stated = frontmatter.text(statusKeyOf(site));
  return STATUSES.find((known) => known === stated?.toLowerCase()) ?? stated;
}

export function statusOf(site: Site, source: Source, now = Date.now()): string {
  const stated = statedStatus(site, source);
  if (stated !== undefined) return stated;
  if (isUnpublished(site, source)) return "draft";
  return isSkippedAsFuture(site, source, now) ? "scheduled" : "published";
}

const inheritedFlags = ({ layout }: Site) => layout.inheritedFlags();

/** The flags that tell the engine not to build this post: its own, and those it inherits where it is published. */
export function draftFlagsOf(site: Site, source: Source): DraftFlag[] {
  const flagOf = (key: string) =>
    source.frontmatter.flag(key) ?? site.derive(inheritedFlags)(destinationOf(site, source), key);
  return site.layout.draftFlags.filter(({ key, hiddenWhen }) => flagOf(key) === hiddenWhen);
}

export function isHidden(site: Site, source: Source): boolean {
  return site.isInDraftFolder(source.path) || draftFlagsOf(site, source).length > 0;
}

/** Whether readers cannot see the post. The status key has no say in that. */
export function isUnpublished(site: Site, source: Source): boolean {
  return isHidden(site, source) || site.deployment?.lacks(source.path) === true;
}

// In Hugo's order. The first that a post has decides, whatever its `date` says.
export const HUGO_START_KEYS = ["publishDate", "pubDate", "published"];

/** The first of these keys that holds a date, on a Hugo site. */
export function hugoDate(site: Site, { frontmatter }: Source, keys: readonly string[]) {
  if (site.engine.id !== "hugo") return undefined;
  for (const key of keys) {
    const typed = frontmatter.text(key);
    const date = typed === undefined ? undefined : parseDate(typed);
    if (date) return { key, date, instant: instantOf(date, site.layout.timeZone ?? "UTC") };
  }
  return undefined;
}

export const isSkippedAsFuture = (site: Site, source: Source, now: number): boolean =>
  site.layout.skipsFuturePosts && isDatedAfter(site, source, now);

/** As the host sees it: without a time zone in the settings, its clock is on UTC. */
export function isDatedAfter(site: Site, source: Source, now: number): boolean {
  const start = hugoDate(site, source, HUGO_START_KEYS);
  if (start) return start.instant > now;
  const date = dateOf(source);
  if (!date || date.year < new Date(now).getUTCFullYear()) return false;
  const { timeZone = "UTC", readsBareTimeAsUtc } = site.layout;
  return instantOf(date, readsBareTimeAsUtc && hasBareTime(source) ? "UTC" : timeZone) > now;
}
