import { readFileSync, statSync } from "node:fs";
import path from "node:path";
import { Refusal } from "../../base/errors.ts";
import { t } from "../../base/messages.ts";
import type { PlannedFile } from "../plan.ts";
import { withScratch } from "../scratch.ts";
import type { Shipment } from "../target.ts";
import { placesIn, type Place } from "./paths.ts";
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
  readonly usesLfs: boolean;
  readonly notes: readonly string[];
}

/** How a shipment differs from `head`, the commit that the branch `remoteName` is at. */
export async function findChanges(
  repo: Repository,
  siteRoot: string,
  shipment: Shipment,
  head: string,
  remoteName: string,
): Promise<Changes> {
  const [remote, shared, staged] = await Promise.all([repo.treeOf(head), repo.sharedTree(head), repo.stagedTree()]);
  const placeOf = await placesIn(repo, siteRoot, remote);
  const changes: Change[] = [];
  const alsoStaged: IndexEntry[] = [];
  const notes: string[] = [];

  const remoteHas = async ({ path: file, submodule }: Place) => {
    if (submodule === undefined)
      return remote.has(file) || [...remote.keys()].some((other) => other.startsWith(`${file}/`));
    const pinned = remote.get(submodule)?.id;
    const object = `${pinned}:${file.slice(submodule.length + 1)}`;
    return pinned !== undefined && (await repo.ask("-C", submodule, "cat-file", "-e", object)) !== undefined;
  };
  const add = (entry: IndexEntry, shown: PlannedFile) => {
    const before = remote.get(entry.path)?.id;
    // A version that we published earlier is staged until the author joins up.
    if (
      before !== shared.get(entry.path)?.id &&
      before !== staged.get(entry.path)?.id &&
      (before || shown.path === shipment.files[0].to)
    )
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
      if (!isMedia || from !== to || !(await remoteHas(place)))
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

  for (const { path: file, isRequired } of shipment.needs) {
    const place = placeOf(file);
    const absolute = path.join(siteRoot, file);
    if (!(await remoteHas(place))) {
      if (isRequired)
        throw new Refusal(
          t(
            "The post needs {0}, which {1} does not have. Only the post and its media are published, so commit and push that file first.",
            file,
            remoteName,
          ),
        );
      notes.push(t("The post mentions {0}, which {1} does not have. It is not published.", file, remoteName));
    } else if (isRequired && remote.has(place.path) && statSync(absolute).isFile()) {
      const id = await repo.run(["hash-object", "--stdin", `--path=${place.path}`], { input: readFileSync(absolute) });
      if (id !== remote.get(place.path)?.id)
        notes.push(t("Your {0} differs from the one on {1}, and is not published.", file, remoteName));
    }
  }

  const written = changes.filter(({ blob }) => blob);
  await refuseIgnored(
    repo,
    written.filter((change) => !change.before && !staged.has(change.path)),
  );
  return { changes, alsoStaged, notes, usesLfs: (await filtersOf(repo, written, head)).includes("lfs") };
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
