import { t } from "../../base/messages.ts";
import type { RemoteBranch } from "./remote.ts";
import type { IndexEntry, Repository } from "./repository.ts";

const FORWARD_ONLY = ["--ff-only", "--no-squash", "--no-autostash", "--no-overwrite-ignore", "--quiet"];

/** Brings the author's branch up to the pushed commit where that takes no merge, and otherwise says how to. */
export async function joinBranch(
  repo: Repository,
  remote: RemoteBranch,
  commit: string,
  entries: readonly IndexEntry[],
): Promise<string[]> {
  if (await repo.isAncestor(commit, "HEAD")) return [];
  // An untracked or modified copy of the post would block any merge, ours or the author's.
  await repo.updateIndex(entries, commit);
  if (remote.isCheckedOut && (await repo.ask("merge", ...FORWARD_ONLY, commit)) !== undefined) return [];

  const own = await repo.treeOf(await repo.ask("rev-parse", "--verify", "HEAD"));
  const shared = await repo.sharedTree(commit);
  // A version of the post in the author's own commits would conflict, unless the published one is committed over it.
  const conflicts = entries.some(({ path, blob }) => ![shared.get(path)?.id, blob?.id].includes(own.get(path)?.id));
  const paths = entries.filter(({ path, blob }) => blob ?? own.has(path)).map(({ path }) => quoted(path));
  const short = commit.slice(0, 12);
  // git would take a draft folder that we emptied as renamed, and send the author's other drafts after the post.
  const settings = entries.some(({ blob }) => !blob) ? "-c merge.directoryRenames=false " : "";
  const commands = [
    ...(conflicts ? [`git --literal-pathspecs commit -C ${short} -- ${paths.join(" ")}`] : []),
    `git ${settings}merge --ff --autostash --no-edit ${short}`,
  ];
  return [
    t(
      "The post is on {0}, but your branch has other work and was not moved; the post's files are staged. To join up, run this in {1} before you edit the post again. Changes that you had staged come back unstaged.\n{2}",
      remote.name,
      repo.folder,
      commands.join("\n"),
    ),
  ];
}

const quoted = (word: string) => (/^[\p{L}\p{M}\p{N}_./-]+$/u.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`);
