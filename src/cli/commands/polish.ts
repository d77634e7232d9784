import { proposePolish } from "../../actions/polish-post.ts";
import { describeUsage } from "../../agents/usage.ts";
import { t } from "../../base/messages.ts";
import type { Command } from "../context.ts";
import { editsOutput } from "../edits-output.ts";

export const polish: Command = async (context, [operand]) => {
  const { site, file } = await context.post(operand!);
  const entry = site.current(file);
  const proposal = await proposePolish(site, entry, { signal: context.signal });
  const { edits, model, usage, failures } = proposal;
  const written = Boolean(context.flags.write) && edits.length > 0;
  if (written) await context.host.applyEdits(file, entry.post.text, edits);

  const { json, lines } = editsOutput(context, entry.post, proposal);
  const note =
    model && usage
      ? `${model}: ${describeUsage(usage)}`
      : t("No model is chosen, so these are only the rules' safe fixes. Set AGENT_BLOG_MODEL to polish with a model.");
  const ending = written
    ? t("Edits written: {0}", edits.length)
    : edits.length > 0
      ? t("Nothing was written. Pass --write to apply these edits.")
      : t("Nothing to change.");
  return {
    ok: failures.length === 0,
    json: { ...json, written, model: model ?? null, usage: usage ?? null, note },
    text: () => [...lines, note, ending].join("\n"),
  };
};
