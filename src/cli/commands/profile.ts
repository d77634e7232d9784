import { decide, describeItem, reviewOf, type Decision } from "../../actions/review-profile.ts";
import { BlogError } from "../../base/errors.ts";
import { t } from "../../base/messages.ts";
import type { Question } from "../../profile/questions.ts";
import type { Command } from "../context.ts";

export const profile: Command = async (context) => {
  const site = await context.blog();
  const { confirm, drop = [], set = [] } = context.flags;
  const idsIn = (typed: string) => typed.split(",").map((id) => id.trim());
  const decisions: Decision[] = [
    ...set.map(settingOf),
    ...drop.flatMap(idsIn).map((id) => ({ action: "drop" as const, id })),
  ];
  const inferences = () =>
    reviewOf(site).items.flatMap(({ id, mark }) =>
      mark === "inferred" && !decisions.some((made) => made.id === id) ? id : [],
    );
  const confirmed = confirm === undefined ? [] : confirm === "all" ? inferences() : idsIn(confirm);
  decisions.push(...confirmed.map((id) => ({ action: "confirm" as const, id })));
  if (decisions.length > 0) await decide(site, decisions);

  const { items, questions } = reviewOf(site);
  const text = () =>
    [
      ...items.map((item) => `${item.id}  (${describeItem(item)})\n  ${item.text}`),
      ...describeQuestions(questions.filter(({ isAnswered }) => !isAnswered)),
      ...(decisions.length > 0 ? ["", t("Decisions saved: {0}", decisions.length)] : []),
    ].join("\n");
  return { ok: true, json: { items, questions }, text };
};

function settingOf(typed: string): Decision {
  const at = typed.indexOf("=");
  if (at < 1) throw new BlogError(t("--set takes ID=TEXT, such as --set privateTerms=Heron."));
  return { action: "set", id: typed.slice(0, at).trim(), text: typed.slice(at + 1) };
}

export function describeQuestions(questions: readonly Question[]): string[] {
  if (questions.length === 0) return [];
  return [
    "",
    t("Only you can decide these. Answer with `agent-blog profile --set ID=TEXT`."),
    ...questions.map(({ id, prompt, example }) => `${id}  ${prompt}\n  ${example}`),
  ];
}
