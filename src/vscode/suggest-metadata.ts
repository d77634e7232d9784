import * as vscode from "vscode";
import { planApplication, type Application } from "../actions/suggest/apply.ts";
import { accountOf, headingOf, suggestFor, type Suggested } from "../actions/suggest/suggest.ts";
import { isExclusive, KINDS, needsOwnTick, type Suggestion } from "../agents/metadata/types.ts";
import { applyEdits } from "../base/edits.ts";
import { t } from "../base/messages.ts";
import { changedMeanwhile } from "../base/safe-write.ts";
import { Post } from "../post/post.ts";
import { entryOf } from "../site/entry.ts";
import type { Site } from "../site/site.ts";
import { titleOf } from "../site/source.ts";
import type { CommandContext } from "./command-context.ts";
import { editorShowing, rangeOf, reveal } from "./documents.ts";
import { editorProvider } from "./editor-model.ts";
import { answered, notify, withCancel } from "./notify.ts";

interface Item extends vscode.QuickPickItem {
  readonly suggestion?: Suggestion;
}

export async function suggestMetadata(context: CommandContext): Promise<void> {
  const { document, site, entry } = await context.post();
  await reveal(document);
  const suggested = await withCancel(t("Suggesting metadata for {0}", titleOf(entry)), (work) =>
    suggestFor(site, entry, { ...work, editorProvider }),
  );
  const account = accountOf(suggested);
  if (suggested.suggestions.length === 0) return notify("info", [t("Nothing to suggest."), ...account].join(" "));
  const chosen = await answered(tick(suggested, account, document, entry.post));
  if (chosen.length === 0) return;

  // The tab may have been closed while the list was open.
  const target = await vscode.workspace.openTextDocument(document.uri);
  const current = entryOf(entry.path, new Post(entry.post.file, target.getText()));
  const plan = planApplication(site, current, entry.post.text, chosen);
  await carryOut(site, target, plan);
  const skipped = plan.skipped.map(({ suggestion, why }) => t("Skipped “{0}”: {1}", suggestion.label, why));
  const done =
    plan.applied.length > 0 ? [t("Suggestions applied: {0}. One undo reverts them.", plan.applied.length)] : [];
  notify(skipped.length > 0 ? "warning" : "info", [...done, ...skipped].join(" "));
}

/** One workspace edit, so one undo. */
async function carryOut(
  site: Site,
  document: vscode.TextDocument,
  { edits, renames, path }: Application,
): Promise<void> {
  const { fileName } = document;
  const text = document.getText();
  if (renames.length === 0) return site.host.applyEdits(fileName, text, edits);

  const uriOf = (file: string) => vscode.Uri.file(site.files.absolute(file));
  const edit = new vscode.WorkspaceEdit();
  for (const { from, to } of renames) edit.renameFile(uriOf(from), uriOf(to));
  // Undo starts from the file in the editor, and only reaches the rename through an edit under the new name.
  for (const one of edits) edit.replace(uriOf(path), rangeOf(document, one), one.text);
  if (edits.length === 0) {
    // An edit that changes nothing is dropped. These two cancel out, and the idle step keeps them from being merged.
    edit.insert(uriOf(path), new vscode.Position(0, 0), " ");
    edit.createFile(uriOf(path), { ignoreIfExists: true });
    edit.delete(uriOf(path), new vscode.Range(0, 0, 0, 1));
  }
  if (!(await vscode.workspace.applyEdit(edit))) throw changedMeanwhile(fileName);
  const renamed = await vscode.workspace.openTextDocument(uriOf(path));
  await reveal(renamed);
  // The editor cannot compare versions across a rename, so a keystroke that landed in between is looked for here.
  if (renamed.getText() === applyEdits(text, edits)) return;
  await vscode.commands.executeCommand("undo");
  throw changedMeanwhile(fileName);
}

/** The list to tick. Of alternatives, ticking one unticks the other. */
function tick(
  suggested: Suggested,
  account: string[],
  document: vscode.TextDocument,
  post: Post,
): Promise<Suggestion[] | undefined> {
  const picker = vscode.window.createQuickPick<Item>();
  const fellBack = suggested.answers.filter(({ fallbacks }) => fallbacks.length > 0).length;
  const who = !suggested.usage
    ? t("no model")
    : fellBack > 0
      ? t("a model failed; the end of the list says why")
      : undefined;
  Object.assign(picker, {
    title: [t("Suggest Metadata"), who].filter(Boolean).join(" · "),
    placeholder: t("Tick what to apply"),
    canSelectMany: true,
    ignoreFocusOut: true,
    matchOnDescription: true,
    items: itemsOf(suggested, account, post),
  });
  let ticked: readonly Item[] = [];
  picker.onDidChangeSelection((items) => {
    const newestFirst = [
      ...items.filter((item) => !ticked.includes(item)),
      ...items.filter((item) => ticked.includes(item)),
    ];
    const isAll = items.length - ticked.length > 1;
    ticked = newestFirst.filter((item) => {
      const { suggestion } = item;
      if (!suggestion?.change || (isAll && needsOwnTick(suggestion) && !ticked.includes(item))) return false;
      return (
        !isExclusive(suggestion.kind) ||
        newestFirst.find((other) => other.suggestion?.kind === suggestion.kind) === item
      );
    });
    if (ticked.length < items.length) picker.selectedItems = ticked;
  });
  picker.onDidChangeActive(([item]) => {
    const span = item?.suggestion?.span;
    const editor = editorShowing(document);
    if (span) editor?.revealRange(rangeOf(document, span), vscode.TextEditorRevealType.InCenterIfOutsideViewport);
  });
  return new Promise<Suggestion[] | undefined>((resolve) => {
    picker.onDidAccept(() =>
      resolve(suggested.suggestions.filter((one) => ticked.some((item) => item.suggestion === one))),
    );
    picker.onDidHide(() => resolve(undefined));
    picker.show();
  }).finally(() => picker.dispose());
}

/** A list turns `$(name)` into an icon. */
const plain = (text: string) => text.replaceAll("$(", "\\$(");

function itemsOf({ suggestions, usage }: Suggested, account: string[], post: Post): Item[] {
  const separator = (label: string): Item => ({ label, kind: vscode.QuickPickItemKind.Separator });
  const itemOf = (suggestion: Suggestion): Item => {
    const { label, detail, change, span, by, isNew } = suggestion;
    const facts = [
      isNew && t("new"),
      span && t("line {0}", post.lines.positionAt(span.start).line),
      usage && (by ?? t("plain code")),
    ];
    return {
      suggestion,
      label: (change ? "" : "$(warning) ") + plain(label),
      description: facts.filter(Boolean).join(" · "),
      detail: plain(detail),
    };
  };
  const groups = KINDS.flatMap((kind) => {
    const items = suggestions.filter((suggestion) => suggestion.kind === kind).map(itemOf);
    return items.length > 0 ? [separator(headingOf(kind)), ...items] : [];
  });
  const lines = account.map((line): Item => {
    const cut = line.indexOf(". ") + 1 || line.length;
    return { label: `$(info) ${plain(line.slice(0, cut))}`, detail: plain(line.slice(cut).trim()) || undefined };
  });
  return [...groups, separator(t("Who answered")), ...lines];
}
