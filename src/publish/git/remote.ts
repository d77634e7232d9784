import { BlogError, Refusal } from "../../base/errors.ts";
import { t } from "../../base/messages.ts";
import { CONFIG_FILE, type TargetConfig } from "../../site/config.ts";
import type { Destination } from "../plan.ts";
import { withoutCredentials, type Repository } from "./repository.ts";

/** The branch that the site is deployed from. */
export class RemoteBranch {
  private constructor(
    private readonly repo: Repository,
    readonly destination: Destination,
    /** What to read from: the remote's name, or its push URL where that leads somewhere else. */
    private readonly source: string,
    /** Whether the author's current branch is the local side of this one. */
    readonly isCheckedOut: boolean,
  ) {}

  static async find(repo: Repository, config: TargetConfig): Promise<RemoteBranch> {
    const local = (await repo.ask("symbolic-ref", "--quiet", "HEAD"))?.replace("refs/heads/", "");
    if (local === undefined)
      throw new Refusal(t("No branch is checked out (detached HEAD). Switch to a branch, then publish."));
    const [upstreamRemote, upstreamRef] = await Promise.all(
      ["remote", "merge"].map((key) => repo.ask("config", `branch.${local}.${key}`)),
    );
    const upstreamBranch = upstreamRemote === "." ? undefined : upstreamRef?.replace("refs/heads/", "");
    const remote = config.remote ?? (upstreamBranch && upstreamRemote) ?? "origin";
    const branch = config.branch ?? upstreamBranch;
    if (branch === undefined) {
      throw new Refusal(
        t(
          "The branch {0} has no upstream. Push it once with `git push -u`, or name a target's branch in {1}.",
          local,
          CONFIG_FILE,
        ),
      );
    }

    const [fetchUrl, pushUrls] = await Promise.all([
      repo.ask("remote", "get-url", "--", remote),
      repo.ask("remote", "get-url", "--push", "--all", "--", remote),
    ]);
    if (pushUrls === undefined)
      throw new Refusal(t("This repository has no remote named {0}. Add it with `git remote add`.", remote));
    if (pushUrls.includes("\n")) {
      throw new Refusal(
        t(
          "The remote {0} pushes to several addresses, and a plan covers one. Name a remote with one address in {1}.",
          remote,
          CONFIG_FILE,
        ),
      );
    }
    const url = withoutCredentials(pushUrls).split("?", 1)[0]!;
    const isCheckedOut =
      upstreamBranch === undefined ? local === branch : upstreamRemote === remote && upstreamBranch === branch;
    // A commit built on another repository's history would carry all of that history along.
    const source = pushUrls === fetchUrl ? remote : pushUrls;
    return new RemoteBranch(repo, { type: "git", remote, url, branch }, source, isCheckedOut);
  }

  get name(): string {
    return `${this.destination.remote}/${this.destination.branch}`;
  }

  private get ref(): string {
    return `refs/heads/${this.destination.branch}`;
  }

  /** Brings the branch's commits here, and says where it stands. */
  async fetch(signal?: AbortSignal): Promise<{ head: string; defaultBranch?: string }> {
    const listing = await this.read(["ls-remote", "--symref", "--", this.source, "HEAD", this.ref], signal);
    const head = listing
      .split("\n")
      .find((row) => row.endsWith(`\t${this.ref}`) && !row.startsWith("ref:"))
      ?.split("\t")[0];
    if (head === undefined)
      throw new Refusal(
        t("{0} does not exist yet. Push the blog itself once with `git push`, then publish.", this.name),
      );
    if (head !== (await this.repo.ask("rev-parse", "--verify", "--quiet", `refs/remotes/${this.name}`))) {
      const only = ["--no-tags", "--no-prune", "--no-recurse-submodules", "--no-write-fetch-head", "--no-auto-gc"];
      await this.read(["fetch", ...only, "--", this.source, this.ref], signal);
    }
    return { head, defaultBranch: /^ref: refs\/heads\/(\S+)\tHEAD$/m.exec(listing)?.[1] };
  }

  /** Returns git's words if it fails. */
  async push(commit: string, usesLfs: boolean, signal?: AbortSignal): Promise<string | undefined> {
    const { remote } = this.destination;
    // LFS uploads from the pre-push hook, which a repository's own hook may have replaced.
    const upload = usesLfs ? await this.repo.attempt(["lfs", "push", remote, commit], { signal }) : undefined;
    if (upload?.ok === false) return this.signInAdvice(upload.stderr) ?? upload.stderr;
    const only = ["--no-follow-tags", "--recurse-submodules=no"];
    const result = await this.repo.attempt(["push", ...only, "--", remote, `${commit}:${this.ref}`], { signal });
    if (result.ok) return undefined;
    return this.signInAdvice(result.stderr) ?? `${withoutCredentials(result.stdout)}${result.stderr}`;
  }

  private async read(args: readonly string[], signal?: AbortSignal): Promise<string> {
    const { ok, stdout, stderr } = await this.repo.attempt(args, { signal });
    if (ok) return stdout;
    throw new BlogError(
      this.signInAdvice(stderr) ??
        t("{0} could not be read. Check the connection and your git sign-in.\n{1}", this.destination.url, stderr),
    );
  }

  private signInAdvice(stderr: string): string | undefined {
    // git does not translate these words.
    if (!/could not read (?:Username|Password)/.test(stderr)) return undefined;
    return t(
      "{0} wants a password, and git cannot ask for one here. Set up a git credential helper (see `git help credentials`), sign in once with `git push` in a terminal, then publish.",
      this.destination.url,
    );
  }
}
