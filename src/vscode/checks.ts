import * as vscode from "vscode";
import type { Work } from "../base/host.ts";
import { checkPost, type CheckOptions } from "../check/check.ts";
import type { CheckResult } from "../check/finding.ts";
import { Post } from "../post/post.ts";
import { entryOf, type Entry } from "../site/entry.ts";
import type { Site } from "../site/site.ts";
import type { Blogs } from "./blogs.ts";
import { debounce } from "./debounce.ts";

/** The check of one version of an open post. Its offsets are the document's. */
export interface Checked {
  readonly document: vscode.TextDocument;
  readonly version: number;
  readonly site: Site;
  readonly generation: number;
  readonly entry: Entry;
  readonly result: CheckResult;
}

const TYPING_PAUSE_MS = 120;

/** Checks open posts as they change, once for all who show the result. */
export class Checks implements vscode.Disposable {
  private readonly latest = new WeakMap<vscode.TextDocument, Checked>();
  private readonly answers = new WeakMap<vscode.TextDocument, CheckOptions["answers"]>();
  private readonly waiting = new Set<vscode.TextDocument>();
  private readonly checks = new vscode.EventEmitter<vscode.TextDocument>();
  private readonly subscriptions: vscode.Disposable;
  /** Also fires for a document that has stopped being a post. */
  readonly onDidCheck = this.checks.event;

  constructor(private readonly blogs: Blogs) {
    const announce = (document: vscode.TextDocument) => {
      if (this.latest.has(document) || blogs.siteOfPost(document.uri)) this.checks.fire(document);
    };
    const afterPause = debounce(TYPING_PAUSE_MS, () => {
      this.waiting.forEach(announce);
      this.waiting.clear();
    });
    this.subscriptions = vscode.Disposable.from(
      this.checks,
      afterPause,
      blogs.onDidChange(() => vscode.workspace.textDocuments.forEach(announce)),
      vscode.workspace.onDidOpenTextDocument(announce),
      vscode.workspace.onDidCloseTextDocument(announce),
      vscode.workspace.onDidChangeTextDocument(({ document }) => {
        if (!this.latest.has(document)) return;
        this.waiting.add(document);
        afterPause();
      }),
    );
  }

  /** Always of the document as it is now. Nothing if it is not a post. */
  of(document: vscode.TextDocument): Checked | undefined {
    const site = document.isClosed ? undefined : this.blogs.siteOfPost(document.uri);
    if (!site) return undefined;
    const known = this.latest.get(document);
    const isSameText = known?.site === site && known.version === document.version;
    if (isSameText && known.generation === site.generation) return known;

    const path = site.files.relative(document.uri.fsPath);
    // The editor shows a file that is not UTF-8 all the same, but that is not what would be published.
    const unreadable = site.entryAt(path)?.unreadable;
    const entry = {
      ...entryOf(path, isSameText ? known.entry.post : new Post(document.uri.fsPath, document.getText())),
      unreadable,
    };
    const checked = {
      document,
      version: document.version,
      site,
      generation: site.generation,
      entry,
      result: checkPost(site, entry, { answers: this.answers.get(document) }),
    };
    this.latest.set(document, checked);
    return checked;
  }

  /** Requests the post's external URLs. Their answers count for as long as the post stays open. */
  async goOnline({ document, site, entry }: Checked, work: Work): Promise<void> {
    const { askExternalUrls } = await import("../check/online.ts");
    this.answers.set(document, await askExternalUrls(site, [entry], work));
    this.latest.delete(document);
    this.checks.fire(document);
  }

  dispose(): void {
    this.subscriptions.dispose();
  }
}
