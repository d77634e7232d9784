import { existsSync } from "node:fs";
import path from "node:path";
import { Refusal } from "../../base/errors.ts";
import { Git, type GitOptions, type GitResult } from "../../base/git.ts";
import type { Environment } from "../../base/host.ts";
import { t } from "../../base/messages.ts";

export interface Blob {
  readonly mode: string;
  readonly id: string;
}

/** Files by their path in the repository. */
export type Tree = ReadonlyMap<string, Blob>;

/** A file to write to an index, or without a blob, to take out of it. */
export interface IndexEntry {
  readonly path: string;
  readonly blob?: Blob;
}

const UNFINISHED = {
  MERGE_HEAD: "merge",
  "rebase-merge": "rebase",
  "rebase-apply": "rebase",
  CHERRY_PICK_HEAD: "cherry-pick",
  REVERT_HEAD: "revert",
};

export const withoutCredentials = (text: string): string => text.replace(/:\/\/[^/\s]*@/g, "://");

/** The author's checkout. No command here takes a pathspec, so no file name is ever read as a pattern or an option. */
export class Repository extends Git {
  /** Refuses while git is in the middle of something. */
  static async open(folder: string, env: Environment): Promise<Repository> {
    const found = await new Git(folder, env).attempt(["rev-parse", "--show-toplevel", "--absolute-git-dir"]);
    if (!found.ok) {
      throw new Refusal(
        t(
          "{0} is not in a git repository that can be used. Put the blog in one and push it once.\n{1}",
          folder,
          found.stderr.trim(),
        ),
      );
    }
    const [root = "", gitFolder = ""] = found.stdout.split("\n");
    for (const [marker, command] of Object.entries(UNFINISHED)) {
      if (existsSync(path.join(gitFolder, marker)))
        throw new Refusal(t("A git {0} is in progress. Finish or abort it, then publish.", command));
    }
    return new Repository(path.resolve(root), env);
  }

  override async attempt(args: readonly string[], options?: GitOptions): Promise<GitResult> {
    const result = await super.attempt(args, options);
    return { ...result, stderr: withoutCredentials(result.stderr).trim() };
  }

  /** The output, or nothing if git says no. */
  async ask(...args: string[]): Promise<string | undefined> {
    const { ok, stdout } = await this.attempt(args);
    return ok ? stdout.replace(/\n$/, "") : undefined;
  }

  async isOn(setting: string): Promise<boolean> {
    return (await this.ask("config", "--type=bool", setting)) === "true";
  }

  async isAncestor(commit: string, of: string): Promise<boolean> {
    return (await this.ask("merge-base", "--is-ancestor", commit, of)) !== undefined;
  }

  async treeOf(commit: string | undefined): Promise<Tree> {
    return commit === undefined ? new Map() : parseTree(await this.run(["ls-tree", "-r", "-z", commit]), 2);
  }

  /** The files as they were when the author's branch and `commit` last agreed. */
  async sharedTree(commit: string): Promise<Tree> {
    return this.treeOf(await this.ask("merge-base", "HEAD", commit));
  }

  async stagedTree(): Promise<Tree> {
    const listing = await this.run(["ls-files", "--stage", "-z"]);
    if (/(?:^|\0)\d+ \w+ [123]\t/.test(listing))
      throw new Refusal(t("The repository has unresolved conflicts. Resolve them, then publish."));
    return parseTree(listing, 1);
  }

  async updateIndex(entries: readonly IndexEntry[], commit: string, env?: Environment): Promise<void> {
    const none = { mode: "0", id: "0".repeat(commit.length) };
    const input = entries.map(({ path, blob = none }) => `${blob.mode} ${blob.id}\t${path}\0`).join("");
    await this.run(["update-index", "-z", "--index-info"], { input, env });
  }

  /** An index of our own that holds `commit`. Returns the environment that selects it. */
  async indexAt(commit: string, scratch: string): Promise<Environment> {
    const env = { GIT_INDEX_FILE: path.join(scratch, "index") };
    await this.run(["read-tree", commit], { env });
    return env;
  }
}

function parseTree(listing: string, idColumn: number): Tree {
  const rows = listing.split("\0").filter(Boolean);
  return new Map(
    rows.map((row) => {
      const columns = row.split(/[ \t]/, 3);
      return [row.slice(row.indexOf("\t") + 1), { mode: columns[0]!, id: columns[idColumn]! }];
    }),
  );
}
