import * as vscode from "vscode";
import { Refusal } from "../base/errors.ts";
import { t } from "../base/messages.ts";
import { describePlan } from "../publish/describe.ts";
import type { PublishResult } from "../publish/plan.ts";
import { confirmPublish, planPublish } from "../publish/publish.ts";
import type { Blogs } from "./blogs.ts";
import type { Checked } from "./checks.ts";
import { openTabs } from "./documents.ts";
import { notify, withCancel } from "./notify.ts";
import type { Report } from "./report/report.ts";

/** The only way from the editor to `confirmPublish` is the button of this modal. */
export async function publish(blogs: Blogs, report: Report, { document, site }: Checked): Promise<void> {
  const file = document.uri.fsPath;
  if (document.isDirty && !(await document.save())) throw new Refusal(t("Save the post before you publish it."));
  const outcome = await withCancel(t("Planning the publish"), (work) => planPublish(site, file, work));
  if (outcome.state === "up-to-date") return notify("info", outcome.message);
  if (outcome.state === "blocked") {
    // The offsets are in the file as it is on disk, where a BOM or mixed line endings shift them.
    await report.open(document, outcome.entry.post.text === document.getText() ? outcome.check : undefined);
    const first = outcome.check.findings.find((finding) => finding.severity === "error");
    return notify("warning", t("BLOCKED, so nothing was published. {0}", first?.message ?? ""));
  }

  const { plan } = outcome;
  const confirmation = t("Publish");
  const answer = await vscode.window.showWarningMessage(
    t("Publish this post?"),
    { modal: true, detail: describePlan(plan) },
    confirmation,
  );
  if (answer !== confirmation) return;

  // No Cancel from here on: a push that is under way cannot be called back.
  const result = await vscode.window.withProgress(
    { location: vscode.ProgressLocation.Notification, title: t("Publishing") },
    () => confirmPublish(site, file, plan.id),
  );
  blogs.readGit();
  await blogs.noticed(file, result.file);
  if (result.file !== file) await followMove(document, result.file);
  announce(result, `${plan.destination.remote}/${plan.destination.branch}`);
}

async function followMove(old: vscode.TextDocument, file: string): Promise<void> {
  const oldTabs = () =>
    openTabs().filter(
      ({ input, isDirty }) => !isDirty && input instanceof vscode.TabInputText && input.uri.fsPath === old.uri.fsPath,
    );
  await vscode.window.showTextDocument(vscode.Uri.file(file), {
    viewColumn: oldTabs()[0]?.group.viewColumn ?? vscode.ViewColumn.One,
    preview: false,
  });
  await vscode.window.tabGroups.close(oldTabs());
}

function announce({ commit, url, notes }: PublishResult, branch: string): void {
  const buttons =
    url && /^https?:\/\//.test(url) ? { [t("Open Page")]: () => vscode.env.openExternal(vscode.Uri.parse(url)) } : {};
  const message = t("Pushed commit {0} to {1}.", commit.slice(0, 7), branch);
  notify("info", message, buttons);
  if (notes.length === 0) return;
  // Notes may hold git commands, which a notification would run together on one line and then hide.
  const [detail, copy] = [notes.join("\n\n"), t("Copy")];
  void vscode.window
    .showInformationMessage(message, { modal: true, detail }, copy)
    .then((chosen) => (chosen ? vscode.env.clipboard.writeText(detail) : undefined));
}
