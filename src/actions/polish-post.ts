import { polishPost, type PolishEdit, type PolishResult } from "../agents/polish/polish.ts";
import { byPosition, contains, sliceOf, type Span } from "../base/edits.ts";
import { BlogError } from "../base/errors.ts";
import type { Work } from "../base/host.ts";
import { checkPost } from "../check/check.ts";
import { safeFixes } from "../check/fixes.ts";
import { chosenModel } from "../models/choice.ts";
import { openProvider } from "../models/open.ts";
import type { Provider } from "../models/provider.ts";
import { privateTermsOf } from "../profile/rules.ts";
import type { Entry } from "../site/entry.ts";
import type { Site } from "../site/site.ts";

/** Without `model` and `usage`, the edits are the rules' safe fixes. */
export type Proposal = Omit<PolishResult, "model" | "usage"> & Partial<Pick<PolishResult, "model" | "usage">>;

export interface ProposeOptions extends Work {
  readonly selection?: Span;
  readonly editorProvider?: (id: string) => Promise<Provider>;
}

/** Proposes edits and changes no file. */
export async function proposePolish(
  site: Site,
  entry: Entry,
  { editorProvider, ...options }: ProposeOptions = {},
): Promise<Proposal> {
  if (entry.unreadable !== undefined) throw new BlogError(entry.unreadable);
  const choice = await chosenModel(site.host);
  if (!choice) return { edits: ruleEdits(site, entry, options.selection), refused: [], failures: [] };
  const provider = await openProvider(site.host, choice, editorProvider);
  return polishPost(entry.post, { ...options, host: site.host, provider, privateTerms: privateTermsOf(site) });
}

/** One edit for each fix, since the author may take any of them alone. */
function ruleEdits(site: Site, entry: Entry, selection: Span | undefined): PolishEdit[] {
  const { text } = entry.post;
  return safeFixes(checkPost(site, entry).findings)
    .filter(({ edits }) => edits.length === 1 && (!selection || contains(selection, edits[0]!)))
    .map(({ edits: [edit], title }) => ({ ...edit!, before: sliceOf(text, edit!), reason: title }))
    .sort(byPosition);
}
