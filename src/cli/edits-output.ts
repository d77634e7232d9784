import type { Proposal } from "../actions/polish-post.ts";
import { t } from "../base/messages.ts";
import type { Post } from "../post/post.ts";
import { placeOf, type Context } from "./context.ts";

/** What `polish` and `revise` print of a proposal: `json`, and the same as `lines`. */
export function editsOutput(context: Context, post: Post, { failures, ...proposal }: Proposal) {
  const edits = proposal.edits.map((edit) => ({
    ...placeOf(post, edit),
    before: edit.before,
    after: edit.text,
    reason: edit.reason,
    warnings: edit.warnings,
  }));
  const refused = proposal.refused.map(({ span, ...edit }) => ({ ...(span && placeOf(post, span)), ...edit }));
  const entry = (lead: string, { before, after }: { before: string; after: string }, notes: readonly string[]) =>
    [`${lead}  ${JSON.stringify(before)} → ${JSON.stringify(after)}`, ...notes].join("\n  ");
  const lines = [
    ...edits.map(({ line, column, reason, warnings = [], ...edit }) =>
      entry(`${context.relative(post.file)}:${line}:${column}`, edit, [
        reason,
        ...warnings.map((warning) => t("Warning: {0}", warning)),
      ]),
    ),
    ...refused.map((edit) => entry(t("Refused"), edit, edit.why)),
    ...failures.map(({ section, message }) => t("Left as it is: {0}. {1}", section, message)),
  ];
  return { json: { edits, refused, failures }, lines };
}
