import * as vscode from "vscode";
import type { Span, TextEdit } from "../base/edits.ts";

export function rangeOf(document: vscode.TextDocument, { start, end }: Span): vscode.Range {
  return new vscode.Range(document.positionAt(start), document.positionAt(end));
}

export function workspaceEditOf(document: vscode.TextDocument, edits: readonly TextEdit[]): vscode.WorkspaceEdit {
  const workspaceEdit = new vscode.WorkspaceEdit();
  for (const edit of edits) workspaceEdit.replace(document.uri, rangeOf(document, edit), edit.text);
  return workspaceEdit;
}

export function openDocumentAt(file: string): vscode.TextDocument | undefined {
  const { fsPath } = vscode.Uri.file(file);
  return vscode.workspace.textDocuments.find(({ uri }) => uri.scheme === "file" && uri.fsPath === fsPath);
}

export function editorShowing(document: vscode.TextDocument | undefined): vscode.TextEditor | undefined {
  return vscode.window.visibleTextEditors.find((editor) => editor.document === document);
}

export function openTabs(): vscode.Tab[] {
  return vscode.window.tabGroups.all.flatMap((group) => group.tabs);
}

/** Focuses a document where it is already shown, so that a panel beside it is not covered. */
export async function reveal(document: vscode.TextDocument, span?: Span): Promise<void> {
  const shown = editorShowing(document);
  const selection = span && rangeOf(document, span);
  await vscode.window.showTextDocument(document, { viewColumn: shown?.viewColumn ?? vscode.ViewColumn.One, selection });
}
