import * as vscode from "vscode";
import { editorShowing, openTabs } from "../documents.ts";

const REFRESH_MS = 100;
let opened = 0;

/** A read-only tab that shows a text as it arrives. It is no file, so there is nothing to overwrite or leave behind. */
export class GrowingText {
  private readonly uri: vscode.Uri;
  private readonly changes = new vscode.EventEmitter<vscode.Uri>();
  private readonly subscriptions: vscode.Disposable;
  private text = "";
  private timer?: NodeJS.Timeout;
  private shown?: Thenable<vscode.TextEditor>;

  constructor(name: string) {
    this.uri = vscode.Uri.from({ scheme: `agent-blog-draft-${++opened}`, path: `/${name}.md` });
    const provider = { onDidChange: this.changes.event, provideTextDocumentContent: () => this.text };
    this.subscriptions = vscode.Disposable.from(
      this.changes,
      vscode.workspace.registerTextDocumentContentProvider(this.uri.scheme, provider),
      vscode.workspace.onDidChangeTextDocument(({ document }) => this.follow(document)),
    );
  }

  /** The first text opens the tab beside the notes, and leaves the focus where the author is typing. */
  show(text: string): void {
    this.text = text;
    this.shown ??= vscode.window.showTextDocument(this.uri, {
      viewColumn: vscode.ViewColumn.Beside,
      preserveFocus: true,
      preview: false,
    });
    this.timer ??= setTimeout(() => {
      this.timer = undefined;
      this.changes.fire(this.uri);
    }, REFRESH_MS);
  }

  async column(): Promise<vscode.ViewColumn | undefined> {
    return (await this.shown)?.viewColumn;
  }

  async close(): Promise<void> {
    clearTimeout(this.timer);
    await this.shown;
    await vscode.window.tabGroups.close(
      openTabs().filter(({ input }) => input instanceof vscode.TabInputText && input.uri.scheme === this.uri.scheme),
      true,
    );
    this.subscriptions.dispose();
  }

  /** Scrolls along, unless the author has clicked into the tab to read. */
  private follow(document: vscode.TextDocument): void {
    if (document.uri.scheme !== this.uri.scheme) return;
    const editor = editorShowing(document);
    const { end } = document.lineAt(document.lineCount - 1).range;
    if (editor !== vscode.window.activeTextEditor) editor?.revealRange(new vscode.Range(end, end));
  }
}
