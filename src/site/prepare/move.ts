import { readFileSync } from "node:fs";
import path from "node:path";
import { sliceOf, type TextEdit } from "../../base/edits.ts";
import { Refusal } from "../../base/errors.ts";
import { t } from "../../base/messages.ts";
import { isMediaPath } from "../../post/references.ts";
import type { Entry } from "../entry.ts";
import { isUnder, joinPath } from "../file-tree.ts";
import { encodePath } from "../links/address.ts";
import { resolveReference } from "../links/resolve.ts";
import type { Site } from "../site.ts";
import { folderOf } from "../source.ts";
import { usersOf, usesOf, type Use } from "./uses.ts";

export interface Move {
  readonly from: string;
  readonly to: string;
  /** Set where another post still needs the file at its old place. */
  readonly keepsOriginal: boolean;
}

/** What it takes for a draft to work at its destination: images that go along, and relative addresses to correct. */
export function planMove(site: Site, draft: Entry, destination: string) {
  const moves: Move[] = [];
  const relinks: TextEdit[] = [];
  const notes: string[] = [];
  if (destination === draft.path) return { moves, relinks, notes };
  refuseIfTaken(site, draft.path, destination);

  const folder = folderOf(draft.path);
  const uses = usesOf(site, draft);
  // The file beside the draft is the one meant, even if one of that name is at the destination already.
  const fileOf = ({ address, hit }: Use) =>
    (address.path.startsWith("/") ? undefined : site.files.locate(joinPath(folder, address.path))?.path) ?? hit.path;
  const beside = new Set(uses.map(fileOf).filter((file) => isMediaPath(file) && isUnder(folder, file)));
  for (const [from, users] of usersOf(site, [...beside], draft.path)) {
    const to = joinPath(folderOf(destination), from.slice(folder.length));
    const bytesOf = (file: string) => readFileSync(site.files.absolute(file));
    if (!site.files.has(to) || !bytesOf(to).equals(bytesOf(from))) refuseIfTaken(site, from, to);
    moves.push({ from, to, keepsOriginal: users.length > 0 });
    if (users.length > 0) notes.push(t("{0} is copied and also stays, since {1} uses it.", from, users.join(", ")));
  }
  for (const use of uses) {
    const edit = beside.has(fileOf(use)) ? undefined : relink(site, draft, destination, use);
    if (!edit) continue;
    relinks.push(edit);
    notes.push(t("The address {0} becomes {1}.", sliceOf(draft.post.text, edit), edit.text));
  }
  return { moves, relinks, notes };
}

function refuseIfTaken(site: Site, from: string, to: string): void {
  const taken = site.files.locate(to);
  if (taken) throw new Refusal(t("{0} would replace {1}. Rename one of them.", from, taken.path));
}

function relink(site: Site, draft: Entry, destination: string, { reference, address, hit }: Use): TextEdit | undefined {
  const file = joinPath(folderOf(draft.path), address.path);
  const typed = sliceOf(draft.post.text, reference.span);
  if (address.path.startsWith("/") || !hit.path.startsWith(file) || typed !== reference.target) return undefined;
  const after = resolveReference(site, { path: destination, frontmatter: draft.frontmatter }, reference);
  if (after.state === "found" && after.hit.path === hit.path) return undefined;

  const relative = path.posix.relative(folderOf(destination), file).replace(/^(?!\.\.\/)/, "./");
  const isUrl = reference.form === "markdown" || reference.form === "html";
  const { start } = reference.span;
  return { start, end: start + typed.split(/[#?]/, 1)[0]!.length, text: isUrl ? encodePath(relative) : relative };
}
