import { proposePolish } from "../../actions/polish-post.ts";
import { describeUsage } from "../../agents/usage.ts";
import { t } from "../../base/messages.ts";
import { placeOf, type Command } from "../context.ts";

export const polish: Command = async (context, [operand]) => {
  const { site, file } = await context.post(operand!);
  const entry = site.current(file);
  const { post } = entry;
  const { model, usage, failures, ...proposal } = await proposePolish(site, entry, { signal: context.signal });
  const written = Boolean(context.flags.write) && proposal.edits.length > 0;
  if (written) await context.host.applyEdits(file, post.text, proposal.edits);

  const edits = proposal.edits.map((edit) => ({
    ...placeOf(post, edit),
    before: edit.before,
    after: edit.text,
    reason: edit.reason,
  }));
  const refused = proposal.refused.map(({ span, ...edit }) => ({ ...(span && placeOf(post, span)), ...edit }));
  const note =
    model && usage
      ? `${model}: ${describeUsage(usage)}`
      : t("No model is chosen, so these are only the rules' safe fixes. Set AGENT_BLOG_MODEL to polish with a model.");
  const change = ({ before, after }: { before: string; after: string }) =>
    `${JSON.stringify(before)} → ${JSON.stringify(after)}`;
  const text = () =>
    [
      ...edits.map(
        (edit) => `${context.relative(file)}:${edit.line}:${edit.column}  ${change(edit)}\n  ${edit.reason}`,
      ),
      ...refused.map((edit) => `${t("Refused")}  ${change(edit)}\n  ${edit.why.join("\n  ")}`),
      ...failures.map(({ section, message }) => t("Not polished: {0}. {1}", section, message)),
      note,
      written
        ? t("Edits written: {0}", edits.length)
        : edits.length > 0
          ? t("Nothing was written. Pass --write to apply these edits.")
          : t("Nothing to change."),
    ].join("\n");
  return {
    ok: failures.length === 0,
    json: { edits, refused, failures, written, model: model ?? null, usage: usage ?? null, note },
    text,
  };
};
