import type { Group } from "../align.ts";
import type { Statement } from "../statements.ts";
import { respellEnglish } from "./english.ts";
import { respellJapanese, standardJapanese } from "./japanese.ts";
import { respaceKorean, respellKorean, standardKorean } from "./korean.ts";

/** Given one side's whole text and the other's, returns what rewrites a statement of the first. */
type Step = (own: string, other: string) => (text: string) => string;

/** Carries the edit's corrections of spelling and spacing over to the old text, so that what is left is wording. */
export function reconcileSpelling(group: Group): Group {
  const standard: Step = () => (text) => standardJapanese(standardKorean(text));
  let { before, after } = group;
  for (const step of [standard, respaceKorean])
    [before, after] = [rewrite(before, after, step), rewrite(after, before, step)];
  for (const step of [respellEnglish, respellKorean, respellJapanese]) before = rewrite(before, after, step);
  return { before, after };
}

function rewrite(own: readonly Statement[], other: readonly Statement[], step: Step): Statement[] {
  const textOf = (side: readonly Statement[]) => side.map(({ text }) => text).join("\n");
  const rewritten = step(textOf(own), textOf(other));
  return own.map((statement) => ({ ...statement, text: rewritten(statement.text) }));
}
