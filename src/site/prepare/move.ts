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
import { ownFilesOf, ownFolderOf } from "./own-folder.ts";
import { usersOf, usesOf, type Use } from "./uses.ts";

export interface Move {
  readonly from: string;
  readonly to: string;
  /** Set where another post still needs the file at its old place. */
  readonly keepsOriginal: boolean;
}

/** What it takes for a draft to work at its destination: files that go along, and relative addresses to correct. */
export function planMove(site: Site, draft: Entry, destination: string) {
  const moves: Move[] = [];
  const carried: Move[] = [];
  const relinks: TextEdit[] = [];
  const notes: string[] = [];
  if (destination === draft.path) return { moves, carried, relinks, notes };
  refuseIfTaken(site, draft.path, destination);

  const folder = folderOf(draft.path);
  const uses = usesOf(site, draft);
  const typedFileOf = ({ address }: Use) =>
    address.path.startsWith("/") ? undefined : site.files.locate(joinPath(folder, address.path))?.path;
  // The file beside the draft is the one meant, even if one of that name is at the destination already.
  const fileOf = (use: Use) => typedFileOf(use) ?? use.hit.path;
  const beside = new Set(uses.map(fileOf).filter((file) => isMediaPath(file) && isUnder(folder, file)));
  const own = new Set(ownFilesOf(site, draft.path));
  const [ownFolder, newFolder] = [ownFolderOf(site, draft.path), ownFolderOf(site, destination)];
  const typed = new Set(uses.map(typedFileOf));
  // An asset folder takes the post's new name, but an address that spells out the old one has to keep working.
  const placeFor = (file: string) =>
    ownFolder && newFolder && own.has(file) && !typed.has(file)
      ? joinPath(newFolder, file.slice(ownFolder.length))
      : joinPath(folderOf(destination), file.slice(folder.length));
  const bytesOf = (file: string) => readFileSync(site.files.absolute(file));
  const isFree = (from: string, to: string) =>
    !site.files.locate(to) || (site.files.has(to) && bytesOf(to).equals(bytesOf(from)));

  for (const [from, users] of usersOf(site, [...beside], draft.path)) {
    const to = placeFor(from);
    if (!isFree(from, to)) refuseIfTaken(site, from, to);
    moves.push({ from, to, keepsOriginal: users.length > 0 });
    if (users.length > 0) notes.push(t("{0} is copied and also stays, since {1} uses it.", from, users.join(", ")));
  }

  // A translation in the same bundle keeps its cover.
  const isShared = site.posts.some((other) => other.path !== draft.path && ownFolderOf(site, other.path) === ownFolder);
  const rest = [...own].filter((file) => !beside.has(file));
  for (const [from, users] of usersOf(site, rest, draft.path)) {
    const to = placeFor(from);
    if (isFree(from, to)) carried.push({ from, to, keepsOriginal: isShared || users.length > 0 });
    else notes.push(t("{0} stays where it is, since {1} exists.", from, to));
  }
  if (carried.length > 0) {
    const names = carried.map(({ to }) => to).join(", ");
    notes.push(t("These go along in your folder, but are not pushed: {0}", names));
  }

  for (const use of uses) {
    const edit = beside.has(fileOf(use)) || own.has(fileOf(use)) ? undefined : relink(site, draft, destination, use);
    if (!edit) continue;
    relinks.push(edit);
    notes.push(t("The address {0} becomes {1}.", sliceOf(draft.post.text, edit), edit.text));
  }
  return { moves, carried, relinks, notes };
}

function refuseIfTaken(site: Site, from: string, to: string): void {
  const taken = site.files.locate(to);
  if (taken) throw new Refusal(t("{0} would replace {1}. Rename one of them.", from, taken.path));
}

function relink(site: Site, draft: Entry, destination: string, { reference, address, hit }: Use): TextEdit | undefined {
  const file = joinPath(folderOf(draft.path), address.path);
  const typed = sliceOf(draft.post.text, reference.span);
  if (address.path.startsWith("/") || !hit.path.startsWith(file) || typed !== reference.target) return undefined;
  const moved = { path: destination, frontmatter: draft.frontmatter };
  const after = resolveReference(site, moved, reference);
  if (after.state === "found" && after.hit.path === hit.path) return undefined;

  const relative = path.posix.relative(folderOf(destination), file).replace(/^(?!\.\.\/)/, "./");
  const isUrl = reference.form === "markdown" || reference.form === "html";
  const { start } = reference.span;
  const text = isUrl ? encodePath(relative) : relative;
  const isServed = () => resolveReference(site, moved, { ...reference, target: text }).state === "found";
  if (hit.isFile && site.isInDraftFolder(hit.path) && !isServed()) {
    throw new Refusal(
      t(
        "The post needs {0}, but the site does not serve a draft folder. Move that file to where the site serves it, correct the address, then commit and push the file first.",
        hit.path,
      ),
    );
  }
  return { start, end: start + typed.split(/[#?]/, 1)[0]!.length, text };
}
