import { randomUUID } from "node:crypto";
import { POST_EXTENSION, Post } from "../../post/post.ts";
import { entryOf, type Entry } from "../../site/entry.ts";
import { isUnder, joinPath } from "../../site/file-tree.ts";
import type { Site } from "../../site/site.ts";
import { placesIn, type Place } from "./paths.ts";
import type { Blob, Repository, Tree } from "./repository.ts";

/** The blog as the remote's branch has it. A `file` is a path in the site, and the trees hold the repository's. */
export class RemoteSite {
  private constructor(
    readonly repo: Repository,
    readonly site: Site,
    readonly name: string,
    readonly head: string,
    readonly trees: { readonly remote: Tree; readonly shared: Tree; readonly staged: Tree },
    readonly placeOf: (file: string) => Place,
    private readonly folder: string,
  ) {}

  static async at(repo: Repository, site: Site, head: string, name: string): Promise<RemoteSite> {
    const [remote, shared, staged] = await Promise.all([repo.treeOf(head), repo.sharedTree(head), repo.stagedTree()]);
    const placeOf = await placesIn(repo, site.root, remote);
    return new RemoteSite(repo, site, name, head, { remote, shared, staged }, placeOf, placeOf("").path);
  }

  /** Follows no link. */
  pathOf(file: string): string {
    return joinPath(this.folder, file);
  }

  blobOf(file: string): Blob | undefined {
    return this.trees.remote.get(this.pathOf(file));
  }

  filesUnder(folder: string): string[] {
    const within = this.pathOf(folder);
    return [...this.trees.remote.keys()].filter((path) => isUnder(within, path)).map((path) => this.fileAt(path));
  }

  async has({ path, submodule }: Place): Promise<boolean> {
    const { remote } = this.trees;
    if (submodule === undefined) return remote.has(path) || [...remote.keys()].some((other) => isUnder(path, other));
    const pinned = remote.get(submodule)?.id;
    const object = `${pinned}:${path.slice(submodule.length + 1)}`;
    return pinned !== undefined && (await this.repo.ask("-C", submodule, "cat-file", "-e", object)) !== undefined;
  }

  /** Whether the author has had the remote's version. One that we published is staged until they join up. */
  isPulled(path: string): boolean {
    const { remote, shared, staged } = this.trees;
    return [shared, staged].some((tree) => tree.get(path)?.id === remote.get(path)?.id);
  }

  isGoneLocally(file: string): boolean {
    return this.site.files.locate(file)?.path.normalize("NFC") !== file.normalize("NFC");
  }

  /** The remote's posts that the check cannot have seen, since the author's folder has another version or none. */
  unseenPosts(): Promise<Entry[]> {
    const { site, trees } = this;
    const isSeen = (file: string) => {
      const local = site.entryAt(file);
      const isInStep = [trees.shared, trees.staged].every(
        (tree) => tree.get(this.pathOf(file))?.id === this.blobOf(file)?.id,
      );
      return local && isInStep && site.deployment?.stateOf(file, local.post.text) === "pushed";
    };
    return this.read(this.filesUnder("").filter((file) => site.isPost(file) && !isSeen(file)));
  }

  async pagesMentioning(text: string): Promise<Entry[]> {
    const listing = await this.repo.ask(
      "grep",
      "-lziIF",
      "--no-color",
      "--no-recurse-submodules",
      "-e",
      text,
      this.head,
    );
    const paths = (listing ?? "").split("\0").map((row) => row.slice(this.head.length + 1));
    const pages = paths.filter((path) => isUnder(this.folder, path) && POST_EXTENSION.test(path));
    return this.read(pages.map((path) => this.fileAt(path)));
  }

  /** The remote's version of those of the files that it has. */
  async read(files: readonly string[]): Promise<Entry[]> {
    const present = files.filter((file) => this.blobOf(file)?.mode.startsWith("100"));
    if (present.length === 0) return [];
    const marker = randomUUID();
    const input = present.map((file) => `${this.blobOf(file)!.id}\n`).join("");
    const texts = (await this.repo.run(["cat-file", `--batch=${marker}`], { input })).split(`${marker}\n`).slice(1);
    return present.map((file, index) => entryOf(file, new Post(this.site.files.absolute(file), texts[index] ?? "")));
  }

  private fileAt(path: string): string {
    return path.slice(this.folder ? this.folder.length + 1 : 0);
  }
}
