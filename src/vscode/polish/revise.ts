import * as vscode from "vscode";
import { noModelToRevise, proposeRevision } from "../../actions/revise-post.ts";
import { t } from "../../base/messages.ts";
import { hasModel } from "../../models/choice.ts";
import { entryOf } from "../../site/entry.ts";
import { Post } from "../../post/post.ts";
import { titleOf } from "../../site/source.ts";
import type { CommandContext } from "../command-context.ts";
import { reveal } from "../documents.ts";
import { editorProvider } from "../editor-model.ts";
import { answered, chooseModelButton, notify, withCancel } from "../notify.ts";
import { Review } from "./review.ts";
import { selectionIn } from "./selection.ts";

export async function revise(context: CommandContext): Promise<void> {
  const { document, site, entry: asOpened } = await context.post();
  if (!hasModel(site.host)) {
    return notify("info", noModelToRevise(), chooseModelButton());
  }
  await reveal(document);
  const instruction = await answered(
    vscode.window.showInputBox({
      title: selectionIn(document) ? t("Revise the selection") : t("Revise {0}", titleOf(asOpened)),
      prompt: t("What should change? You will see the edits before any is applied."),
      placeHolder: t("Shorten the intro"),
      ignoreFocusOut: true,
      validateInput: (value) => (value.trim() ? undefined : t("Say what should change.")),
    }),
  );
  // The box stays open while the author goes back to the post.
  const entry = entryOf(asOpened.path, new Post(asOpened.post.file, document.getText()));
  const selection = selectionIn(document);
  const proposal = await withCancel(
    selection ? t("Revising the selection") : t("Revising {0}", titleOf(entry)),
    (work) => proposeRevision(site, entry, instruction, { ...work, selection, editorProvider }),
  );
  new Review(context.extensionUri, site.host, entry, proposal, t("Revise: {0}", instruction.trim()));
}
