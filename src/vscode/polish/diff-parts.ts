import { diffArrays } from "diff";
import type { TextEdit } from "../../base/edits.ts";
import type { Post } from "../../post/post.ts";
import type { DiffPart } from "./protocol.ts";

const CONTEXT = 50;
// Japanese has no spaces, so each of its characters is a word of its own here.
const WORD = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]|[\p{sc=Latin}\p{sc=Hangul}\p{N}\p{M}]+|[^]/gu;

/** Changed words that only a space keeps apart are shown as one change, which reads better than a zigzag. */
export function diffParts(before: string, after: string): DiffPart[] {
  const [old, changed] = [before.match(WORD) ?? [], after.match(WORD) ?? []];
  const changes = diffArrays(old, changed, { maxEditLength: 200 }) ?? [
    { value: old, added: false, removed: true },
    { value: changed, added: true, removed: false },
  ];
  const parts: DiffPart[] = [];
  let [removed, added] = ["", ""];
  const flush = () => {
    parts.push({ kind: "removed", text: removed }, { kind: "added", text: added });
    removed = added = "";
  };
  changes.forEach((change, index) => {
    const text = change.value.join("");
    const joinsTwoChanges = text === " " && index > 0 && index < changes.length - 1;
    if (change.added || change.removed || joinsTwoChanges) {
      if (!change.added) removed += text;
      if (!change.removed) added += text;
    } else {
      flush();
      parts.push({ kind: "same", text });
    }
  });
  flush();
  return parts.filter((part) => part.text !== "");
}

/** An edit with some of its line on either side. */
export function diffInContext({ text, lines }: Post, edit: TextEdit): DiffPart[] {
  const lead = Array.from(text.slice(lines.lineAround(edit.start).start, edit.start));
  const trail = Array.from(text.slice(edit.end, lines.lineAround(edit.end).end));
  const left = (lead.length > CONTEXT ? "…" : "") + lead.slice(-CONTEXT).join("");
  const right = trail.slice(0, CONTEXT).join("") + (trail.length > CONTEXT ? "…" : "");
  return diffParts(left + text.slice(edit.start, edit.end) + right, left + edit.text + right);
}
