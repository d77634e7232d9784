import { randomUUID } from "node:crypto";
import * as vscode from "vscode";
import { reportingErrors } from "../notify.ts";

/** A webview beside the editor. It is sent a `View` as data, and its script turns that into elements, never into HTML. */
export class Panel<View, Message> implements vscode.Disposable {
  private readonly panel: vscode.WebviewPanel;
  private view?: View;
  readonly onDidDispose: vscode.Event<void>;

  /** `name` is that of its script in `dist/` and its style sheet in `media/`. */
  constructor(extensionUri: vscode.Uri, name: string, onMessage: (message: Message) => unknown) {
    const own = ["dist", "media"].map((folder) => vscode.Uri.joinPath(extensionUri, folder));
    const localResourceRoots = [...own, ...(vscode.workspace.workspaceFolders ?? []).map(({ uri }) => uri)];
    this.panel = vscode.window.createWebviewPanel(`agentBlog.${name}`, "", vscode.ViewColumn.Beside, {
      enableScripts: true,
      enableForms: false,
      localResourceRoots,
    });
    this.onDidDispose = this.panel.onDidDispose;

    const { webview } = this.panel;
    const address = (file: string) => webview.asWebviewUri(vscode.Uri.joinPath(extensionUri, file)).toString();
    const nonce = randomUUID();
    webview.html = `<!doctype html>
<html lang="${vscode.env.language}">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src ${webview.cspSource}; style-src ${webview.cspSource}; script-src 'nonce-${nonce}'; base-uri 'none'; form-action 'none'">
<meta name="viewport" content="width=device-width">
<link rel="stylesheet" href="${address("media/page.css")}">
<link rel="stylesheet" href="${address(`media/${name}.css`)}">
<main></main>
<script nonce="${nonce}" src="${address(`dist/${name}.js`)}"></script>
</html>`;
    // The page is loaded anew each time its tab comes back into view.
    webview.onDidReceiveMessage((message: Message | "loaded") =>
      message === "loaded" ? webview.postMessage(this.view) : reportingErrors(() => onMessage(message)),
    );
  }

  show(title: string, view: View): void {
    this.panel.title = title;
    this.view = view;
    void this.panel.webview.postMessage(view);
  }

  focus(): void {
    this.panel.reveal();
  }

  addressOf(file: string): string {
    return this.panel.webview.asWebviewUri(vscode.Uri.file(file)).toString();
  }

  dispose(): void {
    this.panel.dispose();
  }
}
