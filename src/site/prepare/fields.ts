import { stringLiteral, typedValue } from "../../post/frontmatter/edit.ts";
import { conventionsFor } from "../conventions.ts";
import { destinationOf } from "../destination.ts";
import type { Entry } from "../entry.ts";
import { dateLiteral } from "../new-values.ts";
import type { Site } from "../site.ts";
import { dateKeyOf, dateOf } from "../source.ts";
import { draftFlagsOf, isUnpublished, statedStatus, STATUSES, statusKeyOf } from "../status.ts";

type Field = [key: string, literal: string];

/** The frontmatter values that publishing sets. */
export function publishedFields(site: Site, entry: Entry, now: number): Field[] {
  const flags = draftFlagsOf(site, entry).map(({ key, hiddenWhen }): Field => [key, String(!hiddenWhen)]);
  return [...flags, ...statusField(site, entry), ...dateField(site, entry, now)];
}

/** A value that is not one of ours, such as `evergreen`, means something else to this blog. */
function statusField(site: Site, entry: Entry): Field[] {
  const key = statusKeyOf(site);
  const stated = statedStatus(site, entry);
  const isEmpty = entry.frontmatter.value(key) === null || entry.frontmatter.value(key) === "";
  if (stated === "published" || !(isEmpty || STATUSES.some((known) => known === stated))) return [];
  return [[key, stringLiteral("published", entry.frontmatter.format, typedValue(entry.post, key))]];
}

function dateField(site: Site, entry: Entry, now: number): Field[] {
  const { frontmatter } = entry;
  const hasDate = dateOf(entry) !== undefined || frontmatter.text(dateKeyOf(frontmatter) ?? "") !== undefined;
  // A date could move the address of a post that is already out.
  if (hasDate || (site.deployment && !isUnpublished(site, entry))) return [];
  const destination = destinationOf(site, entry, now);
  const { dateStyle, keys, posts } = conventionsFor(site, destination);
  if (!dateStyle) return [];
  const { key } = dateStyle;
  if (keys.count(key) * 2 < posts.length && !frontmatter.field(key)) return [];
  return [[key, dateLiteral(site, destination, frontmatter.format, now)]];
}
