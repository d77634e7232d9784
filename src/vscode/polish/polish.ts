import type * as vscode from "vscode";
import { proposePolish } from "../../actions/polish-post.ts";
import { t } from "../../base/messages.ts";
import { titleOf } from "../../site/source.ts";
import type { Checked } from "../checks.ts";
import { reveal } from "../documents.ts";
import { editorProvider } from "../editor-model.ts";
import { chooseModelButton, notify, withCancel } from "../notify.ts";
import { Review } from "./review.ts";
import { selectionIn } from "./selection.ts";

export async function polish(extensionUri: vscode.Uri, { document, site, entry }: Checked): Promise<void> {
  const selection = selectionIn(document);
  await reveal(document);
  const title = selection ? t("Polishing the selection") : t("Polishing {0}", titleOf(entry));
  const proposal = await withCancel(title, (work) =>
    proposePolish(site, entry, { ...work, selection, editorProvider }),
  );
  if (proposal.model === undefined && proposal.edits.length === 0) {
    return notify("info", t("No model is chosen, and the rules have no safe fix to offer here."), chooseModelButton());
  }
  const heading = selection ? t("Polish of the selection: {0}", titleOf(entry)) : t("Polish: {0}", titleOf(entry));
  new Review(extensionUri, site.host, entry, proposal, heading);
}
