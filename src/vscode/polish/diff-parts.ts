import { diffArrays } from "diff";
import type { TextEdit } from "../../base/edits.ts";
import type { Post } from "../../post/post.ts";
import type { DiffPart } from "./protocol.ts";

const CONTEXT = 50;
// Japanese has no spaces, so each of its characters is a word of its own here.
const WORD = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]|[\p{sc=Latin}\p{sc=Hangul}\p{N}\p{M}]+|[^]/gu;

export function diffParts(before: string, after: string): DiffPart[] {
  const changes = diffArrays(before.match(WORD) ?? [], after.match(WORD) ?? [], { maxEditLength: 200 });
  if (!changes)
    return [
      { kind: "removed", text: before },
      { kind: "added", text: after },
    ];
  return changes.map(({ added, removed, value }) => ({
    kind: added ? "added" : removed ? "removed" : "same",
    text: value.join(""),
  }));
}

/** An edit with some of its line on either side. */
export function diffInContext({ text, lines }: Post, edit: TextEdit): DiffPart[] {
  const lead = Array.from(text.slice(lines.lineAround(edit.start).start, edit.start));
  const trail = Array.from(text.slice(edit.end, lines.lineAround(edit.end).end));
  const left = (lead.length > CONTEXT ? "…" : "") + lead.slice(-CONTEXT).join("");
  const right = trail.slice(0, CONTEXT).join("") + (trail.length > CONTEXT ? "…" : "");
  return diffParts(left + text.slice(edit.start, edit.end) + right, left + edit.text + right);
}
