import path from "node:path";
import * as vscode from "vscode";
import type { Proposal } from "../../actions/polish-post.ts";
import { rebaseEdits } from "../../agents/polish/rebase.ts";
import { describeUsage } from "../../agents/usage.ts";
import { applyEdits } from "../../base/edits.ts";
import type { Host } from "../../base/host.ts";
import { t } from "../../base/messages.ts";
import type { Entry } from "../../site/entry.ts";
import { debounce } from "../debounce.ts";
import { openDocumentAt, openTabs, reveal } from "../documents.ts";
import { notify } from "../notify.ts";
import { Panel } from "../webview/panel.ts";
import { diffInContext, diffParts } from "./diff-parts.ts";
import type { DiffPart, ReviewMessage, ReviewView } from "./protocol.ts";

let reviewCount = 0;

/** Proposed edits, waiting for the author. They follow the text while the author keeps typing. */
export class Review {
  private readonly panel: Panel<ReviewView, ReviewMessage>;
  private readonly rejected: Set<number>;
  private readonly diffs: readonly DiffPart[][];
  private readonly previewUri: vscode.Uri;
  private readonly previewChanges = new vscode.EventEmitter<vscode.Uri>();
  private isApplying = false;

  constructor(
    extensionUri: vscode.Uri,
    private readonly host: Host,
    private readonly entry: Entry,
    private readonly proposal: Proposal,
    private readonly title: string,
  ) {
    const { post } = entry;
    this.rejected = new Set(proposal.edits.flatMap((edit, row) => (edit.warnings?.length ? [row] : [])));
    this.diffs = proposal.edits.map((edit) => diffInContext(post, edit));
    this.previewUri = vscode.Uri.file(post.file).with({ scheme: `agent-blog-polish-${++reviewCount}` });
    this.panel = new Panel(extensionUri, "review", (message) => this.handle(message));
    const redrawSoon = debounce(200, () => this.redraw());
    const subscriptions = vscode.Disposable.from(
      redrawSoon,
      this.previewChanges,
      vscode.workspace.onDidChangeTextDocument(
        ({ document }) => document === openDocumentAt(post.file) && redrawSoon(),
      ),
      vscode.workspace.registerTextDocumentContentProvider(this.previewUri.scheme, {
        onDidChange: this.previewChanges.event,
        provideTextDocumentContent: () => applyEdits(this.currentText, this.acceptedIn(this.currentText)),
      }),
    );
    this.panel.onDidDispose(() => {
      subscriptions.dispose();
      void vscode.window.tabGroups.close(
        openTabs().filter(
          ({ input }) => input instanceof vscode.TabInputTextDiff && input.modified.scheme === this.previewUri.scheme,
        ),
      );
    });
    this.redraw();
  }

  private get currentText(): string {
    return openDocumentAt(this.entry.post.file)?.getText() ?? this.entry.post.text;
  }

  /** The edits that still fit the text, at their places in it. */
  private editsIn(text: string) {
    return rebaseEdits(
      this.proposal.edits.map((edit, row) => ({ ...edit, row })),
      this.entry.post.text,
      text,
    ).kept;
  }

  private acceptedIn(text: string) {
    return this.editsIn(text).filter(({ row }) => !this.rejected.has(row));
  }

  private async handle(message: ReviewMessage): Promise<void> {
    const { file } = this.entry.post;
    const open = () => vscode.workspace.openTextDocument(vscode.Uri.file(file));
    switch (message.type) {
      case "accept":
        for (const row of message.rows) this.rejected[message.isAccepted ? "delete" : "add"](row);
        return this.redraw();
      case "jump": {
        const document = await open();
        return reveal(
          document,
          this.editsIn(document.getText()).find(({ row }) => row === message.row),
        );
      }
      case "showDiff":
        return vscode.commands.executeCommand(
          "vscode.diff",
          vscode.Uri.file(file),
          this.previewUri,
          t("{0} ↔ Proposed", path.basename(file)),
          { viewColumn: vscode.ViewColumn.One },
        );
      case "apply":
        return this.apply(await open());
      case "discard":
        return this.panel.dispose();
      case "chooseModel":
        return vscode.commands.executeCommand("agentBlog.chooseModel");
    }
  }

  private async apply(document: vscode.TextDocument): Promise<void> {
    if (this.isApplying) return;
    this.isApplying = true;
    const text = document.getText();
    const edits = this.acceptedIn(text);
    await this.host.applyEdits(document.uri.fsPath, text, edits).finally(() => (this.isApplying = false));
    this.panel.dispose();
    // With the focus back in the post, Undo takes all of the edits back at once.
    await reveal(document);
    const skipped = this.proposal.edits.length - this.rejected.size - edits.length;
    if (skipped > 0)
      notify("info", t("Edits applied: {0}. Skipped because you had typed there: {1}.", edits.length, skipped));
    else vscode.window.setStatusBarMessage(t("Edits applied: {0}", edits.length), 5000);
  }

  private redraw(): void {
    const { edits, refused, failures, model, usage } = this.proposal;
    const fitting = new Set(this.editsIn(this.currentText).map(({ row }) => row));
    const accepted = [...fitting].filter((row) => !this.rejected.has(row)).length;
    const { title } = this;
    this.previewChanges.fire(this.previewUri);
    this.panel.show(title, {
      title,
      source:
        model && usage
          ? `${model} · ${describeUsage(usage)}`
          : t("No model is chosen, so these are only the rules' safe fixes."),
      offersModel: model === undefined,
      failures: failures.map(({ section, message }) => t("Left as it is: {0}. {1}", section, message)),
      edits: edits.map(({ reason, start, warnings = [] }, row) => ({
        diff: this.diffs[row]!,
        reason,
        warnings,
        place: t("Line {0}", this.entry.post.lines.positionAt(start).line),
        isAccepted: fitting.has(row) && !this.rejected.has(row),
        isStale: !fitting.has(row),
      })),
      refused: refused.map(({ before, after, why }) => ({ diff: diffParts(before, after), why })),
      labels: {
        edits: t("Proposed edits"),
        none: t("Nothing to change."),
        refused: t("Refused"),
        refusedNote: t("The model proposed these too. They cannot be applied."),
        warningNote: t("An edit with a warning changes what the post says or its markup. Read it, then tick it."),
        stale: t("You have typed here since, so this edit is skipped."),
        apply: accepted === edits.length ? t("Accept all ({0})", accepted) : t("Accept selected ({0})", accepted),
        all: t("Select all"),
        noneSelected: t("Select none"),
        diff: t("Show full diff"),
        discard: edits.length > 0 ? t("Discard") : t("Close"),
        chooseModel: t("Choose Model"),
      },
    });
  }
}
