import { realpathSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import { foldersUpToRepository } from "../base/files.ts";
import type { Host, Work } from "../base/host.ts";
import { Memo } from "../base/memo.ts";
import { mapPaced } from "../base/pace.ts";
import { Post, POST_EXTENSION } from "../post/post.ts";
import { targetOf, type Config } from "./config.ts";
import type { Deployment } from "./deployment.ts";
import type { SitePlace } from "./discover.ts";
import type { Engine, Layout } from "./engines/layout.ts";
import { entryOf, readEntry, type Entry } from "./entry.ts";
import { isUnder, type FileTree } from "./file-tree.ts";
import { readLayout } from "./read-layout.ts";

/** One blog: its layout, its posts, and what has been pushed. */
export class Site {
  readonly files: FileTree;
  readonly engine: Engine;
  readonly config: Config;
  /** The folder that holds, or would hold, `.agent-blog/`. */
  readonly home: string;
  readonly layout: Layout;
  deployment: Deployment | undefined;
  /** Rises with each change that can alter another post's findings. */
  generation = 0;
  private readonly entries = new Map<string, Entry>();
  private readonly derived = new Memo<Site>(this);

  private constructor(
    place: SitePlace,
    readonly host: Host,
  ) {
    ({ files: this.files, engine: this.engine, config: this.config, home: this.home } = place);
    this.layout = readLayout(place);
  }

  static async open(place: SitePlace, host: Host, { signal }: Work = {}): Promise<Site> {
    const site = new Site(place, host);
    const { postFolders, draftFolders } = site.layout;
    await Promise.all([site.refreshDeployment(), site.index([...postFolders, ...draftFolders], signal)]);
    return site;
  }

  get root(): string {
    return this.files.root;
  }

  get posts(): Entry[] {
    return [...this.entries.values()];
  }

  entryAt(path: string): Entry | undefined {
    return this.entries.get(path);
  }

  isInDraftFolder(path: string): boolean {
    return this.layout.draftFolders.some((folder) => isUnder(folder, path));
  }

  /** Whether a file is, or would be, one of this blog's posts or drafts. */
  isPost(path: string): boolean {
    if (!POST_EXTENSION.test(path) || /(?:^|\/)(?:\.[^./]|node_modules\/)/.test(path)) return false;
    return (
      this.isInDraftFolder(path) ||
      (this.layout.postFolders.some((folder) => isUnder(folder, path)) && this.layout.isPost(path))
    );
  }

  /** A file as the author has it now, unsaved text included, and ready to be parsed. */
  current(file: string): Entry {
    const path = this.files.relative(file);
    const unsaved = this.host.unsavedText(file);
    if (unsaved !== undefined) return entryOf(path, new Post(file, unsaved));
    const entry = this.entries.get(path) ?? readEntry(this.files, path);
    return { ...entry, post: entry.post.copy() };
  }

  /** `work(this)`, kept until the next generation. */
  derive<T>(work: (site: Site) => T): T {
    return this.derived.get(work);
  }

  /** Reads one saved post again. Returns whether its text had changed. */
  fileChanged(file: string): boolean {
    const path = this.files.relative(file);
    const before = this.entries.get(path);
    if (!before) return false;
    const after = readEntry(this.files, path);
    if (after.post.text === before.post.text && after.unreadable === before.unreadable) return false;
    this.entries.set(path, after);
    if (!isDeepStrictEqual(before.frontmatter.data, after.frontmatter.data)) this.advance();
    return true;
  }

  /** Takes note of a file or folder that appeared or went. Returns whether that could matter to this blog. */
  async pathAddedOrRemoved(file: string): Promise<boolean> {
    const path = this.files.relative(file);
    if (!this.files.forget(path)) return false;
    for (const known of this.entries.keys()) if (known === path || isUnder(path, known)) this.entries.delete(known);
    if (this.files.has(path) && this.isPost(path)) this.entries.set(path, readEntry(this.files, path));
    else if (this.files.has(path, "folder")) await this.index([path]);
    this.advance();
    return true;
  }

  /** Returns whether the deploy branch had moved. */
  async refreshDeployment(): Promise<boolean> {
    const reader =
      foldersUpToRepository(realpathSync(this.root)).length > 0 ? await import("./deployment.ts") : undefined;
    const deployment = await reader?.Deployment.read(this.root, targetOf(this.config), this.host);
    if (isDeepStrictEqual(deployment, this.deployment)) return false;
    this.deployment = deployment;
    this.advance();
    return true;
  }

  private async index(folders: readonly string[], signal?: AbortSignal): Promise<void> {
    for (const folder of folders) {
      const add = (path: string) => {
        if (!this.entries.has(path) && this.isPost(path)) this.entries.set(path, readEntry(this.files, path));
      };
      await mapPaced(this.files.walk(folder), add, signal);
    }
  }

  private advance(): void {
    this.generation++;
    this.derived.clear();
  }
}
