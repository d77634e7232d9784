import { mkdir, writeFile } from "node:fs/promises";
import path from "node:path";
import { knownPrivateTerms, publicWords } from "../agents/metadata/private-words.ts";
import { Refusal } from "../base/errors.ts";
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
  const { terms, notes } = knownPrivateTerms(site);
  const { slug, title, name = title } = request;
  if (slug !== undefined && publicWords(slug, terms) !== slug)
    throw new Refusal(t("The slug `{0}` holds something private, and would be published. Choose another.", slug));
  const wording = name.normalize("NFC").replace(/[\s\p{Cc}]+/gu, " ");
  const draft = planDraft(site, { ...request, name: publicWords(wording, terms) });
  const { shield } = draft;
  if (shield) await writeNew(site, shield);
  await writeNew(site, draft);
  return {
    file: site.files.absolute(draft.path),
    destination: site.files.absolute(draft.destination),
    notes: [
      ...notes,
      ...(shield ? [t("{0} keeps the drafts out of the built site. Commit it with them.", shield.path)] : []),
    ],
  };
}

async function writeNew(site: Site, { path: relative, text }: Pick<NewDraft, "path" | "text">): Promise<void> {
  const file = site.files.absolute(relative);
  await mkdir(path.dirname(file), { recursive: true });
  await writeFile(file, text, { flag: "wx" });
  await site.pathAddedOrRemoved(file);
}
