import type { Group } from "../align.ts";
import type { Statement } from "../statements.ts";
import { respellEnglish } from "./english.ts";
import { respellJapanese, standardJapanese } from "./japanese.ts";
import { attachParticles, joinKorean, respaceKorean, respellKorean, standardKorean } from "./korean.ts";
import { plainRegister } from "./register.ts";
import { adoptSpacing } from "./spacing.ts";

/** Given one side's whole text and the other's, returns what rewrites a statement of the first. */
type Step = (own: string, other: string) => (text: string) => string;

/** Carries the edit's corrections of spelling and spacing over to the old text, so that what is left is wording. */
export function reconcileSpelling(group: Group): Group {
  const standard: Step = () => (text) => standardJapanese(standardKorean(text));
  let { before, after } = group;
  for (const step of [undouble, adoptSpacing, joinKorean]) before = rewrite(before, after, step);
  for (const step of [standard, respaceKorean, () => attachParticles])
    [before, after] = [rewrite(before, after, step), rewrite(after, before, step)];
  for (const step of [respellEnglish, respellKorean, respellJapanese]) before = rewrite(before, after, step);
  const plain: Step = () => plainRegister;
  return { before: rewrite(before, after, plain), after: rewrite(after, before, plain) };
}

const DOUBLED = /(?<![\p{L}\p{N}'])([\p{L}']{1,20}(?: [\p{L}']{1,20})?) \1(?![\p{L}\p{N}])|([ぁ-ヿ一-鿿]{2,8})\2/giu;

const undouble: Step = (_, other) => (text) =>
  text.replace(DOUBLED, (twice, word?: string, run?: string) => (other.includes(twice) ? twice : (word ?? run)!));

function rewrite(own: readonly Statement[], other: readonly Statement[], step: Step): Statement[] {
  const textOf = (side: readonly Statement[]) => side.map(({ text }) => text).join("\n");
  const rewritten = step(textOf(own), textOf(other));
  return own.map((statement) => ({ ...statement, text: rewritten(statement.text) }));
}
