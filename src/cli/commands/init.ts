import path from "node:path";
import { createInterface } from "node:readline/promises";
import { describeInitialized, initializeBlog } from "../../actions/initialize.ts";
import { decide, reviewOf } from "../../actions/review-profile.ts";
import { t } from "../../base/messages.ts";
import { INVENTORY_FILE } from "../../profile/inventory.ts";
import type { Question } from "../../profile/questions.ts";
import { PROFILE_FILE } from "../../profile/rules.ts";
import type { Site } from "../../site/site.ts";
import type { Command } from "../context.ts";
import { describeQuestions } from "./profile.ts";

export const init: Command = async (context) => {
  const { json, "no-model": withoutModel } = context.flags;
  const site = await context.blog();
  const result = await initializeBlog(site, { signal: context.signal, withoutModel });
  const isEmpty = result.posts.published === 0;
  const unanswered = () => reviewOf(site).questions.filter(({ isAnswered }) => !isAnswered);
  if (isEmpty && !json && process.stdin.isTTY && process.stdout.isTTY) await interview(site, unanswered());

  const [profile, inventory] = [PROFILE_FILE, INVENTORY_FILE].map((name) =>
    context.relative(path.join(site.home, name)),
  );
  const { summary, warnings } = describeInitialized(result);
  const questions = unanswered();
  const lacksModel = !withoutModel && !isEmpty && !result.usage && result.failures.length === 0;
  const text = () =>
    [
      ...summary,
      ...warnings,
      ...(lacksModel
        ? [t("No model is chosen, so nothing was inferred. Set AGENT_BLOG_MODEL to add tendencies.")]
        : []),
      t("Read and edit {0}, or review it with `agent-blog profile`.", profile!),
      ...(isEmpty ? describeQuestions(questions) : []),
    ].join("\n");
  return {
    ok: result.failures.length === 0,
    json: { profile, inventory, ...result, usage: result.usage ?? null, warnings, questions },
    text,
  };
};

async function interview(site: Site, questions: readonly Question[]): Promise<void> {
  const terminal = createInterface({ input: process.stdin, output: process.stdout });
  // Ctrl+C and Ctrl+D close the prompt. What was answered until then is saved.
  const closed = new Promise<undefined>((resolve) => terminal.on("close", () => resolve(undefined)));
  try {
    for (const { id, prompt, example, choices = [], section } of questions) {
      const hints = choices.length > 0 ? choices.map(({ label }, index) => `${index + 1}. ${label}`) : [example];
      const asked = [prompt, ...hints.map((hint) => `  ${hint}`), t("Answer, or press Enter to skip: ")].join("\n");
      const typed = (await Promise.race([terminal.question(asked).catch(() => undefined), closed]))?.trim();
      if (typed === undefined) return;
      const chosen = choices.find(({ label }, index) => typed === label || typed === String(index + 1))?.answer;
      const text = chosen ?? (section || choices.length === 0 ? typed : "");
      if (text) await decide(site, [{ action: "set", id, text }]);
    }
  } finally {
    terminal.close();
  }
}
