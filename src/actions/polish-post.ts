import { openModels, type ModelsOptions } from "../agents/ask.ts";
import { polishPost, type PolishEdit, type PolishResult } from "../agents/polish/polish.ts";
import { promptForPost } from "../agents/prompt.ts";
import { byPosition, contains, sliceOf, type Span } from "../base/edits.ts";
import { BlogError } from "../base/errors.ts";
import { checkPost } from "../check/check.ts";
import { safeFixes } from "../check/fixes.ts";
import type { Entry } from "../site/entry.ts";
import type { Site } from "../site/site.ts";
import { refuseOpenComment } from "./open-comment.ts";

/** Without `model` and `usage`, the edits are the rules' safe fixes. */
export type Proposal = Omit<PolishResult, "model" | "usage"> & Partial<Pick<PolishResult, "model" | "usage">>;

export interface ProposeOptions extends ModelsOptions {
  readonly selection?: Span;
}

/** Proposes edits and changes no file. */
export async function proposePolish(
  site: Site,
  entry: Entry,
  { selection, ...options }: ProposeOptions = {},
): Promise<Proposal> {
  if (entry.unreadable !== undefined) throw new BlogError(entry.unreadable);
  const models = await openModels(site, options);
  if (!models) return { edits: ruleEdits(site, entry, selection), refused: [], failures: [] };
  refuseOpenComment(site, entry.post);
  const run = await models.runFor("standard");
  return polishPost(entry.post, { ...run, instructions: await promptForPost(site, "polish", entry), selection });
}

/** One edit for each fix, since the author may take any of them alone. */
function ruleEdits(site: Site, entry: Entry, selection: Span | undefined): PolishEdit[] {
  const { text } = entry.post;
  return safeFixes(checkPost(site, entry).findings)
    .filter(({ edits }) => edits.length === 1 && (!selection || contains(selection, edits[0]!)))
    .map(({ edits: [edit], title }) => ({ ...edit!, before: sliceOf(text, edit!), reason: title }))
    .sort(byPosition);
}
