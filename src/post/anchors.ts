import GithubSlugger from "github-slugger";
import { sliceOf } from "../base/edits.ts";
import { htmlTagsOf } from "./html-tags.ts";
import type { Post } from "./post.ts";
import { plainTextOf, spanOf } from "./tree.ts";

const EXPLICIT_ID = /\{(?:: ?| |\/\* ?)?(?:\.[\w-]+ )?#([^\s{}*]+)|(?<=\s)(\^[\w-]+)$|\bid=["']([^"'\n]{1,200})["']/gm;

/** The fragments that lead somewhere in a post: headings as GitHub names them, and ids that the author set. */
export function anchorsOf(post: Post): readonly string[] {
  return post.derive(findAnchors);
}

function findAnchors(post: Post): string[] {
  const { body, text } = post;
  const slugger = new GithubSlugger();
  return [
    ...body.nodes("heading").flatMap((heading) => {
      const title = plainTextOf(heading)
        .replace(/\{[^{}]*\}$/, "")
        .trim();
      // Some generators take the id from the heading as typed, with its markup and template tags.
      return [slugger.slug(title), sliceOf(text, spanOf(heading))];
    }),
    ...[...text.matchAll(EXPLICIT_ID)].map((match) => match[1] ?? match[2] ?? match[3]!),
    ...htmlTagsOf(post).flatMap(({ attributes }) => {
      const id = attributes.get("id") ?? attributes.get("name");
      return id ? [sliceOf(text, id)] : [];
    }),
  ];
}

/** Generators differ in what they do with case, spaces and punctuation, so anchors are compared without them. */
export function anchorKey(anchor: string): string {
  return anchor
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");
}
