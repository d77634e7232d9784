import { createDraft, type CreatedDraft } from "../../actions/new-draft.ts";
import { t } from "../../base/messages.ts";
import type { Command, Context } from "../context.ts";

export const newDraft: Command = async (context, [title]) => {
  const { slug, category, lang: language } = context.flags;
  const { json, lines } = describeDraft(
    context,
    await createDraft(await context.blog(), { title: title!, slug, category, language }),
  );
  return { ok: true, json, text: () => lines.join("\n") };
};

export function describeDraft(context: Context, draft: CreatedDraft) {
  const [file, destination] = [context.relative(draft.file), context.relative(draft.destination)];
  const move = file === destination ? [] : [t("Publish will move it to {0}.", destination)];
  return { json: { file, destination, notes: draft.notes }, lines: [file, ...move, ...draft.notes] };
}
