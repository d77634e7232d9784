import type { Span } from "../base/edits.ts";
import type { Post } from "./post.ts";

export interface ObsidianComment extends Span {
  /** One that is never closed hides the rest of the note. */
  readonly isClosed: boolean;
}

/** Those that are comments on any site. A lone `%%` must stand apart at a line's start, unlike `50%%` or `%%time`. */
export const sureCommentsOf = (post: Post): ObsidianComment[] =>
  obsidianCommentsOf(post).filter(
    ({ start, isClosed }) =>
      isClosed || (post.lines.lineAround(start).start === start && !/\w/.test(post.text.charAt(start + 2))),
  );

/** What Obsidian hides between two `%%`. A mark in code or maths opens and closes nothing. */
export function obsidianCommentsOf({ text, body }: Post): ObsidianComment[] {
  const comments: ObsidianComment[] = [];
  let start: number | undefined;
  for (let at = text.indexOf("%%", body.start); at >= 0; at = text.indexOf("%%", at + 2)) {
    if (body.code.has(at)) continue;
    if (start !== undefined) {
      comments.push({ start, end: at + 2, isClosed: true });
      start = undefined;
    } else if (text[at - 1] !== "\\" && !body.math.has(at)) start = at;
  }
  return start === undefined ? comments : [...comments, { start, end: text.trimEnd().length, isClosed: false }];
}
