import * as vscode from "vscode";
import { openSites } from "../actions/open-sites.ts";
import { isInside, relativePath } from "../base/files.ts";
import type { Host } from "../base/host.ts";
import { POST_EXTENSION } from "../post/post.ts";
import type { Site } from "../site/site.ts";
import { debounce } from "./debounce.ts";

const SETTINGS =
  /(?:^|\/)(?:(?:hugo|_?config)\.(?:toml|ya?ml|json)|[\w-]+\.config\.\w+|content\/config\.\w+|\.eleventy\.js|[jt]sconfig\.json|Gemfile|_index(?:\.[\w-]+)?\.md|_markup\/.*|config\/_default\/.*|\.agent-blog(?:\/config\.ya?ml|\/blog-profile\.md)?)$/;
const GIT_REFS = /(?:^|\/)\.git\/(?:refs\/remotes\/|(?:packed-refs|HEAD|config)$)/;
const NOT_CONTENT = /(?:^|\/)(?:\.[^/]*|node_modules|_site)(?:\/|$)/;
const ROUTE = /(?:^|\/)(?:pages|app)\/.*\.(?:astro|[jt]sx?)$/;

function holdsStrays(site: Site, folder: string): boolean {
  return [...site.files.walk(folder)].some((path) => POST_EXTENSION.test(path) && !site.isPost(path));
}

/** The blogs of one workspace folder, kept in step with the disk. */
export class WatchedFolder implements vscode.Disposable {
  sites: readonly Site[] = [];
  /** Why the folder could not be opened, such as a mistake in its config. */
  error: unknown;
  /** Settles once everything that has happened so far is taken in. */
  settled: Promise<void> = Promise.resolve();
  private readonly closing = new AbortController();
  private readonly reloadSoon = debounce(300, () => this.reload());
  private readonly readGitSoon = debounce(300, () => this.readGit());
  private watched?: { root: string; watcher: vscode.FileSystemWatcher };

  constructor(
    private readonly folder: vscode.WorkspaceFolder,
    private readonly host: Host,
    private readonly onChange: () => void,
  ) {
    this.watch(folder.uri.fsPath);
    this.reload();
  }

  private watch(root: string): void {
    if (root === this.watched?.root) return;
    this.watched?.watcher.dispose();
    const watcher = vscode.workspace.createFileSystemWatcher(new vscode.RelativePattern(vscode.Uri.file(root), "**"));
    watcher.onDidChange((uri) => this.noticed(uri.fsPath, false));
    watcher.onDidCreate((uri) => this.noticed(uri.fsPath, true));
    watcher.onDidDelete((uri) => this.noticed(uri.fsPath, true));
    this.watched = { root, watcher };
  }

  reload(): void {
    this.enqueue(async () => {
      try {
        this.sites = await openSites(this.folder.uri.fsPath, this.host, { signal: this.closing.signal });
        this.error = undefined;
        // The workspace may be only a part of the blog.
        const above = this.sites.map((site) => site.home).find((home) => isInside(home, this.folder.uri.fsPath));
        this.watch(above ?? this.folder.uri.fsPath);
      } catch (error) {
        [this.sites, this.error] = [[], error];
      }
      return true;
    });
  }

  readGit(): void {
    this.enqueue(async () => (await Promise.all(this.sites.map((site) => site.refreshDeployment()))).includes(true));
  }

  noticed(file: string, isAddedOrRemoved: boolean): void {
    const path = relativePath(this.watched!.root, file);
    if (GIT_REFS.test(path)) return this.readGitSoon();
    if (SETTINGS.test(path) && !path.includes("node_modules/")) return this.reloadSoon();
    if (NOT_CONTENT.test(path)) return;
    this.enqueue(async () => {
      let hasChanged = false;
      for (const site of this.sites) {
        hasChanged = (isAddedOrRemoved ? await site.pathAddedOrRemoved(file) : site.fileChanged(file)) || hasChanged;
      }
      // A Markdown file in a new place may be the first post of a new section, or of a new blog.
      const isStray = POST_EXTENSION.test(path) && !this.sites.some((site) => site.isPost(site.files.relative(file)));
      const isNewFolder =
        isAddedOrRemoved && hasChanged && this.sites.some((site) => holdsStrays(site, site.files.relative(file)));
      if (isAddedOrRemoved && (isStray || isNewFolder || (hasChanged && ROUTE.test(path)))) this.reloadSoon();
      return hasChanged;
    });
  }

  dispose(): void {
    this.closing.abort();
    for (const part of [this.watched!.watcher, this.reloadSoon, this.readGitSoon]) part.dispose();
  }

  /** One at a time, so that an event during indexing is applied to the finished index. */
  private enqueue(step: () => Promise<boolean>): void {
    this.settled = this.settled.then(step).then(
      (hasChanged) => (hasChanged ? this.onChange() : undefined),
      (error: unknown) => {
        this.error = error;
        this.onChange();
      },
    );
  }
}
