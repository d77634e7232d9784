import path from "node:path";
import { Refusal } from "../../base/errors.ts";
import { t } from "../../base/messages.ts";
import type { Entry } from "../../site/entry.ts";
import { foldName, joinPath } from "../../site/file-tree.ts";
import { publicUrl } from "../../site/links/habits.ts";
import { referencesOf } from "../../site/links/references.ts";
import { resolveReference } from "../../site/links/resolve.ts";
import { ownFolderOf } from "../../site/prepare/own-folder.ts";
import type { Move } from "../../site/prepare/move.ts";
import { stemOf } from "../../site/source.ts";
import { isHidden } from "../../site/status.ts";
import { likenessOf, shareAddress } from "../likeness.ts";
import type { Shipment } from "../target.ts";
import type { RemoteSite } from "./remote-site.ts";

/**
 * Compares the post with those that only the remote has in that form. One may be this post under its old name, and
 * `renames` is then what moves on the remote, the post first. Refuses a second copy, and an address that is taken.
 */
export async function compareWithOthers(remote: RemoteSite, { post, files: [{ from, to }] }: Shipment) {
  const { site } = remote;
  const own = [from, to].map((file) => remote.placeOf(file).path);
  const others = (await remote.unseenPosts()).filter((other) => !own.includes(remote.pathOf(other.path)));
  const isNew = !own.some((file) => remote.trees.remote.has(file));
  const gone = others.filter((other) => isNew && remote.isGoneLocally(other.path));
  const same = gone.filter((other) => likenessOf(site, other, post) === "same");
  const unpulled = same.find((other) => !remote.isPulled(remote.pathOf(other.path)));
  if (unpulled) {
    throw new Refusal(
      t("{0} has this post as {1}, in a version that you lack. Pull first, then publish.", remote.name, unpulled.path),
    );
  }
  const hasOtherHeir = (old: Entry) =>
    site.posts.some(
      (other) => other.path !== from && !remote.blobOf(other.path) && likenessOf(site, old, other) === "same",
    );
  const old = same.length === 1 && !hasOtherHeir(same[0]!) ? same[0] : undefined;

  const notes: string[] = [];
  for (const other of others.filter((entry) => entry !== old && !isHidden(site, entry))) {
    const isPulled = remote.isPulled(remote.pathOf(other.path));
    if (shareAddress(site, other, post)) {
      if (!site.layout.guessesUrls) throw addressTaken(remote, other, isPulled);
      notes.push(t("{0} on {1} may have the same address as this post.", other.path, remote.name));
    } else if (isPulled && gone.includes(other) && likenessOf(site, other, post)) {
      notes.push(
        t(
          "{0} is gone from your folder, but stays on {1}. If this post replaces it, commit and push its removal.",
          other.path,
          remote.name,
        ),
      );
    }
  }
  const wasLive = old !== undefined && !isHidden(site, old);
  if (wasLive && publicUrl(site, old) !== publicUrl(site, post)) {
    notes.push(t("The post's address changes. It was {0}.", publicUrl(site, old) ?? ""));
  }
  return { renames: old ? await renamesFor(remote, old.path, to) : [], wasLive, notes };
}

function addressTaken(remote: RemoteSite, other: Entry, isPulled: boolean): Refusal {
  const fact = t("{0} on {1} has the same address as this post.", other.path, remote.name);
  return new Refusal(
    isPulled
      ? t("{0} Commit and push your change to that file first, or give this post another slug.", fact)
      : t("{0} Pull first, then give one of them another slug.", fact),
  );
}

async function renamesFor(remote: RemoteSite, from: string, to: string): Promise<Move[]> {
  const { site } = remote;
  const pages = (await remote.pagesMentioning(stemOf(from))).filter((page) => page.path !== from);
  const dependent = pages.find((page) => !isHidden(site, page) && looksUp(remote, page, from));
  if (dependent) {
    throw new Refusal(
      t(
        "The post was {0}, and {1} on {2} links to it by that name, so the build would fail. Correct that link, then commit and push it together with the rename.",
        from,
        dependent.path,
        remote.name,
      ),
    );
  }
  const renames = [{ from, to, keepsOriginal: false }];
  const [before, after] = [ownFolderOf(site, from), ownFolderOf(site, to)];
  if (before === undefined || after === undefined) return renames;
  const rest = remote.filesUnder(before).filter((file) => file !== from);
  const isShared = rest.some((file) => site.isPost(file));
  for (const file of rest) {
    const twin = joinPath(after, file.slice(before.length));
    if (site.isPost(file) || !remote.isGoneLocally(file) || remote.isGoneLocally(twin) || remote.blobOf(twin)) continue;
    const isUsed = pages.some(({ post }) => foldName(post.text).includes(foldName(path.posix.basename(file))));
    renames.push({ from: file, to: twin, keepsOriginal: isShared || isUsed });
  }
  return renames;
}

/** Whether a tag such as `relref` names the file, which the author's folder no longer has. */
function looksUp({ site }: RemoteSite, page: Entry, file: string): boolean {
  return referencesOf(page.post, site.layout).some((reference) => {
    if (reference.lookup === undefined && reference.form !== "import") return false;
    const resolution = resolveReference(site, page, reference);
    if (resolution.state !== "missing") return false;
    const named = resolution.address.path;
    return [stemOf(named), path.posix.basename(named)].map(foldName).includes(foldName(stemOf(file)));
  });
}
