import * as vscode from "vscode";
import type { Host } from "../base/host.ts";
import { changedMeanwhile } from "../base/safe-write.ts";
import { openDocumentAt, workspaceEditOf } from "./documents.ts";

export const secretNameFor = (origin: string): string => `key:${origin}`;

export function editorHost(context: vscode.ExtensionContext): Host {
  return {
    env: process.env,
    packageRoot: context.extensionPath,
    keys: { get: async (origin) => context.secrets.get(secretNameFor(origin)) },
    isTrusted: () => vscode.workspace.isTrusted,
    unsavedText(file) {
      const document = openDocumentAt(file);
      return document?.isDirty ? document.getText() : undefined;
    },
    async applyEdits(file, expected, edits) {
      const document = await vscode.workspace.openTextDocument(vscode.Uri.file(file));
      // The editor itself rejects the edit if a keystroke lands between this comparison and the change.
      const isApplied =
        document.getText() === expected && (await vscode.workspace.applyEdit(workspaceEditOf(document, edits)));
      if (!isApplied) throw changedMeanwhile(file);
    },
  };
}
