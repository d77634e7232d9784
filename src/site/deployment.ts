import { createHash } from "node:crypto";
import { Git } from "../base/git.ts";
import type { Host } from "../base/host.ts";
import type { TargetConfig } from "./config.ts";

export type PushState = "pushed" | "edited" | "never";

/** The deploy branch's files as of the last fetch or push. */
export class Deployment {
  private constructor(private readonly blobs: ReadonlyMap<string, string>) {}

  /**
   * Nothing outside a repository or without an upstream. Only `ls-tree` runs: `status` and `diff` would start the
   * filters and monitors that a repository's config names.
   */
  static async read(root: string, target: TargetConfig, host: Host): Promise<Deployment | undefined> {
    if (!host.isTrusted()) return undefined;
    const git = new Git(root, { ...host.env, GIT_NO_LAZY_FETCH: "1", GIT_ALLOW_PROTOCOL: "none" });
    const remote = `refs/remotes/${target.remote ?? "origin"}`;
    for (const ref of target.branch ? [`${remote}/${target.branch}`] : ["@{upstream}", `${remote}/HEAD`]) {
      const listing = await git.attempt(["ls-tree", "-r", "-z", ref]).catch(() => undefined);
      if (!listing?.ok) continue;
      const rows = listing.stdout.normalize("NFC").split("\0").filter(Boolean);
      return new Deployment(new Map(rows.map((row) => [row.slice(row.indexOf("\t") + 1), row.split(/[ \t]/, 3)[2]!])));
    }
    return undefined;
  }

  has(path: string): boolean {
    return this.blobs.has(path.normalize("NFC"));
  }

  /** Nothing for a file in a submodule, whose history is another repository's. */
  stateOf(path: string, text: string): PushState | undefined {
    const blob = this.blobs.get(path.normalize("NFC"));
    if (blob === undefined) return this.lacks(path) ? "never" : undefined;
    const matches = (content: string) =>
      createHash(blob.length > 40 ? "sha256" : "sha1")
        .update(`blob ${Buffer.byteLength(content)}\0${content}`)
        .digest("hex") === blob;
    // git may store LF for a file that has CRLF on disk.
    return matches(text) || matches(text.replaceAll("\r\n", "\n")) ? "pushed" : "edited";
  }

  /** Whether the branch is known not to have the file. A submodule or linked folder is listed as one entry. */
  lacks(path: string): boolean {
    return !path.split("/").some((_, index, steps) => this.has(steps.slice(0, index + 1).join("/")));
  }
}
