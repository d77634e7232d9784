import { existsSync, readFileSync } from "node:fs";
import { Refusal } from "../base/errors.ts";
import { sha256 } from "../base/hash.ts";
import { t } from "../base/messages.ts";
import type { Site } from "../site/site.ts";
import type { Run } from "./journal.ts";
import type { Packed } from "./shipment.ts";
import type { Proposal } from "./target.ts";

/** What a consent is bound to. The remote's head is no part of it. */
export function basisOf(site: Site, { prepared, shipment, url }: Packed, proposal: Proposal): Run["basis"] {
  const { source, fields } = prepared;
  const media = shipment.files.slice(1).map(({ from, bytes }) => [from, sha256(bytes)] as const);
  const carried = prepared.carried.map(({ from }) => [from, hashOnDisk(site.files.absolute(from)) ?? ""] as const);
  return {
    sources: Object.fromEntries([[source.path, sha256(source.post.text)], ...media, ...carried]),
    config: configHashOf(site),
    versions: proposal.versions,
    outcome: sha256(JSON.stringify([proposal.destination, proposal.files, fields, url])),
  };
}

export function configHashOf({ config, engine, layout }: Site): string {
  return sha256(JSON.stringify([config, engine.id, layout.siteUrl, layout.timeZone]));
}

export function hashOnDisk(file: string): string | undefined {
  return existsSync(file) ? sha256(readFileSync(file)) : undefined;
}

export function voided(reason: string): Refusal {
  return new Refusal(t("{0} Nothing was published. Run Publish again for a new plan.", reason));
}

export function requireSameSources(site: Site, { basis }: Run): void {
  for (const [path, hash] of Object.entries(basis.sources)) {
    const file = site.files.absolute(path);
    if (site.host.unsavedText(file) !== undefined) throw voided(t("{0} has unsaved changes.", path));
    if (hashOnDisk(file) !== hash) throw voided(t("{0} changed after the plan was made.", path));
  }
}

export function requireSameBasis({ plan, basis }: Run, proposal: Proposal, current: Run["basis"]): void {
  const { remote, branch, url } = proposal.destination;
  if (JSON.stringify(plan.destination) !== JSON.stringify(proposal.destination))
    throw voided(t("The destination is now {0}/{1} ({2}).", remote, branch, url));
  const source = firstDifference(basis.sources, current.sources);
  if (source !== undefined) throw voided(t("{0} changed after the plan was made.", source));
  const version = firstDifference(basis.versions, current.versions);
  if (version !== undefined)
    throw voided(t("What would happen to {0} on {1}/{2} has changed.", version, remote, branch));
  if (basis.outcome !== current.outcome) throw voided(t("The post's address, place or frontmatter would now differ."));
}

function firstDifference(a: Record<string, string>, b: Record<string, string>): string | undefined {
  return Object.keys({ ...a, ...b }).find((key) => a[key] !== b[key]);
}
