import * as vscode from "vscode";
import { messageOf } from "../../base/errors.ts";
import { t } from "../../base/messages.ts";
import type { Blogs } from "../blogs.ts";
import type { Checks } from "../checks.ts";
import { Assessments } from "./assessments.ts";
import { groupItem, groupsOf, MARK_SCHEME, postItem, siteItem, type PostRow, type Row } from "./rows.ts";

/** The Blog view. */
export function showSidebar(blogs: Blogs, checks: Checks): vscode.Disposable {
  const changes = new vscode.EventEmitter<Row[] | undefined>();
  const shown = new Map<string, PostRow>();
  const assessments = new Assessments(checks, (files) => {
    const rows = files.flatMap((file) => shown.get(file) ?? []);
    if (rows.length > 0) changes.fire(rows);
  });

  const treeDataProvider: vscode.TreeDataProvider<Row> = {
    onDidChangeTreeData: changes.event,
    getChildren(row) {
      if (row) return row.kind === "site" ? groupsOf(row.site) : row.kind === "group" ? [...row.posts] : [];
      shown.clear();
      const { sites } = blogs;
      return sites.length === 1 ? groupsOf(sites[0]!) : sites.map((site) => ({ kind: "site", site }));
    },
    getTreeItem(row) {
      if (row.kind !== "post") return row.kind === "site" ? siteItem(row) : groupItem(row);
      shown.set(row.entry.post.file, row);
      return postItem(row, assessments.get(row.site, row.entry));
    },
  };
  const view = vscode.window.createTreeView("agentBlog.posts", { treeDataProvider });

  async function refresh(): Promise<void> {
    changes.fire(undefined);
    await blogs.settled();
    const { sites, errors } = blogs;
    view.description = sites.length === 1 ? sites[0]!.engine.name : undefined;
    view.message = errors.map(messageOf).join("\n") || undefined;
    await vscode.commands.executeCommand(
      "setContext",
      "agentBlog.state",
      sites.length > 0 ? "blog" : errors.length > 0 ? "error" : "none",
    );
  }

  return vscode.Disposable.from(
    view,
    changes,
    assessments,
    blogs.onDidChange(() => void refresh()),
    checks.onDidCheck(({ uri }) => {
      const row = shown.get(uri.fsPath);
      if (row) assessments.request(row.site, uri.fsPath);
    }),
    // A badge stays in sight when a long title pushes the description out of a narrow view.
    vscode.window.registerFileDecorationProvider({
      provideFileDecoration({ scheme, query }) {
        if (scheme !== MARK_SCHEME) return undefined;
        if (query === "never") return { badge: "U", tooltip: t("never pushed") };
        return query === "edited" ? { badge: "M", tooltip: t("edited since push") } : undefined;
      },
    }),
  );
}
