import { applyEdits, type TextEdit } from "../base/edits.ts";
import { messageOf } from "../base/errors.ts";
import { readText } from "../base/files.ts";
import { Post } from "../post/post.ts";
import type { FileTree } from "./file-tree.ts";
import type { Source } from "./source.ts";

/** One Markdown file of a site, as it is on disk. */
export interface Entry extends Source {
  /** Empty if the file is unreadable. Take a `copy()` before parsing its body. */
  readonly post: Post;
  /** Why the file could not be read. */
  readonly unreadable?: string;
}

export function entryOf(path: string, post: Post): Entry {
  return { path, post, frontmatter: post.frontmatter };
}

/** The entry as it would be after the edits. */
export const edited = ({ path, post }: Entry, edits: readonly TextEdit[]): Entry =>
  entryOf(path, new Post(post.file, applyEdits(post.text, edits)));

export function readEntry(files: FileTree, path: string): Entry {
  const file = files.absolute(path);
  try {
    return entryOf(path, new Post(file, readText(file)));
  } catch (error) {
    return { ...entryOf(path, new Post(file, "")), unreadable: messageOf(error) };
  }
}
