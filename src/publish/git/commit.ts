import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { Refusal } from "../../base/errors.ts";
import { t } from "../../base/messages.ts";
import { withScratch } from "../scratch.ts";
import type { IndexEntry, Repository } from "./repository.ts";

/** Without this, git would make a name up from the account and the machine, and publish it. */
export async function requireIdentity(repo: Repository): Promise<void> {
  for (const role of ["GIT_AUTHOR_IDENT", "GIT_COMMITTER_IDENT"]) {
    if (!(await repo.ask("-c", "user.useConfigOnly=true", "var", role)))
      throw new Refusal(t("git does not know who you are. Set user.name and user.email with `git config --global`."));
  }
}

/** In the blog's own style, since a commit-msg hook may insist on it. */
export async function commitMessage(repo: Repository, head: string, title: string, isUpdate: boolean): Promise<string> {
  const subjects = (
    await repo.run(["log", "-10", "--no-merges", "--no-show-signature", "--format=%s", head, "--"])
  ).split("\n");
  const isConventional =
    subjects.filter((subject) => /^[a-z]+(?:\([^)]*\))?!?: /.test(subject)).length * 2 > subjects.length;
  const verb = isUpdate ? "Update" : "Publish";
  // A host reads `Fix #12` and `[skip ci]` as orders.
  const inert = title
    .replace(/[\s\p{Cc}]+/gu, " ")
    .replace(/#+/g, "＃")
    .replaceAll("[", "(")
    .replaceAll("]", ")");
  return `${isConventional ? `docs: ${verb.toLowerCase()}` : verb} ${inert}`.trimEnd();
}

/** A commit on top of `parent` that no branch points at. The author's index and branch are not involved. */
export function buildCommit(
  repo: Repository,
  parent: string,
  entries: readonly IndexEntry[],
  message: string,
  signal?: AbortSignal,
): Promise<string> {
  return withScratch(async (scratch) => {
    const env = { ...(await repo.indexAt(parent, scratch)), GIT_EDITOR: ":" };
    await repo.updateIndex(entries, parent, env);
    const tree = await repo.run(["write-tree"], { env });
    const differences = async (a: string, b: string) =>
      (await repo.run(["diff-tree", "-r", "-z", "--name-only", a, b])).split("\0").filter(Boolean);
    // git drops a file that is in the way of a new folder without a word.
    const displaced = (await differences(parent, tree)).find((file) => !entries.some((entry) => entry.path === file));
    if (displaced !== undefined)
      throw new Refusal(t("The remote's {0} is in the way of the post. Nothing was published.", displaced));

    const messageFile = path.join(scratch, "COMMIT_EDITMSG");
    writeFileSync(messageFile, `${message}\n`);
    for (const [hook = "", ...args] of [["pre-commit"], ["commit-msg", messageFile]]) {
      const { ok, stderr } = await repo.attempt(["hook", "run", "--ignore-missing", hook, "--", ...args], {
        env,
        signal,
      });
      if (!ok) throw new Refusal(t("The {0} hook failed, so nothing was published.\n{1}", hook, stderr));
      const changed = await differences(tree, await repo.run(["write-tree"], { env }));
      if (changed.length > 0)
        throw new Refusal(
          t("The {0} hook changed the commit ({1}), so nothing was published.", hook, changed.join(", ")),
        );
    }
    const [subject, ...added] = readFileSync(messageFile, "utf8").split(/\r?\n/);
    if (subject !== message || added.some((line) => line !== "" && !/^[\w-]+: /.test(line)))
      throw new Refusal(
        t("The commit-msg hook rewrote the message, so nothing was published. It may only add trailers."),
      );

    // `commit-tree` does not read this setting itself.
    const signing = (await repo.isOn("commit.gpgSign")) ? ["-S"] : [];
    const commit = await repo.attempt(["commit-tree", ...signing, "-p", parent, "-F", messageFile, tree], { signal });
    if (!commit.ok)
      throw new Refusal(t("git could not make or sign the commit, so nothing was published.\n{0}", commit.stderr));
    return commit.stdout.trim();
  });
}
