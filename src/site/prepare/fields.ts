import { formatDate, offsetAt } from "../../post/dates.ts";
import { stringLiteral, typedValue } from "../../post/frontmatter/edit.ts";
import { conventionsFor } from "../conventions.ts";
import { destinationOf } from "../destination.ts";
import type { Entry } from "../entry.ts";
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
  const { dateStyle, keys, posts } = conventionsFor(site, destinationOf(site, entry, now));
  if (!dateStyle) return [];
  const { key, shape, example } = dateStyle;
  if (keys.count(key) * 2 < posts.length && !frontmatter.field(key)) return [];

  const { format } = frontmatter;
  const like = typedValue(example.post, key) ?? "";
  const isBare =
    /^\w/.test(like) && (format === "yaml" || (format === "toml" && example.frontmatter.format === format));
  const { timeZone, skipsFuturePosts } = site.layout;
  const offset = (timeZone === undefined ? dateStyle.offset : undefined) ?? offsetAt(now, timeZone);
  // Where the host reads a time as UTC, a clock east of it would date the post hours ahead, and so hide it.
  const isReadAsUtc = timeZone === undefined || (site.engine.id === "jekyll" && isBare && shape.endsWith(":ss"));
  const wouldBeSkipped = skipsFuturePosts && isReadAsUtc && shape.includes("HH") && dateStyle.offset === undefined;
  const date = formatDate(now, shape, wouldBeSkipped ? Math.min(offset, 0) : offset);
  return [[key, isBare ? date : stringLiteral(date, format, like.startsWith("'") ? like : '"')]];
}
