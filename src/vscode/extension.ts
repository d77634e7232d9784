import * as vscode from "vscode";
import { fixPost } from "../actions/fix-post.ts";
import { t, useTranslations } from "../base/messages.ts";
import { RULES } from "../check/rules/list.ts";
import { Blogs } from "./blogs.ts";
import { Checks } from "./checks.ts";
import { offerCodeActions } from "./code-actions.ts";
import type { CommandContext } from "./command-context.ts";
import { placePastedImages } from "./draft/paste-images.ts";
import { openConfig, turnRuleOffForBlog } from "./config-file.ts";
import { showDiagnostics } from "./diagnostics.ts";
import { editorHost } from "./host.ts";
import { reportingErrors, withCancel } from "./notify.ts";
import { pickPost, pickSite, uriOf } from "./pick-post.ts";
import { Report } from "./report/report.ts";
import { showSidebar } from "./sidebar/sidebar.ts";
import { showStatusBar } from "./status-bar.ts";

export function activate(context: vscode.ExtensionContext): void {
  if (vscode.l10n.bundle) useTranslations({ contents: vscode.l10n.bundle });
  const host = editorHost(context);
  const blogs = new Blogs(host);
  const checks = new Checks(blogs);
  const report = new Report(context.extensionUri, checks);
  const postFor = (argument: unknown) => pickPost(blogs, checks, argument);
  const contextFor = (argument: unknown, selected: unknown): CommandContext => ({
    extensionUri: context.extensionUri,
    blogs,
    checks,
    post: () => postFor(argument),
    site: () => pickSite(blogs, argument),
    uris: (Array.isArray(selected) ? selected : [argument]).flatMap((item) => uriOf(item) ?? []),
  });

  const commands: Record<string, (argument: unknown, detail: unknown) => unknown> = {
    publishCheck: async (argument) => report.open((await postFor(argument)).document),
    polish: async (argument) =>
      (await import("./polish/polish.ts")).polish(context.extensionUri, await postFor(argument)),
    publish: async (argument) => (await import("./publish.ts")).publish(blogs, report, await postFor(argument)),
    revise: async (...args) => (await import("./polish/revise.ts")).revise(contextFor(...args)),
    initialize: async (...args) => (await import("./profile/initialize.ts")).initialize(contextFor(...args)),
    reviewProfile: async (...args) => (await import("./profile/review-profile.ts")).reviewProfile(contextFor(...args)),
    newDraft: async (...args) => (await import("./draft/new-draft.ts")).newDraft(contextFor(...args)),
    draftFromNotes: async (...args) => (await import("./draft/from-notes.ts")).draftFromNotes(contextFor(...args)),
    suggestMetadata: async (...args) => (await import("./suggest-metadata.ts")).suggestMetadata(contextFor(...args)),
    chooseModel: async () => (await import("./choose-model.ts")).chooseModel(host, context.secrets),
    refresh: () => blogs.reload(),
    async checkOnline(argument) {
      const checked = await postFor(argument);
      await report.open(checked.document);
      await withCancel(t("Checking external links"), (work) => checks.goOnline(checked, work));
    },
    async fixAll(argument) {
      const { site, entry } = await postFor(argument);
      vscode.window.setStatusBarMessage(t("Fixes applied: {0}", (await fixPost(site, entry)).fixed), 5000);
    },
    async turnRuleOff(argument, id) {
      const rule = RULES.find((known) => known.id === id);
      if (rule) await turnRuleOffForBlog((await postFor(argument)).site, rule.id);
    },
    async openConfig(argument) {
      const uri = uriOf(argument) ?? vscode.window.activeTextEditor?.document.uri;
      const site = (uri && blogs.siteOfPost(uri)) ?? (blogs.sites.length === 1 ? blogs.sites[0] : undefined);
      const folders = vscode.workspace.workspaceFolders ?? [];
      const home =
        site?.home ?? (folders.length === 1 ? folders[0] : await vscode.window.showWorkspaceFolderPick())?.uri.fsPath;
      if (home !== undefined) await vscode.window.showTextDocument(await openConfig(home), vscode.ViewColumn.One);
    },
  };

  context.subscriptions.push(
    blogs,
    checks,
    report,
    showDiagnostics(blogs, checks),
    offerCodeActions(checks),
    showStatusBar(checks),
    placePastedImages(blogs),
    showSidebar(blogs, checks),
    ...Object.entries(commands).map(([name, run]) =>
      vscode.commands.registerCommand(`agentBlog.${name}`, (argument: unknown, detail: unknown) =>
        reportingErrors(() => run(argument, detail)),
      ),
    ),
  );
}
