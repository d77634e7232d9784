import { Refusal } from "../../base/errors.ts";
import { t } from "../../base/messages.ts";
import type { TargetConfig } from "../../site/config.ts";
import type { Site } from "../../site/site.ts";
import type { Attempt, Proposal, Shipment, Target } from "../target.ts";
import { findChanges } from "./changes.ts";
import { buildCommit, commitMessage, requireIdentity } from "./commit.ts";
import { joinBranch } from "./join.ts";
import { RemoteSite } from "./remote-site.ts";
import { RemoteBranch } from "./remote.ts";
import { Repository, type IndexEntry } from "./repository.ts";

/** Publishes by pushing one commit that is built on the remote's head, apart from the author's index and branch. */
export class GitTarget implements Target {
  private constructor(
    private readonly site: Site,
    private readonly repo: Repository,
    private readonly remote: RemoteBranch,
  ) {}

  static async open(site: Site, config: TargetConfig): Promise<GitTarget> {
    const repo = await Repository.open(site.root, site.host.env);
    return new GitTarget(site, repo, await RemoteBranch.find(repo, config));
  }

  async propose(shipment: Shipment, signal?: AbortSignal): Promise<Proposal> {
    const { repo, remote } = this;
    await requireIdentity(repo);
    const { head, defaultBranch } = await remote.fetch(signal);
    const remoteSite = await RemoteSite.at(repo, this.site, head, remote.name);
    const { changes, alsoStaged, usesLfs, isRename, notes } = await findChanges(remoteSite, shipment);
    const isAdded = changes.some(({ shown }) => shown.path === shipment.post.path && shown.change === "added");
    const isNew = shipment.wasDraft || (isAdded && !isRename);
    return {
      destination: remote.destination,
      files: changes.map(({ shown }) => shown),
      versions: Object.fromEntries(
        changes.map(({ shown, before, blob }) => [shown.path, `${before ?? ""}..${blob?.id ?? ""}`]),
      ),
      message: await commitMessage(repo, head, shipment.title, !isNew),
      notes: [...notes, ...(await this.branchNotes(head, defaultBranch))],
      build: async (message) => ({
        id: await buildCommit(repo, head, changes, message, signal),
        details: [...changes, ...alsoStaged].map(({ path, blob }): IndexEntry => ({ path, blob })),
      }),
      async send({ id }) {
        const failure = await remote.push(id, usesLfs, signal);
        if (failure === undefined) return "sent";
        const now = await remote.fetch(signal).catch(() => ({ head }));
        if (now.head !== head) return (await repo.isAncestor(id, now.head)) ? "sent" : "stale";
        throw new Refusal(
          t("The push to {0} failed. Your draft and your branch are as they were.\n{1}", remote.name, failure),
        );
      },
    };
  }

  async hasArrived({ id }: Attempt): Promise<boolean> {
    return this.repo.isAncestor(id, (await this.remote.fetch()).head);
  }

  finish({ id, details }: Attempt): Promise<string[]> {
    return joinBranch(this.repo, this.remote, id, details as IndexEntry[]);
  }

  private async branchNotes(head: string, defaultBranch: string | undefined): Promise<string[]> {
    const { repo, remote } = this;
    const counts = await repo.ask("rev-list", "--count", "--left-right", `HEAD...${head}`, "--");
    const [ahead = 0, behind = 0] = counts?.split("\t").map(Number) ?? [];
    const outer = await repo.ask("rev-parse", "--show-superproject-working-tree");
    const notes: string[] = [];
    if (ahead > 0)
      notes.push(ahead === 1 ? t("1 unpushed commit stays local.") : t("{0} unpushed commits stay local.", ahead));
    if (behind > 0 && ahead === 0 && remote.isCheckedOut)
      notes.push(t("Your branch is behind {0}, and is brought up to date.", remote.name));
    if (defaultBranch !== undefined && defaultBranch !== remote.destination.branch)
      notes.push(t("This is not the remote's default branch, which is {0}.", defaultBranch));
    if (outer) notes.push(t("This blog is a submodule of {0}, which keeps pointing at the old commit.", outer));
    return notes;
  }
}
