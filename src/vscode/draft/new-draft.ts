import * as vscode from "vscode";
import { createDraft, type CreatedDraft } from "../../actions/new-draft.ts";
import { t } from "../../base/messages.ts";
import { homesFor, languageOfTitle, languagesOf, type Filing } from "../../site/new-draft/peers.ts";
import type { Site } from "../../site/site.ts";
import type { Blogs } from "../blogs.ts";
import type { CommandContext } from "../command-context.ts";
import { answered, notify } from "../notify.ts";

export async function newDraft(context: CommandContext): Promise<void> {
  const site = await context.site();
  const title = await answered(
    vscode.window.showInputBox({
      title: t("New Draft"),
      prompt: t("The post's title"),
      ignoreFocusOut: true,
      validateInput: (typed) => (typed.trim() ? undefined : t("A draft needs a title.")),
    }),
  );
  const draft = await createDraft(site, { title, ...(await askFiling(site, title)) });
  const editor = await openDraft(context.blogs, draft);
  const end = new vscode.Position(editor.document.lineCount - 1, 0);
  editor.selection = new vscode.Selection(end, end);
  if (draft.notes.length > 0) notify("info", draft.notes.join(" "));
}

/** Asks for the language and the folder, where the blog has more than one. Enter takes the likeliest. */
export async function askFiling(site: Site, sample: string): Promise<Filing> {
  const likely = languageOfTitle(site, sample.normalize("NFC"));
  const languages = languagesOf(site).toSorted((a, b) => Number(b === likely) - Number(a === likely));
  const names = new Intl.DisplayNames(vscode.env.language, { type: "language" });
  const language = await pickIfSeveral(
    languages.map((code) => ({ label: names.of(code) ?? code, description: code, value: code })),
    t("In which language?"),
  );
  const home = await pickIfSeveral(
    homesFor(site, language).map(({ home, count }) => ({
      label: home || ".",
      description: t("Posts: {0}", count),
      value: home,
    })),
    t("In which folder will it be published?"),
  );
  return { language, home };
}

async function pickIfSeveral(
  items: (vscode.QuickPickItem & { value: string })[],
  placeHolder: string,
): Promise<string | undefined> {
  if (items.length < 2) return undefined;
  return (await answered(vscode.window.showQuickPick(items, { placeHolder, ignoreFocusOut: true }))).value;
}

export async function openDraft(
  blogs: Blogs,
  { file }: CreatedDraft,
  options: vscode.TextDocumentShowOptions = {},
): Promise<vscode.TextEditor> {
  await blogs.noticed(file);
  return vscode.window.showTextDocument(vscode.Uri.file(file), { preview: false, ...options });
}
