import type { Post } from "../../post/post.ts";

const FENCE = /^[ \t>]{0,12}(?:```|~~~)/m;
const MARKUP = /\]\([^()\s]{0,500}|https?:\/\/[^\s)>"]+|<\/?[A-Za-z][^<>]{0,500}>|\{[{%][^{}]{0,500}[}%]\}/g;

/** Roughly the body without code blocks, tags and addresses, in composed form. It needs no parse. */
export function rawProseOf({ text, frontmatter: { bodyStart } }: Post, limit = 200_000): string {
  return text
    .slice(bodyStart, bodyStart + limit)
    .split(FENCE)
    .filter((_, index) => index % 2 === 0)
    .join("\n")
    .replace(MARKUP, " ")
    .normalize("NFC");
}
