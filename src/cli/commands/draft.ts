import { draftFromNotes } from "../../actions/draft-from-notes.ts";
import { describeUsage } from "../../agents/usage.ts";
import { BlogError } from "../../base/errors.ts";
import { t } from "../../base/messages.ts";
import type { Command } from "../context.ts";
import { forTerminal } from "../terminal.ts";
import { describeDraft } from "./new.ts";

export const draft: Command = async (context, operands) => {
  const { topic, category, lang: language } = context.flags;
  if (operands.length === 0 && topic === undefined)
    throw new BlogError(t("Name the files with your notes, or pass --topic."));
  const files = operands.map((operand) => context.file(operand));

  let shown = "";
  const show = (body: string) => {
    // A text that does not go on from the last one is another model's.
    process.stderr.write(forTerminal(body.startsWith(shown) ? body.slice(shown.length) : `\n\n${body}`));
    shown = body;
  };
  const request = {
    files,
    topic,
    category,
    language,
    signal: context.signal,
    onText: process.stderr.isTTY ? show : undefined,
  };
  const result = await draftFromNotes(await context.blog(), request).finally(
    () => shown && process.stderr.write("\n\n"),
  );
  if (!result)
    throw new BlogError(t("No model is chosen. Set AGENT_BLOG_MODEL, or start an empty draft with `agent-blog new`."));

  const { unfounded, todos, model, fallbacks, usage } = result;
  const { json, lines } = describeDraft(context, result);
  const marks = todos > 0 ? [t("TODOs to settle before it can be published: {0}", todos)] : [];
  return {
    ok: true,
    json: { ...json, unfounded, todos, model, fallbacks, usage },
    text: () => [...lines, ...marks, `${model}: ${describeUsage(usage)}`].join("\n"),
  };
};
