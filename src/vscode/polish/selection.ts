import type * as vscode from "vscode";
import type { Span } from "../../base/edits.ts";
import { editorShowing } from "../documents.ts";

export function selectionIn(document: vscode.TextDocument): Span | undefined {
  const range = editorShowing(document)?.selection;
  return range && !range.isEmpty
    ? { start: document.offsetAt(range.start), end: document.offsetAt(range.end) }
    : undefined;
}
