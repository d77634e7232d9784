import * as vscode from "vscode";
import { t } from "../base/messages.ts";
import type { Checks } from "./checks.ts";
import { editorShowing } from "./documents.ts";
import { describeVerdict, iconOf, verdictOf } from "./verdict.ts";

/** Shows the active post's verdict, and tells the menus whether a post is active. */
export function showStatusBar(checks: Checks): vscode.Disposable {
  const item = vscode.window.createStatusBarItem("verdict", vscode.StatusBarAlignment.Left, 10);
  item.name = t("Publish Check");
  item.command = "agentBlog.publishCheck";

  let document: vscode.TextDocument | undefined;

  function update(): void {
    // The verdict stays while the focus is in a panel beside the post.
    const { activeTextEditor } = vscode.window;
    document = (activeTextEditor ?? editorShowing(document))?.document;
    const checked = document && checks.of(document);
    void vscode.commands.executeCommand(
      "setContext",
      "agentBlog.isPost",
      checked !== undefined && activeTextEditor !== undefined,
    );
    if (!checked) return item.hide();
    const verdict = verdictOf(checked.result);
    item.text = `$(${iconOf(verdict).id}) ${verdict.verdict} ${verdict.score}`;
    item.tooltip = describeVerdict(verdict);
    item.backgroundColor = verdict.errors > 0 ? new vscode.ThemeColor("statusBarItem.errorBackground") : undefined;
    item.show();
  }

  return vscode.Disposable.from(
    item,
    vscode.window.onDidChangeActiveTextEditor(update),
    vscode.window.onDidChangeVisibleTextEditors(update),
    checks.onDidCheck((checked) => (!document || checked === document) && update()),
  );
}
