import GithubSlugger from "github-slugger";
import { sliceOf } from "../base/edits.ts";
import { htmlTagsOf } from "./html-tags.ts";
import type { Post } from "./post.ts";
import { plainTextOf } from "./tree.ts";

const EXPLICIT_ID = /\{(?:: ?| |\/\* ?)?(?:\.[\w-]+ )?#([^\s{}*]+)|\s(\^[\w-]+)$|\bid=["']([^"'\n]{1,200})["']/gm;

/** The fragments that lead somewhere in a post: headings as GitHub names them, and ids that the author set. */
export function anchorsOf(post: Post): string[] {
  const slugger = new GithubSlugger();
  return [
    ...headingTitlesOf(post).map((title) => slugger.slug(title)),
    // Some generators take the id from the heading as typed, with its markup and template tags.
    ...post.body.spans("heading").map((span) => sliceOf(post.text, span)),
    ...[...post.text.matchAll(EXPLICIT_ID)].map((match) => match[1] ?? match[2] ?? match[3]!),
    ...htmlTagsOf(post).flatMap(({ attributes }) => {
      const id = attributes.get("id") ?? attributes.get("name");
      return id ? [sliceOf(post.text, id)] : [];
    }),
  ];
}

function headingTitlesOf({ body }: Post): string[] {
  return body.nodes("heading").map((heading) =>
    plainTextOf(heading)
      .replace(/\{[^{}]*\}$/, "")
      .trim(),
  );
}

/** The keys of lines that look like headings. Most links to another post are settled by these, without parsing it. */
export function plainHeadingKeys({ text }: Post): ReadonlySet<string> {
  // A shell comment in a code block looks like a first-level heading.
  return new Set(text.match(/^#{2,6} .*/gm)?.map(anchorKey));
}

/** Generators differ in what they do with case, spaces and punctuation, so anchors are compared without them. */
export function anchorKey(anchor: string): string {
  const key = anchor.toLowerCase().replace(/[\0-/:-`{-\x7f]+/g, "");
  return /^\w*$/.test(key)
    ? key
    : key
        .normalize("NFKC")
        .toLowerCase()
        .replace(/[^\p{L}\p{N}]/gu, "");
}
