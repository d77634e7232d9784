import path from "node:path";
import * as vscode from "vscode";
import { draftFromNotes as writeDraft, type NotesRequest } from "../../actions/draft-from-notes.ts";
import { describeUsage } from "../../agents/usage.ts";
import { readText } from "../../base/files.ts";
import { t } from "../../base/messages.ts";
import { hasModel } from "../../models/choice.ts";
import type { Site } from "../../site/site.ts";
import type { CommandContext } from "../command-context.ts";
import { editorProvider } from "../editor-model.ts";
import { answered, chooseModelButton, notify, withCancel } from "../notify.ts";
import { GrowingText } from "./growing-text.ts";
import { askFiling, openDraft } from "./new-draft.ts";

type Material = Pick<NotesRequest, "files" | "text" | "textFrom" | "topic">;

export async function draftFromNotes(context: CommandContext): Promise<void> {
  const site = await context.site();
  if (!hasModel(site.host)) {
    return notify("info", t("Draft from Notes needs a model. New Draft works without one."), chooseModelButton());
  }
  const material =
    context.uris.length > 0 ? { files: context.uris.map(({ fsPath }) => fsPath) } : await askForMaterial(site);
  const filing = await askFiling(site, material.text ?? material.topic ?? readText(material.files![0]!));

  const growing = new GrowingText(t("Drafting"));
  try {
    const onText = (body: string) => growing.show(body);
    const draft = await withCancel(t("Drafting from your notes"), (work) =>
      writeDraft(site, { ...material, ...filing, ...work, editorProvider, onText }),
    );
    if (!draft) return;
    await openDraft(context.blogs, draft, { viewColumn: await growing.column(), preserveFocus: true });
    const todos = draft.todos > 0 ? [t("TODOs to settle before it can be published: {0}.", draft.todos)] : [];
    const done = t("{0} wrote {1} ({2}).", draft.model, path.basename(draft.file), describeUsage(draft.usage));
    notify(draft.fallbacks.length > 0 ? "warning" : "info", [...draft.notes, ...todos, done].join(" "));
  } finally {
    await growing.close();
  }
}

/** It always asks, since whatever happens to be open must not go to a model by itself. */
async function askForMaterial(site: Site): Promise<Material> {
  const editor = vscode.window.activeTextEditor;
  const textFrom = editor?.document.fileName;
  const name = path.basename(textFrom ?? "");
  const selected = editor?.selections
    .map((selection) => editor.document.getText(selection))
    .join("\n")
    .trim();
  const whole =
    editor && ["markdown", "mdx", "plaintext"].includes(editor.document.languageId) && editor.document.getText().trim();
  const choices: (vscode.QuickPickItem & { get(): Promise<Material> })[] = [
    ...(selected
      ? [{ label: t("The selection"), description: name, get: async () => ({ text: selected, textFrom }) }]
      : []),
    ...(whole ? [{ label: t("The open note"), description: name, get: async () => ({ text: whole, textFrom }) }] : []),
    { label: t("Files…"), get: () => askForFiles(site) },
    { label: t("A topic…"), get: askForTopic },
  ];
  return (
    await answered(
      vscode.window.showQuickPick(choices, { title: t("Draft from Notes"), placeHolder: t("Draft from what?") }),
    )
  ).get();
}

async function askForFiles({ root }: Site): Promise<Material> {
  const uris = await answered(
    vscode.window.showOpenDialog({
      canSelectMany: true,
      defaultUri: vscode.Uri.file(root),
      filters: { [t("Notes")]: ["md", "mdx", "markdown", "txt"] },
      openLabel: t("Draft from These"),
    }),
  );
  return { files: uris.map(({ fsPath }) => fsPath) };
}

async function askForTopic(): Promise<Material> {
  const prompt = t("What is the post about? All that only you can know will be a TODO.");
  return {
    topic: await answered(vscode.window.showInputBox({ title: t("Draft from Notes"), prompt, ignoreFocusOut: true })),
  };
}
