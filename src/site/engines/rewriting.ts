import type { FileTree } from "../file-tree.ts";

const EDITS_CONTENT = /\bcontent\b[^}\n]{0,200}\b(?:replace|split)|\b(?:replace|findRE)[^}\n]{0,200}\.Content\b/i;

/** Whether a template edits a page's finished HTML, and so could change its addresses. Read when first asked. */
export function contentRewriting(files: FileTree, folders: readonly string[]): () => boolean {
  let answer: boolean | undefined;
  const edits = (file: string) =>
    files
      .textIfReadable(file)
      .split("\n")
      .some((line) => EDITS_CONTENT.test(line) && !/strip_html|plainify/.test(line));
  return () => (answer ??= folders.some((folder) => [...files.walk(folder)].some(edits)));
}
