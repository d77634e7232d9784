import path from "node:path";
import * as vscode from "vscode";
import { byStatusAndDate, summarize } from "../actions/list-posts.ts";
import { siteOf } from "../actions/open-sites.ts";
import { Refusal } from "../base/errors.ts";
import { t } from "../base/messages.ts";
import type { Site } from "../site/site.ts";
import type { Blogs } from "./blogs.ts";
import type { Checked, Checks } from "./checks.ts";
import { answered } from "./notify.ts";

/** What a menu, a row of the Blog view or another extension passed to a command. It only ever names a file. */
export function uriOf(argument: unknown): vscode.Uri | undefined {
  const uri = typeof argument === "object" && argument !== null && "uri" in argument ? argument.uri : argument;
  return uri instanceof vscode.Uri ? uri : undefined;
}

/** The post that a command is meant for: the one it was run on, the one in the editor, or one that the author picks. */
export async function pickPost(blogs: Blogs, checks: Checks, argument: unknown): Promise<Checked> {
  await blogs.settled();
  const { activeTextEditor, visibleTextEditors } = vscode.window;
  // With the focus in one of our panels there is no active editor, but the post is in sight beside it.
  const inSight = (activeTextEditor ? [activeTextEditor] : visibleTextEditors)
    .map(({ document }) => document.uri)
    .filter((uri) => blogs.siteOfPost(uri));
  const uri = uriOf(argument) ?? (inSight.length === 1 ? inSight[0]! : await askForPost(blogs));
  const checked = checks.of(await vscode.workspace.openTextDocument(uri));
  if (!checked)
    throw (
      blogs.errors[0] ??
      new Refusal(t("{0} is not in a post or draft folder of a blog in this workspace.", path.basename(uri.fsPath)))
    );
  return checked;
}

async function askForPost({ sites, errors }: Blogs): Promise<vscode.Uri> {
  const posts = sites.flatMap((site) => site.posts.map((entry) => summarize(site, entry))).sort(byStatusAndDate);
  if (posts.length === 0)
    throw errors[0] ?? new Refusal(t("No posts were found in this workspace. Open your blog's folder first."));
  const drafts = posts.filter(({ status, frontmatter }) => status !== "published" && frontmatter === "parsed");
  if (drafts.length === 1) return vscode.Uri.file(drafts[0]!.file);
  const items = posts.map(({ title, status, file }) => ({
    label: title,
    description: `${status} · ${vscode.workspace.asRelativePath(file)}`,
    file,
  }));
  const picked = await answered(
    vscode.window.showQuickPick(items, { placeHolder: t("Which post?"), matchOnDescription: true }),
  );
  return vscode.Uri.file(picked.file);
}

export async function pickSite(blogs: Blogs, argument: unknown): Promise<Site> {
  await blogs.settled();
  const { sites, errors } = blogs;
  const uri = uriOf(argument) ?? vscode.window.activeTextEditor?.document.uri;
  const site = (uri && siteOf(sites, uri.fsPath)) ?? (sites.length === 1 ? sites[0] : undefined);
  if (site) return site;
  if (sites.length === 0)
    throw (
      errors[0] ??
      new Refusal(
        t(
          "No blog was found in this workspace. Open your blog's folder, or name its post folder with Blog: Open Config.",
        ),
      )
    );
  const items = sites.map((choice) => ({ label: path.basename(choice.root), description: choice.engine.name, choice }));
  return (await answered(vscode.window.showQuickPick(items, { placeHolder: t("Which blog?") }))).choice;
}
