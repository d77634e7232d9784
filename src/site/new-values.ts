import { formatDate, offsetAt } from "../post/dates.ts";
import { stringLiteral, typedValue } from "../post/frontmatter/edit.ts";
import type { FrontmatterFormat } from "../post/frontmatter/types.ts";
import { conventionsFor } from "./conventions.ts";
import type { Site } from "./site.ts";

/** A moment as a frontmatter literal, in the shape and the quotes that this blog's latest posts use. */
export function dateLiteral(site: Site, path: string, format: FrontmatterFormat, now: number): string {
  const style = conventionsFor(site, path).dateStyle;
  const text = formatDate(now, style?.shape ?? "YYYY-MM-DD", offsetAt(now, site.layout.timeZone));
  const like = (style && typedValue(style.example.post, style.key)) ?? "";
  return /^["']/.test(like) || format === "json" ? stringLiteral(text, format, like || '"') : text;
}
