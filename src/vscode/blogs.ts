import * as vscode from "vscode";
import { siteOf } from "../actions/open-sites.ts";
import type { Host } from "../base/host.ts";
import type { Site } from "../site/site.ts";
import { debounce } from "./debounce.ts";
import { WatchedFolder } from "./watched-folder.ts";

/** Every blog in the window. */
export class Blogs implements vscode.Disposable {
  private readonly folders = new Map<string, WatchedFolder>();
  private readonly changes = new vscode.EventEmitter<void>();
  private readonly announce = debounce(50, () => this.changes.fire());
  private readonly subscriptions: vscode.Disposable;
  readonly onDidChange = this.changes.event;

  constructor(readonly host: Host) {
    this.followWorkspace();
    this.subscriptions = vscode.Disposable.from(
      this.changes,
      this.announce,
      vscode.workspace.onDidChangeWorkspaceFolders(() => this.followWorkspace()),
      vscode.workspace.onDidGrantWorkspaceTrust(() => this.readGit()),
      // The repository may start above the workspace, where no watcher sees a push from a terminal.
      vscode.window.onDidChangeWindowState(({ focused }) => focused && this.readGit()),
    );
  }

  get sites(): Site[] {
    // Workspace folders may lie inside each other, and then find the same blog.
    const all = [...this.folders.values()].flatMap((folder) => folder.sites);
    return all.filter((site, index) => all.findIndex(({ root }) => root === site.root) === index);
  }

  get errors(): unknown[] {
    return [...this.folders.values()].flatMap((folder) => folder.error ?? []);
  }

  async settled(): Promise<void> {
    await Promise.all([...this.folders.values()].map((folder) => folder.settled));
  }

  /** The blog that has this file as a post or draft. */
  siteOfPost({ scheme, fsPath }: vscode.Uri): Site | undefined {
    const site = scheme === "file" ? siteOf(this.sites, fsPath) : undefined;
    return site?.isPost(site.files.relative(fsPath)) ? site : undefined;
  }

  reload(): void {
    for (const folder of this.folders.values()) folder.reload();
  }

  readGit(): void {
    for (const folder of this.folders.values()) folder.readGit();
  }

  /** For changes of our own, which the watcher reports too late for what follows them. */
  async noticed(...files: string[]): Promise<void> {
    for (const folder of this.folders.values()) for (const file of files) folder.noticed(file, true);
    await this.settled();
  }

  dispose(): void {
    this.subscriptions.dispose();
    for (const folder of this.folders.values()) folder.dispose();
  }

  private followWorkspace(): void {
    const wanted = (vscode.workspace.workspaceFolders ?? []).filter(({ uri }) => uri.scheme === "file");
    for (const [path, folder] of this.folders) {
      if (wanted.some(({ uri }) => uri.fsPath === path)) continue;
      folder.dispose();
      this.folders.delete(path);
    }
    for (const folder of wanted) {
      if (!this.folders.has(folder.uri.fsPath))
        this.folders.set(folder.uri.fsPath, new WatchedFolder(folder, this.host, this.announce));
    }
    this.announce();
  }
}
