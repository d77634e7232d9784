import { existsSync, readFileSync, statSync } from "node:fs";
import path from "node:path";
import { BlogError } from "./errors.ts";
import { t } from "./messages.ts";

export const MAX_TEXT_BYTES = 10 * 1024 * 1024;

// The BOM stays in the text, so that writing the text back gives the same bytes.
const utf8 = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true });

export function readText(file: string): string {
  const stats = statSync(file);
  if (!stats.isFile()) throw new BlogError(t("{0} is not a file.", path.basename(file)));
  if (stats.size > MAX_TEXT_BYTES) throw tooLarge(file);
  const bytes = readFileSync(file);
  try {
    return utf8.decode(bytes);
  } catch {
    throw new BlogError(t("{0} is not UTF-8 text. Save it with the UTF-8 encoding.", path.basename(file)));
  }
}

export function tooLarge(file: string): BlogError {
  return new BlogError(t("{0} is larger than the limit of 10 MB.", path.basename(file)));
}

/** The path from `root` to `file` with forward slashes, as it appears in output and in git. */
export function relativePath(root: string, file: string): string {
  // Nearly always the file is below the root, and `path.relative` is slow to find that out.
  const isPlainlyBelow = file.startsWith(root + path.sep) && !file.includes(`${path.sep}.`, root.length);
  return (isPlainlyBelow ? file.slice(root.length + 1) : path.relative(root, file)).replaceAll(path.sep, "/");
}

export function isInside(folder: string, file: string): boolean {
  const relative = relativePath(folder, file);
  return relative !== ".." && !relative.startsWith("../") && !path.isAbsolute(relative);
}

/** The folder and those above it, as far as the top of its git repository. Empty outside a repository. */
export function foldersUpToRepository(folder: string): string[] {
  if (existsSync(path.join(folder, ".git"))) return [folder];
  const above = path.dirname(folder) === folder ? [] : foldersUpToRepository(path.dirname(folder));
  return above.length > 0 ? [folder, ...above] : [];
}
