import { romanize } from "es-hangul";
import type { Site } from "./site.ts";
import { stemOf } from "./source.ts";

const MAX_LENGTH = 80;
const MAX_BYTES = 200;

export const romanized = (text: string): string => text.replace(/[가-힣]+/g, (word) => ` ${romanize(word)} `);

/** A slug for a title, with no model. Korean is romanized unless this blog's own addresses keep it. */
export function slugFor(site: Site, title: string): string {
  const composed = title.normalize("NFC");
  const spelled = site.derive(keepsHangul) ? composed : romanized(composed);
  const words =
    spelled
      .toLowerCase()
      .replace(/['’]/g, "")
      .replace(/(?<=c)\+\+/g, "pp")
      .replace(/(?<=[cf])#/g, "-sharp")
      // Japanese has no spaces, and a file's name holds 255 bytes.
      .match(/[\p{L}\p{M}\p{N}]{1,50}/gu) ?? [];
  let slug = words.shift() ?? "post";
  for (const word of words) {
    if (slug.length + word.length >= MAX_LENGTH || Buffer.byteLength(slug + word) >= MAX_BYTES) break;
    slug += `-${word}`;
  }
  return slug;
}

function keepsHangul({ posts }: Site): boolean {
  const korean = posts.filter(({ frontmatter }) => /[가-힣]/.test(frontmatter.text("title") ?? ""));
  const kept = korean.filter(({ path, frontmatter }) =>
    /[가-힣]/.test((frontmatter.text("slug") ?? stemOf(path)).normalize("NFC")),
  );
  return kept.length > 1 && kept.length * 2 > korean.length;
}
