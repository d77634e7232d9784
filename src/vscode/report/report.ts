import { existsSync } from "node:fs";
import * as vscode from "vscode";
import { t } from "../../base/messages.ts";
import type { CheckResult } from "../../check/finding.ts";
import { groupFindings, type FindingGroup } from "../../check/group.ts";
import { titleOf } from "../../site/source.ts";
import type { Checked, Checks } from "../checks.ts";
import { debounce } from "../debounce.ts";
import { openDocumentAt, openTabs, reveal } from "../documents.ts";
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
  private latest?: Checked;
  private shown?: { id: number; checked: Checked; groups: FindingGroup[] };
  private readonly subscriptions: vscode.Disposable;

  constructor(
    private readonly extensionUri: vscode.Uri,
    private readonly checks: Checks,
  ) {
    // A preview tab closes just before the next post opens in its place, so wait for that.
    const closeSoon = debounce(500, () => this.closeIfOrphaned());
    const isShown = (document: vscode.TextDocument) =>
      document.uri.toString() === this.shown?.checked.document.uri.toString();
    this.subscriptions = vscode.Disposable.from(
      checks.onDidCheck((document) => isShown(document) && this.follow(document)),
      vscode.window.onDidChangeActiveTextEditor((editor) => editor && this.update(checks.of(editor.document))),
      // A report must not outlive its post's tab: the editor stops following the file then.
      vscode.window.tabGroups.onDidChangeTabs(({ closed }) => closed.length > 0 && closeSoon()),
      closeSoon,
    );
  }

  /** `result` takes the place of the usual check until the post changes. Publish passes that of the text that would ship. */
  async open(document: vscode.TextDocument, result?: CheckResult): Promise<void> {
    await reveal(document);
    if (!this.panel) {
      this.panel = new Panel(this.extensionUri, "report", (message) => this.handle(message));
      this.panel.onDidDispose(() => (this.panel = this.latest = this.shown = undefined));
    }
    this.panel.focus();
    const checked = this.checks.of(document);
    this.update(checked);
    if (checked && result) this.draw({ ...checked, result });
  }

  dispose(): void {
    this.subscriptions.dispose();
    this.panel?.dispose();
  }

  /** A post that is gone, or whose blog no longer opens, has no verdict to show. */
  private follow(document: vscode.TextDocument): void {
    const checked = this.checks.of(document);
    if (checked && existsSync(document.uri.fsPath)) this.update(checked);
    else if (!document.isClosed) this.panel?.dispose();
  }

  private closeIfOrphaned(): void {
    const file = this.shown?.checked.document.uri.fsPath;
    if (!openTabs().some(({ input }) => input instanceof vscode.TabInputText && input.uri.fsPath === file))
      this.panel?.dispose();
  }

  private update(checked: Checked | undefined): void {
    if (!this.panel || !checked || checked === this.latest) return;
    this.latest = checked;
    this.draw(checked);
  }

  private draw(checked: Checked): void {
    const panel = this.panel!;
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
