import { mkdir, writeFile } from "node:fs/promises";
import path from "node:path";
import { t } from "../base/messages.ts";
import { planDraft, type DraftRequest, type NewDraft } from "../site/new-draft.ts";
import type { Site } from "../site/site.ts";

export interface CreatedDraft {
  /** Both absolute. */
  readonly file: string;
  readonly destination: string;
  /** What else was done, for the author to read. */
  readonly notes: readonly string[];
}

export async function createDraft(site: Site, request: DraftRequest): Promise<CreatedDraft> {
  const draft = planDraft(site, request);
  const { shield } = draft;
  if (shield) await writeNew(site, shield);
  await writeNew(site, draft);
  return {
    file: site.files.absolute(draft.path),
    destination: site.files.absolute(draft.destination),
    notes: shield ? [t("{0} keeps the drafts out of the built site. Commit it with them.", shield.path)] : [],
  };
}

async function writeNew(site: Site, { path: relative, text }: Pick<NewDraft, "path" | "text">): Promise<void> {
  const file = site.files.absolute(relative);
  await mkdir(path.dirname(file), { recursive: true });
  await writeFile(file, text, { flag: "wx" });
  await site.pathAddedOrRemoved(file);
}
