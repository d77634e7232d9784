import { Refusal } from "../../base/errors.ts";
import { t } from "../../base/messages.ts";
import type { PlannedFile } from "../plan.ts";
import { withScratch } from "../scratch.ts";
import type { Shipment } from "../target.ts";
import { checkNeeds } from "./needs.ts";
import { compareWithOthers } from "./other-posts.ts";
import type { RemoteSite } from "./remote-site.ts";
import type { IndexEntry, Repository } from "./repository.ts";

export interface Change extends IndexEntry {
  readonly shown: PlannedFile;
  /** The remote's blob. */
  readonly before?: string;
}

export interface Changes {
  /** What the commit holds. */
  readonly changes: readonly Change[];
  /** What the author's index needs besides, in order to agree with the commit and with their folder. */
  readonly alsoStaged: readonly IndexEntry[];
  /** Whether readers have the post under another name. */
  readonly isRename: boolean;
  readonly usesLfs: boolean;
  readonly notes: readonly string[];
}

/** How a shipment differs from what the remote has. */
export async function findChanges(remoteSite: RemoteSite, shipment: Shipment): Promise<Changes> {
  const { repo, head, placeOf, name: remoteName } = remoteSite;
  const { remote, shared, staged } = remoteSite.trees;
  const changes: Change[] = [];
  const alsoStaged: IndexEntry[] = [];
  const notes: string[] = [];

  const add = (entry: IndexEntry, shown: PlannedFile) => {
    const before = remote.get(entry.path)?.id;
    if (!remoteSite.isPulled(entry.path) && (before || shown.path === shipment.files[0].to))
      throw new Refusal(
        t("{0} was changed on {1}, and your copy lacks that change. Pull first, then publish.", shown.path, remoteName),
      );
    if (!changes.some((change) => change.path === entry.path)) changes.push({ ...entry, shown, before });
  };

  for (const file of shipment.files) {
    const { from, to } = file;
    const [source, place] = [placeOf(from), placeOf(to)];
    const isMedia = file !== shipment.files[0];
    const submodule = place.submodule ?? source.submodule;
    if (submodule !== undefined) {
      if (!isMedia || from !== to || !(await remoteSite.has(place)))
        throw new Refusal(
          t(
            "{0} is in the submodule {1}. Commit and push it there, then push the submodule's new version.",
            from,
            submodule,
          ),
        );
      notes.push(
        t("{0} is in the submodule {1}, so readers see the version that was pushed with it.", from, submodule),
      );
      continue;
    }
    if (from !== to && source.isLinked)
      throw new Refusal(t("{0} is behind a link, so it is not moved. Move it yourself.", from));

    const id = await repo.run(["hash-object", "-w", "--stdin", `--path=${place.path}`], { input: file.bytes });
    const before = remote.get(place.path);
    const entry = { path: place.path, blob: { id, mode: before?.mode === "100755" ? before.mode : "100644" } };
    if (id === before?.id) {
      if (!staged.has(entry.path)) alsoStaged.push(entry);
    } else if (!isMedia && from !== to && shared.has(source.path) && !remote.has(source.path)) {
      throw new Refusal(
        t("{0} was moved or removed on {1}, so it may be published already. Pull first.", from, remoteName),
      );
    } else if (before && from !== to) {
      throw new Refusal(t("{0} would replace {1} on {2}. Rename it.", from, to, remoteName));
    } else if (before && isMedia && id === shared.get(entry.path)?.id) {
      notes.push(t("{0} has a newer version of {1}, which is kept.", remoteName, to));
    } else {
      add(entry, { path: to, change: before ? "changed" : "added", ...(from !== to && { movedFrom: from }) });
    }
    if (from === to || file.keepsOriginal) continue;
    if (remote.has(source.path)) add({ path: source.path }, { path: from, change: "removed" });
    else if (staged.has(source.path)) alsoStaged.push({ path: source.path });
  }

  const { renames, wasLive, notes: aboutOthers } = await compareWithOthers(remoteSite, shipment);
  for (const { from, to, keepsOriginal } of renames) {
    const index = changes.findIndex(({ shown }) => shown.path === to);
    const shown = { path: to, change: "added", movedFrom: from } as const;
    // What the post does not refer to moves in the remote's version, so nothing new ships unasked.
    if (index < 0) add({ path: placeOf(to).path, blob: remoteSite.blobOf(from) }, shown);
    else changes[index] = { ...changes[index]!, shown };
    if (!keepsOriginal) add({ path: remoteSite.pathOf(from) }, { path: from, change: "removed" });
  }
  notes.push(...aboutOthers, ...(await checkNeeds(remoteSite, shipment, changes)));

  const written = changes.filter(({ blob }) => blob);
  await refuseIgnored(
    repo,
    written.filter((change) => !change.before && !staged.has(change.path)),
  );
  const usesLfs = (await filtersOf(repo, written, head)).includes("lfs");
  return { changes, alsoStaged, notes, usesLfs, isRename: wasLive };
}

async function refuseIgnored(repo: Repository, added: readonly Change[]): Promise<void> {
  const input = added.map((change) => `./${change.path}\0`).join("");
  const { stdout } = await repo.attempt(["check-ignore", "--no-index", "--stdin", "-z"], { input });
  const ignored = added.find((change) => stdout.split("\0").includes(`./${change.path}`));
  if (ignored) {
    throw new Refusal(
      t(
        "git ignores {0}, so it may be private. To publish it, move it, change .gitignore, or add it with `git add -f`.",
        ignored.shown.path,
      ),
    );
  }
}

/** A file stored through a filter, as by LFS, is only readable where the remote's own attributes name that filter. */
async function filtersOf(repo: Repository, written: readonly Change[], head: string): Promise<string[]> {
  const input = written.map((change) => `${change.path}\0`).join("");
  const read = async (flags: string[], env = {}) =>
    (await repo.run(["check-attr", ...flags, "--stdin", "-z", "filter"], { input, env }))
      .split("\0")
      .filter((_, index) => index % 3 === 2);
  const [ours, theirs] = await Promise.all([
    read([]),
    withScratch(async (scratch) => read(["--cached"], await repo.indexAt(head, scratch))),
  ]);
  const differing = written.find((_, index) => ours[index] !== theirs[index]);
  if (differing)
    throw new Refusal(
      t(
        "Your .gitattributes and the remote's name different filters for {0}. Push or pull that change first.",
        differing.shown.path,
      ),
    );
  if (ours.includes("lfs") && !(await repo.ask("config", "--get-regexp", "^filter\\.lfs\\.(clean|process)$")))
    throw new Refusal(t("This blog keeps files in Git LFS, which is not set up here. Run `git lfs install`."));
  return ours;
}
