import { existsSync, readdirSync, readFileSync, rmdirSync, rmSync } from "node:fs";
import { writeFile } from "atomically";
import { readText } from "../base/files.ts";
import { sha256 } from "../base/hash.ts";
import { t } from "../base/messages.ts";
import { keepSnapshot, replaceFile } from "../base/safe-write.ts";
import type { Site } from "../site/site.ts";
import { folderOf } from "../site/source.ts";
import { hashOnDisk } from "./basis.ts";
import type { Run } from "./journal.ts";
import type { Packed } from "./shipment.ts";

/** Keeps the draft and all that will be written, so that settling depends on nothing that the author may change. */
export async function keepPlacements(
  { host, files }: Site,
  { prepared, shipment }: Packed,
): Promise<Run["placements"]> {
  await keepSnapshot(host.env, prepared.source.path, prepared.source.post.text);
  const written = shipment.files.filter(
    ({ from, to }, index) => from !== to || (index === 0 && prepared.edits.length > 0),
  );
  const carried = prepared.carried.map((move) => ({ ...move, bytes: readFileSync(files.absolute(move.from)) }));
  return Promise.all(
    [...written, ...carried].map(async ({ bytes, ...move }) => ({
      ...move,
      snapshot: await keepSnapshot(host.env, move.to, bytes),
    })),
  );
}

/** Makes the author's folder match what was published, short of anything they changed since. It may run twice. */
export async function settleFiles(site: Site, { placements, basis }: Run): Promise<string[]> {
  const notes: string[] = [];
  for (const { from, to, keepsOriginal, snapshot } of placements) {
    const [source, destination] = [site.files.absolute(from), site.files.absolute(to)];
    const bytes = readFileSync(snapshot);
    const isUntouched = () => site.host.unsavedText(source) === undefined && hashOnDisk(source) === basis.sources[from];
    if (from === to && isUntouched()) await replaceFile(site.host.env, source, readText(source), readText(snapshot));
    else if (from !== to && !existsSync(destination)) await writeFile(destination, bytes);

    if (hashOnDisk(destination) !== sha256(bytes)) {
      notes.push(t("{0} changed during publishing and was left as it is, so it differs from the published one.", to));
    } else if (from !== to && !keepsOriginal && existsSync(source)) {
      if (!isUntouched()) {
        notes.push(
          t("{0} changed during publishing and was kept. Carry the change over to {1}, then delete it.", from, to),
        );
      } else if (notes.length === 0) removeDraft(site, from); // A draft that stays needs its images.
    }
  }
  return notes;
}

function removeDraft(site: Site, path: string): void {
  rmSync(site.files.absolute(path));
  for (let folder = folderOf(path); site.isInDraftFolder(folder); folder = folderOf(folder)) {
    if (readdirSync(site.files.absolute(folder)).length === 0) rmdirSync(site.files.absolute(folder));
  }
}
