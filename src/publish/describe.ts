import { t } from "../base/messages.ts";
import type { Plan, PlannedFile } from "./plan.ts";

/** The plan as plain text, for the modal and the terminal alike. */
export function describePlan(plan: Plan): string {
  const { destination, check } = plan;
  const list = (heading: string, items: readonly string[]) =>
    items.length > 0 ? [heading, ...items.map((item) => `  ${item}`)] : [];
  const sections = [
    [
      t("Post: {0}", plan.title),
      t("Push to: {0}/{1} ({2})", destination.remote, destination.branch, destination.url),
      t("Commit message: {0}", plan.commitMessage),
      ...(plan.url === undefined ? [] : [t("Expected address: {0}", plan.url)]),
      t("Check: score {0}, warnings {1}, unverified {2}", check.score, check.warnings, check.unverified),
    ],
    list(t("Files:"), plan.files.map(describeFile)),
    list(
      t("Frontmatter:"),
      plan.frontmatter.map(({ key, from, to }) => `${key}: ${from ?? t("(none)")} → ${to}`),
    ),
    list(t("Notes:"), plan.notes),
  ];
  return sections
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.map(asOneLine).join("\n"))
    .join("\n\n");
}

function describeFile({ path, change, movedFrom, alsoUsedBy }: PlannedFile): string {
  const action = { added: t("add {0}", path), changed: t("change {0}", path), removed: t("remove {0}", path) }[change];
  return [
    action,
    ...(movedFrom === undefined ? [] : [t("(moved from {0})", movedFrom)]),
    ...(alsoUsedBy === undefined ? [] : [t("(also used by {0})", fewOf(alsoUsedBy))]),
  ].join(" ");
}

const MAX_NAMED = 3;

function fewOf(posts: readonly string[]): string {
  const named = posts.slice(0, MAX_NAMED).join(", ");
  return posts.length > MAX_NAMED ? t("{0} and {1} more", named, posts.length - MAX_NAMED) : named;
}

/** A title or a file name must not be able to fake a line of the plan, or steer the terminal. */
const asOneLine = (line: string) => line.replace(/[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu, " ");
