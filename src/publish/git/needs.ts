import { readFileSync } from "node:fs";
import { Refusal } from "../../base/errors.ts";
import { t } from "../../base/messages.ts";
import type { Entry } from "../../site/entry.ts";
import { pageAt } from "../../site/links/pages.ts";
import { isHidden, isSkippedAsFuture } from "../../site/status.ts";
import { isRequired, type Need } from "../needs.ts";
import type { Shipment } from "../target.ts";
import type { RemoteSite } from "./remote-site.ts";
import type { IndexEntry } from "./repository.ts";

/** Refuses a post that would break on the remote once `changes` are made, and returns notes on the lesser gaps. */
export async function checkNeeds(
  remote: RemoteSite,
  shipment: Shipment,
  changes: readonly IndexEntry[],
): Promise<string[]> {
  const { repo, site } = remote;
  const notes: string[] = [];
  for (const need of shipment.needs) {
    if (need.theme !== undefined && !(await holdsTheme(remote, need.theme))) continue;
    const place = remote.placeOf(need.path);
    const blob = changes.find(({ path }) => path === place.path)?.blob ?? remote.trees.remote.get(place.path);
    const local = need.from ?? need.path;
    if (!blob && !(await remote.has(place))) {
      if (isRequired(need)) throw new Refusal(describeLack(need, remote.name));
      notes.push(describeLack(need, remote.name));
    } else if (blob && isRequired(need) && site.files.has(local)) {
      const input = readFileSync(site.files.absolute(local));
      if (blob.id !== (await repo.run(["hash-object", "--stdin", `--path=${place.path}`], { input })))
        notes.push(t("Your {0} differs from the one on {1}, and is not published.", local, remote.name));
    }
  }

  const isBuilt = (page: Entry) => !isHidden(site, page) && !isSkippedAsFuture(site, page, shipment.now);
  const pages = shipment.needs.filter(({ kind, path }) => ["lookup", "link"].includes(kind) && pageAt(site, path));
  for (const page of await remote.read(pages.map(({ path }) => path))) {
    // A post for the future is not built yet either.
    if (isBuilt(page) || (!isHidden(site, page) && !isBuilt(shipment.post))) continue;
    const fact = isHidden(site, page)
      ? t("The post links to {0}, which is still a draft on {1}.", page.path, remote.name)
      : t("The post links to {0}, which has a future date on {1}.", page.path, remote.name);
    if (pages.some(({ path, kind }) => path === page.path && kind === "lookup"))
      throw new Refusal(t("{0} The site's build would fail. Publish that post first, or remove the link.", fact));
    notes.push(fact);
  }
  return notes;
}

/** A theme that is not in the repository is fetched by the build, in a version that we cannot see. */
async function holdsTheme(remote: RemoteSite, theme: string): Promise<boolean> {
  const pinned = remote.blobOf(theme);
  if (!pinned) return remote.filesUnder(theme).length > 0;
  return (await remote.repo.ask("-C", remote.pathOf(theme), "cat-file", "-e", `${pinned.id}^{commit}`)) !== undefined;
}

function describeLack({ path, kind, from }: Need, remote: string): string {
  if (kind === "cover")
    return t("A theme may show {0} as the cover, but {1} does not have it. Commit and push it yourself.", path, remote);
  if (kind === "link" || kind === "mention")
    return t("The post mentions {0}, which {1} does not have. It is not published.", path, remote);
  return from === undefined
    ? t(
        "The post needs {0}, which {1} does not have. Only the post and its media are published, so commit and push that file first.",
        path,
        remote,
      )
    : t(
        "The post needs {0}, but only the post and its media are published. Move that file to {1}, then commit and push it first.",
        from,
        path,
      );
}
