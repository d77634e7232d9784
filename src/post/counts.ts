import type { Post } from "./post.ts";
import { plainTextOf } from "./tree.ts";

export interface Counts {
  /** Of prose, spaces included, as Korean and Japanese lengths are counted. */
  readonly characters: number;
  readonly words: number;
  readonly images: number;
  /** Whether characters are the natural measure: the prose is mostly Korean, Japanese or Chinese. */
  readonly isCjk: boolean;
}

/** The text of each paragraph, heading and table cell as a reader sees it. Code blocks are left out. */
export function proseOf(post: Post): readonly string[] {
  return post.derive(findProse);
}

function findProse({ body }: Post): string[] {
  const blocks = [...body.nodes("heading"), ...body.nodes("paragraph"), ...body.nodes("tableCell")];
  return blocks.map((block) => readable(plainTextOf(block))).filter(Boolean);
}

/** Prose on one line, in composed form, and without what is left of template tags. */
export function readable(text: string): string {
  return text
    .replace(/\{x+\}/g, "")
    .replace(/\s+/g, " ")
    .trim()
    .normalize("NFC");
}

export function countsOf(post: Post): Counts {
  const prose = proseOf(post).join(" ");
  const count = (pattern: RegExp) => prose.match(pattern)?.length ?? 0;
  const words = count(/\S+/g);
  return {
    characters: prose.length - count(/[\ud800-\udbff]/g),
    words,
    images: post.body.nodes("image").length + post.body.nodes("imageReference").length,
    isCjk: count(/[\u3040-\u30ff\u4e00-\u9fff\uac00-\ud7a3]/g) > words / 2,
  };
}

const WIDE = /[\u1100-\u115f\u2e80-\ua4cf\uac00-\ud7a3\uf900-\ufaff\ufe30-\ufe6f\uff01-\uff60\uffe0-\uffe6]/g;
const ZERO_WIDTH = /[\u0300-\u036f]|[\u200b-\u200d]|\ufe0f/g;

/** In the widths of a Latin letter. Wide characters take two, and so do emoji, being two UTF-16 units. */
export function displayWidthOf(text: string): number {
  return readable(text).replace(ZERO_WIDTH, "").replace(WIDE, "xx").length;
}
