import { existsSync } from "node:fs";
import path from "node:path";
import * as vscode from "vscode";
import { NEW_CONFIG, turnRuleOff } from "../site/config-edit.ts";
import { CONFIG_FILE } from "../site/config.ts";
import type { Site } from "../site/site.ts";

/** Opens the config of the blog at `home`, and makes it first if there is none. */
export async function openConfig(home: string): Promise<vscode.TextDocument> {
  const uri = vscode.Uri.file(path.join(home, CONFIG_FILE));
  if (!existsSync(uri.fsPath)) await vscode.workspace.fs.writeFile(uri, Buffer.from(NEW_CONFIG));
  return vscode.workspace.openTextDocument(uri);
}

export async function turnRuleOffForBlog(site: Site, rule: string): Promise<void> {
  const document = await openConfig(site.home);
  const [text, hadUnsavedWork] = [document.getText(), document.isDirty];
  await site.host.applyEdits(document.uri.fsPath, text, [turnRuleOff(text, rule)]);
  // Saving half-typed settings is the author's decision.
  await (hadUnsavedWork ? vscode.window.showTextDocument(document) : document.save());
}
