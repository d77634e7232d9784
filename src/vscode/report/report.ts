import * as vscode from "vscode";
import { t } from "../../base/messages.ts";
import { groupFindings, type FindingGroup } from "../../check/group.ts";
import { titleOf } from "../../site/source.ts";
import type { Checked, Checks } from "../checks.ts";
import { openDocumentAt, reveal } from "../documents.ts";
import { Panel } from "../webview/panel.ts";
import type { Action, ReportMessage, ReportView } from "./protocol.ts";
import { reportView } from "./view.ts";

const COMMANDS: Readonly<Record<Action, string>> = {
  publish: "agentBlog.publish",
  fixAll: "agentBlog.fixAll",
  polish: "agentBlog.polish",
  checkOnline: "agentBlog.checkOnline",
  openConfig: "agentBlog.openConfig",
};
const SEVERITY_ORDER = ["error", "warning", "info"];
const MAX_ROWS = 500;

/** The Publish Check panel. There is one, and it follows the post that the author is working on. */
export class Report implements vscode.Disposable {
  private panel?: Panel<ReportView, ReportMessage>;
  private shown?: { id: number; checked: Checked; groups: FindingGroup[] };
  private readonly subscriptions: vscode.Disposable;

  constructor(
    private readonly extensionUri: vscode.Uri,
    private readonly checks: Checks,
  ) {
    this.subscriptions = vscode.Disposable.from(
      checks.onDidCheck(
        (document) => document.uri.toString() === this.shown?.checked.document.uri.toString() && this.update(document),
      ),
      vscode.window.onDidChangeActiveTextEditor((editor) => editor && this.update(editor.document)),
    );
  }

  async open(document: vscode.TextDocument): Promise<void> {
    await reveal(document);
    if (!this.panel) {
      this.panel = new Panel(this.extensionUri, "report", (message) => this.handle(message));
      this.panel.onDidDispose(() => (this.panel = this.shown = undefined));
    }
    this.panel.focus();
    this.update(document);
  }

  dispose(): void {
    this.subscriptions.dispose();
    this.panel?.dispose();
  }

  private update(document: vscode.TextDocument): void {
    const { panel } = this;
    const checked = panel && this.checks.of(document);
    if (!checked || checked === this.shown?.checked) return;
    const groups = groupFindings(checked.result.findings)
      .sort((a, b) => SEVERITY_ORDER.indexOf(a.severity) - SEVERITY_ORDER.indexOf(b.severity))
      .slice(0, MAX_ROWS);
    this.shown = { id: (this.shown?.id ?? 0) + 1, checked, groups };
    panel.show(
      t("Check: {0}", titleOf(checked.entry)),
      reportView(this.shown.id, checked, groups, (file) => panel.addressOf(file)),
    );
  }

  private async handle(message: ReportMessage): Promise<void> {
    if (!this.shown) return;
    const { id, checked, groups } = this.shown;
    const { file, text } = checked.entry.post;
    if (message.type === "action")
      return vscode.commands.executeCommand(COMMANDS[message.action], checked.document.uri);
    if (message.type === "jump")
      return reveal(openDocumentAt(file) ?? (await vscode.workspace.openTextDocument(file)), message.place);
    // A click on a report that has since been redrawn could name another row's fix.
    const fix = message.id === id ? groups[message.row]?.fixes[message.fix] : undefined;
    if (fix) await checked.site.host.applyEdits(file, text, fix.edits);
  }
}
