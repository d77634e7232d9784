import * as vscode from "vscode";
import type { Span } from "../../base/edits.ts";

export function selectionIn(document: vscode.TextDocument): Span | undefined {
  const range = vscode.window.visibleTextEditors.find((editor) => editor.document === document)?.selection;
  return range && !range.isEmpty
    ? { start: document.offsetAt(range.start), end: document.offsetAt(range.end) }
    : undefined;
}
