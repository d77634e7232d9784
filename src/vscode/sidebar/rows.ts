import path from "node:path";
import * as vscode from "vscode";
import { byStatusAndDate, marksOf, summarize, type PostSummary } from "../../actions/list-posts.ts";
import { t } from "../../base/messages.ts";
import { addTo } from "../../base/multimap.ts";
import type { Entry } from "../../site/entry.ts";
import type { Site } from "../../site/site.ts";
import { describeVerdict, iconOf } from "../verdict.ts";
import type { Assessment } from "./assessments.ts";

export const MARK_SCHEME = "agent-blog-post";

export interface SiteRow {
  readonly kind: "site";
  readonly site: Site;
}

export interface GroupRow {
  readonly kind: "group";
  readonly id: string;
  readonly label: string;
  readonly isExpanded: boolean;
  readonly posts: readonly PostRow[];
}

export interface PostRow {
  readonly kind: "post";
  readonly site: Site;
  readonly entry: Entry;
  readonly summary: PostSummary;
  /** What a command that is run on the row works on. */
  readonly uri: vscode.Uri;
}

export type Row = SiteRow | GroupRow | PostRow;

const LONG_GROUP = 30;

export function groupsOf(site: Site): GroupRow[] {
  const labels: Record<string, string> = {
    draft: t("Draft"),
    planned: t("Planned"),
    approved: t("Approved"),
    rejected: t("Rejected"),
    written: t("Written"),
    ready: t("Ready"),
    scheduled: t("Scheduled"),
    published: t("Published"),
  };
  const problems = { broken: t("Broken frontmatter"), unreadable: t("Unreadable"), absent: t("No frontmatter") };
  const rank = ({ frontmatter }: PostSummary) => ({ broken: 0, unreadable: 1, parsed: 2, absent: 3 })[frontmatter];
  const rows = site.posts
    .map((entry): PostRow => ({
      kind: "post",
      site,
      entry,
      summary: summarize(site, entry),
      uri: vscode.Uri.file(entry.post.file),
    }))
    .sort((a, b) => rank(a.summary) - rank(b.summary) || byStatusAndDate(a.summary, b.summary));

  const groups = new Map<string, PostRow[]>();
  for (const row of rows) {
    const { frontmatter, status } = row.summary;
    const label =
      frontmatter !== "parsed" ? problems[frontmatter] : Object.hasOwn(labels, status) ? labels[status]! : status;
    addTo(groups, label, row);
  }
  const needsPush = (row: PostRow) => Number(row.summary.push === "edited");
  return [...groups].map(([label, posts]) => ({
    kind: "group",
    id: `${site.root}:${label}`,
    label,
    isExpanded: posts.length <= LONG_GROUP || (groups.size === 1 && posts.length <= 10 * LONG_GROUP),
    posts: posts.sort((a, b) => needsPush(b) - needsPush(a)),
  }));
}

export function siteItem({ site }: SiteRow): vscode.TreeItem {
  const item = new vscode.TreeItem(path.basename(site.root), vscode.TreeItemCollapsibleState.Expanded);
  return Object.assign(item, {
    id: site.root,
    description: site.engine.name,
    tooltip: site.root,
    iconPath: new vscode.ThemeIcon("book"),
  });
}

export function groupItem({ id, label, isExpanded, posts }: GroupRow): vscode.TreeItem {
  const { Expanded, Collapsed } = vscode.TreeItemCollapsibleState;
  const edited = posts.filter(({ summary }) => summary.push === "edited").length;
  const description = edited > 0 ? t("{0}, {1} edited", posts.length, edited) : String(posts.length);
  return Object.assign(new vscode.TreeItem(label, isExpanded ? Expanded : Collapsed), { id, description });
}

export function postItem({ site, entry, summary, uri }: PostRow, assessment: Assessment | undefined): vscode.TreeItem {
  const counts = assessment?.counts;
  const length =
    counts &&
    (counts.isCjk
      ? t("{0} chars", counts.characters.toLocaleString("en"))
      : counts.words === 1
        ? t("1 word")
        : t("{0} words", counts.words.toLocaleString("en")));
  const facts = [summary.date, length, ...marksOf(summary)].filter(Boolean).join(" · ");
  const verdict = assessment ? describeVerdict(assessment) : t("Not checked yet");
  const title = summary.title.replace(/\s+/g, " ");
  return {
    id: `${site.root}:${entry.path}`,
    label: title,
    description: facts,
    tooltip: [title, entry.path, facts, verdict].join("\n"),
    accessibilityInformation: { label: `${title}, ${facts}, ${verdict}` },
    iconPath: assessment ? iconOf(assessment) : new vscode.ThemeIcon("circle-large-outline"),
    resourceUri: uri.with({ scheme: MARK_SCHEME, query: summary.push ?? "" }),
    contextValue: summary.frontmatter === "parsed" ? "post" : "problem",
    command: { title: t("Open"), command: "vscode.open", arguments: [uri] },
  };
}
