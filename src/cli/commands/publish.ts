import { createInterface } from "node:readline/promises";
import { setTimeout } from "node:timers/promises";
import { t } from "../../base/messages.ts";
import { describePlan } from "../../publish/describe.ts";
import type { Plan } from "../../publish/plan.ts";
import { confirmPublish, planPublish } from "../../publish/publish.ts";
import { checkedPost, describeChecked } from "../check-output.ts";
import type { Command, Outcome } from "../context.ts";
import { forTerminal } from "../terminal.ts";

export const publish: Command = async (context, [operand]) => {
  const { confirm, target, json } = context.flags;
  const { site, file } = await context.post(operand!);
  const options = { target, signal: context.signal };

  async function carryOut(id: string): Promise<Outcome> {
    const result = await confirmPublish(site, file, id, options);
    const published = { ...result, file: context.relative(result.file) };
    const text = () =>
      [
        t("Pushed {0} as commit {1}.", published.file, result.commit.slice(0, 7)),
        ...(result.url ? [result.url] : []),
        ...result.notes,
      ].join("\n");
    return { ok: true, json: { plan: { id }, published }, text };
  }
  if (confirm !== undefined) return carryOut(confirm);

  const outcome = await planPublish(site, file, options);
  if (outcome.state === "up-to-date")
    return { ok: true, json: { plan: null, message: outcome.message }, text: () => outcome.message };
  if (outcome.state === "blocked") {
    const post = checkedPost(context, outcome.entry.post, outcome.check);
    return {
      ok: false,
      json: { plan: null, posts: [post] },
      text: () => `${describeChecked(post)}\n${t("Nothing was published.")}`,
    };
  }

  const { plan } = outcome;
  if (json || !process.stdin.isTTY || !process.stdout.isTTY) {
    return {
      ok: false,
      json: { plan },
      text: () =>
        `${describePlan(plan)}\n\n${t("Nothing was published. To confirm this plan, run the same command with --confirm {0}", plan.id)}`,
    };
  }
  return (await asksToPublish(plan))
    ? carryOut(plan.id)
    : { ok: false, json: { plan }, text: () => t("Nothing was published.") };
};

async function asksToPublish(plan: Plan): Promise<boolean> {
  const terminal = createInterface({ input: process.stdin, output: process.stdout });
  // Ctrl+C and Ctrl+D close the prompt, and mean no.
  const closed = new Promise<string>((resolve) => terminal.on("close", () => resolve("")));
  // Whatever was typed before the plan could be read is no answer to it.
  await setTimeout(150);
  terminal.write(null, { ctrl: true, name: "u" });
  process.stdout.write(`${forTerminal(describePlan(plan))}\n\n`);
  const answer = await Promise.race([terminal.question(`${t("Publish?")} [y/N] `).catch(() => ""), closed]);
  terminal.close();
  return /^y(?:es)?$/i.test(answer.trim());
}
