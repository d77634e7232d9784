import { formatDate, offsetAt } from "../post/dates.ts";
import { stringLiteral, typedValue } from "../post/frontmatter/edit.ts";
import type { FrontmatterFormat } from "../post/frontmatter/types.ts";
import { conventionsFor } from "./conventions.ts";
import type { Site } from "./site.ts";

/** A moment as a frontmatter literal, in the shape and the quotes that this blog's latest posts use. */
export function dateLiteral(site: Site, path: string, format: FrontmatterFormat, now: number): string {
  const style = conventionsFor(site, path).dateStyle;
  const shape = style?.shape ?? "YYYY-MM-DD";
  const like = (style && typedValue(style.example.post, style.key)) ?? "bare";
  const isBare =
    /^\w/.test(like) &&
    (format === "yaml" || (format === "toml" && (style?.example.frontmatter.format ?? format) === format));
  const { timeZone, skipsFuturePosts, readsBareTimeAsUtc } = site.layout;
  const offset = (timeZone === undefined ? style?.offset : undefined) ?? offsetAt(now, timeZone);
  // Where the host reads a time as UTC, a clock east of it would date the post hours ahead, and so hide it.
  const isReadAsUtc = timeZone === undefined || (readsBareTimeAsUtc && isBare && shape.endsWith(":ss"));
  const wouldBeSkipped = skipsFuturePosts && isReadAsUtc && shape.includes("HH") && style?.offset === undefined;
  const date = formatDate(now, shape, wouldBeSkipped ? Math.min(offset, 0) : offset);
  return isBare ? date : stringLiteral(date, format, like.startsWith("'") ? like : '"');
}
