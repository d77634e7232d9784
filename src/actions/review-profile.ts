import { applyEdits } from "../base/edits.ts";
import { BlogError, Refusal } from "../base/errors.ts";
import { sha256 } from "../base/hash.ts";
import { t } from "../base/messages.ts";
import { addItem, isAsMeasured, literalOf, removeItem, removeRule, setRule } from "../profile/edit-rules.ts";
import { addStatement, removeLines, setWritten } from "../profile/edit-statements.ts";
import { changeProfile } from "../profile/files.ts";
import { decisions, interview, type Question } from "../profile/questions.ts";
import { rulesIn } from "../profile/rules.ts";
import {
  formatStatement,
  oneLine,
  readBody,
  scopeName,
  type PlacedStatement,
  type Statement,
} from "../profile/statements.ts";
import { savedProfile } from "../profile/voice.ts";
import type { Site } from "../site/site.ts";

const RULES = ["speechLevel", "length", "codeLineLength", "styleTags", "ticketPrefixes", "internalDomains"] as const;

export interface Item extends Statement {
  readonly kind: "statement" | "rule" | "term";
  /** For a rule or a private term: whether breaking it is an error. */
  readonly blocks?: boolean;
}

export interface Review {
  readonly items: readonly Item[];
  readonly questions: readonly (Question & { readonly isAnswered: boolean })[];
}

/** `set` rewords an item or answers a question. */
export type Decision =
  | { readonly action: "confirm" | "drop"; readonly id: string }
  | { readonly action: "set"; readonly id: string; readonly text: string };

export function reviewOf(site: Site): Review {
  const text = savedProfile(site);
  if (text === undefined) throw new Refusal(t("This blog has no profile here yet. Initialize it first."));
  const items = itemsOf(text);
  const answered = new Set(items.map(({ id }) => id));
  if (items.some(({ kind }) => kind === "term")) answered.add("privateTerms");
  if (items.some(({ id, section }) => section === "Publication" && id.startsWith("own-"))) answered.add("reminders");
  const hasLearned = items.some(({ kind, mark }) => kind === "statement" && mark !== "author-confirmed");
  const questions = [...(hasLearned ? [] : interview()), ...decisions()];
  return { items, questions: questions.map((question) => ({ ...question, isAnswered: answered.has(question.id) })) };
}

/** Its mark and its place, such as `inferred · Structure · Korean`. */
export function describeItem(item: Item): string {
  const place = {
    statement: [item.section, scopeName(item)],
    rule: [item.blocks ? t("a rule that blocks") : t("a rule that does not block")],
    term: [t("a private term")],
  }[item.kind];
  return [item.mark, ...place].filter(Boolean).join(" · ");
}

/** Makes all the decisions, or none. */
export async function decide(site: Site, made: readonly Decision[]): Promise<void> {
  // Without this, one answer would start an empty profile in place of the one that is on another machine.
  reviewOf(site);
  await changeProfile(site, (text) => made.reduce(applyDecision, text));
}

const termId = (term: string) => `term-${sha256(term).slice(0, 6)}`;

function itemsOf(text: string): Item[] {
  const rules = rulesIn(text);
  const ruleItems = RULES.filter((key) => rules[key] !== undefined && literalOf(rules[key]) !== "[]").map(
    (key): Item => {
      const blocks = rules.confirmed.includes(key);
      const mark = !blocks && isAsMeasured(text, key) ? "measured" : "author-confirmed";
      return { kind: "rule", id: key, section: undefined, mark, text: literalOf(rules[key]), blocks };
    },
  );
  const terms = rules.privateTerms.map((term): Item => {
    return { kind: "term", id: termId(term), section: undefined, mark: "author-confirmed", text: term, blocks: true };
  });
  const statements = readBody(text).statements.map(({ span: _span, isOwn: _isOwn, ...statement }): Item => {
    return { kind: "statement", ...statement };
  });
  return [...ruleItems, ...terms, ...statements];
}

function applyDecision(text: string, decision: Decision): string {
  const { action, id } = decision;
  const typed = decision.action === "set" ? oneLine(decision.text) : undefined;
  if (typed === "") throw new BlogError(t("The new text for `{0}` is empty. To remove it, drop it.", id));
  const rules = rulesIn(text);

  const rule = RULES.find((key) => key === id);
  if (rule && typed) return setRule(text, rule, typed);
  if (rule && rules[rule] !== undefined) {
    if (action === "drop") return removeRule(text, rule);
    return rules.confirmed.includes(rule) ? text : addItem(text, "confirmed", rule);
  }
  const term = rules.privateTerms.map(termId).indexOf(id);
  if (term >= 0) return action === "confirm" ? text : addTerms(removeItem(text, "privateTerms", term), typed ?? "");
  const statement = readBody(text).statements.find((known) => known.id === id);
  if (statement) return action === "drop" ? drop(text, statement) : confirm(text, statement, typed);
  const question = [...decisions(), ...interview()].find((known) => known.id === id);
  if (question && typed) return answer(text, question, typed);
  throw new BlogError(t("The profile has nothing with the id `{0}`. Review it to see the ids.", id));
}

function confirm(text: string, statement: PlacedStatement, reworded = statement.text): string {
  if (statement.mark === "author-confirmed" && reworded === statement.text) return text;
  const line = formatStatement({ ...statement, mark: "author-confirmed", text: reworded });
  return applyEdits(text, [{ ...statement.span, text: line }]);
}

function drop(text: string, { id, isOwn, span }: PlacedStatement): string {
  const without = applyEdits(text, [removeLines(text, span)]);
  return isOwn ? without : setWritten(without, new Set([...readBody(text).written.ids, id]));
}

function answer(text: string, { id, section, isList }: Question, typed: string): string {
  if (!section) return addTerms(text, typed);
  const known = readBody(text).statements.flatMap((statement) => (statement.section === section ? statement.text : []));
  return (isList ? newItems(typed, /[;；]/, known) : [typed]).reduce(
    (all, line) => addStatement(all, { id, section, mark: "author-confirmed", text: line, isOwn: isList }),
    text,
  );
}

const addTerms = (text: string, typed: string) =>
  newItems(typed, /[,，、]/, rulesIn(text).privateTerms).reduce(
    (all, term) => addItem(all, "privateTerms", JSON.stringify(term)),
    text,
  );

const newItems = (typed: string, separator: RegExp, known: readonly string[]) =>
  [...new Set(typed.split(separator).map((item) => item.trim()))].filter((item) => item && !known.includes(item));
