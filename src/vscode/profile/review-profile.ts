import path from "node:path";
import * as vscode from "vscode";
import { decide, describeItem, reviewOf, type Item, type Review } from "../../actions/review-profile.ts";
import { t } from "../../base/messages.ts";
import type { Question } from "../../profile/questions.ts";
import { PROFILE_FILE } from "../../profile/rules.ts";
import { savedProfile } from "../../profile/voice.ts";
import type { Site } from "../../site/site.ts";
import type { CommandContext } from "../command-context.ts";
import { reveal } from "../documents.ts";
import { answered, inert, notify, reportingErrors } from "../notify.ts";

interface Row extends vscode.QuickPickItem {
  readonly run?: () => Promise<void>;
}

export async function reviewProfile(context: CommandContext): Promise<void> {
  const site = await context.site();
  if (savedProfile(site) === undefined) {
    return notify("info", t("This blog has no profile here yet. Initialize it first."), {
      [t("Initialize")]: () => vscode.commands.executeCommand("agentBlog.initialize", vscode.Uri.file(site.root)),
    });
  }
  await showProfile(site);
  await review(site);
}

export async function showProfile({ home }: Site): Promise<void> {
  await reveal(await vscode.workspace.openTextDocument(vscode.Uri.file(path.join(home, PROFILE_FILE))));
}

/** Each decision is saved at once. Escape goes back to the list, and from the list it ends the review. */
export async function review(site: Site): Promise<void> {
  for (;;) {
    const options = { title: t("Review Profile"), matchOnDescription: true, matchOnDetail: true, ignoreFocusOut: true };
    const placeHolder = t("Pick a line to confirm, change or drop it. Press Escape when you are done.");
    const { run } = await answered(
      vscode.window.showQuickPick(rowsOf(site, reviewOf(site)), { ...options, placeHolder }),
    );
    await reportingErrors(run!);
  }
}

export async function askOpenQuestions(site: Site): Promise<void> {
  const open = reviewOf(site).questions.filter(({ isAnswered }) => !isAnswered);
  for (const [index, question] of open.entries())
    await ask(site, question, t("Your new blog ({0} of {1})", index + 1, open.length));
  notify("info", t("The profile is ready. Initialize again once you have published a few posts."));
}

function rowsOf(site: Site, { items, questions }: Review): Row[] {
  const group = (label: string, rows: Row[]): Row[] =>
    rows.length > 0 ? [{ label, kind: vscode.QuickPickItemKind.Separator }, ...rows] : [];
  const marked = (mark: Item["mark"]) =>
    items
      .filter((item) => item.mark === mark)
      .map((item) => ({ label: labelOf(item), detail: describeItem(item), run: () => judge(site, item) }));
  const asked = questions
    .filter(({ isAnswered, isList }) => !isAnswered || isList)
    .map((question) => ({ label: question.prompt, run: () => ask(site, question, t("Review Profile")) }));
  return [
    ...group(t("Inferred"), marked("inferred")),
    ...group(t("Only you can decide"), asked),
    ...group(t("Yours"), marked("author-confirmed")),
    ...group(t("Measured"), marked("measured")),
  ];
}

const labelOf = ({ kind, id, text }: Item) => (kind === "rule" ? `${id}: ${text}` : text);

async function judge(site: Site, item: Item): Promise<void> {
  const { id, kind } = item;
  const canConfirm = kind === "rule" ? !item.blocks : item.mark !== "author-confirmed";
  const effect = kind === "rule" ? t("A post that breaks it cannot be published") : t("Initialize will keep it");
  const actions = [
    ...(canConfirm ? [{ label: t("Confirm"), description: effect, action: "confirm" as const }] : []),
    { label: t("Change"), action: "set" as const },
    { label: t("Drop"), description: t("Initialize will not bring it back"), action: "drop" as const },
  ];
  // A title wraps, so a long statement can be read in full.
  const { action } = await answered(
    vscode.window.showQuickPick(actions, { title: labelOf(item), ignoreFocusOut: true }),
  );
  if (action !== "set") return decide(site, [{ action, id }]);
  const text = await answered(
    vscode.window.showInputBox({ title: t("Change"), value: item.text, ignoreFocusOut: true }),
  );
  await decide(site, [{ action, id, text }]);
}

async function ask(site: Site, { id, prompt, example, choices, section }: Question, title: string): Promise<void> {
  const options = { title, ignoreFocusOut: true };
  const ownWords = section ? [{ label: t("In my own words…"), answer: undefined }] : [];
  const rows = choices && [...choices, ...ownWords, { label: t("Skip"), answer: "" }];
  const chosen = rows && (await answered(vscode.window.showQuickPick(rows, { ...options, placeHolder: prompt })));
  const hint = inert(t("{0} Leave it empty to skip.", prompt));
  const text =
    chosen?.answer ?? (await answered(vscode.window.showInputBox({ ...options, prompt: hint, placeHolder: example })));
  if (text.trim()) await decide(site, [{ action: "set", id, text }]);
}
