import { confirmRevision, holdRevision, proposeRevision } from "../../actions/revise-post.ts";
import { describeUsage } from "../../agents/usage.ts";
import { t } from "../../base/messages.ts";
import type { Command } from "../context.ts";
import { editsOutput } from "../edits-output.ts";

export const revise: Command = async (context, [operand, instruction]) => {
  const { flags, host, signal } = context;
  const { site, file } = await context.post(operand!);
  const entry = site.current(file);
  const { post } = entry;
  if (flags.confirm !== undefined) {
    const applied = await confirmRevision(host, post, flags.confirm);
    return { ok: true, json: { written: true, applied }, text: () => t("Edits written: {0}", applied) };
  }

  const proposal = await proposeRevision(site, entry, instruction!, { signal });
  const { edits, failures, model, usage } = proposal;
  const applied = edits.filter(({ warnings }) => flags.write && !warnings?.length);
  const held = edits.filter((edit) => !applied.includes(edit));
  if (applied.length > 0) await host.applyEdits(file, post.text, applied);
  const id = held.length > 0 ? await holdRevision(host, post, held, applied) : null;

  const { json, lines } = editsOutput(context, post, proposal);
  const ending = [
    edits.length === 0 && t("Nothing to change."),
    applied.length > 0 && t("Edits written: {0}", applied.length),
    id &&
      (flags.write
        ? t("Edits with a warning are not written unseen: {0} held back.", held.length)
        : t("Nothing was written.")),
    id && t("To apply what is shown here, run the same command with --confirm {0}.", id),
  ].flatMap((line) => line || []);
  return {
    ok: failures.length === 0 && !(flags.write && id),
    json: { ...json, written: applied.length > 0, applied: applied.length, id, model, usage },
    text: () => [...lines, `${model}: ${describeUsage(usage)}`, ...ending].join("\n"),
  };
};
