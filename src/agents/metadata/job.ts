import type { ZodType } from "zod";
import { t } from "../../base/messages.ts";
import { NoAnswer, type Models, type Tier } from "../ask.ts";
import { describeFallback } from "../fallback.ts";
import { promptForPost } from "../prompt.ts";
import { shorten, type Draft } from "./draft.ts";
import type { Idea, Vetted } from "./types.ts";

/** One question for a model, with the code that checks its answer and the code that stands in for it. */
export interface Job<T> {
  /** The name of its prompt. */
  readonly role: string;
  readonly tier: Tier;
  readonly name: string;
  /** Absent if there is nothing to ask. */
  readonly input: string | undefined;
  readonly answer: ZodType<T>;
  /** Whether an answer with nothing in it makes sense. */
  readonly mayBeEmpty?: boolean;
  vet(answer: T): Vetted;
  /** Adds what plain code finds to what the model found, which may be nothing. */
  complete(ideas: readonly Idea[]): Idea[];
}

/** Who answered a job, and why not the model before. */
export interface Answered {
  readonly job: string;
  readonly name: string;
  /** Absent where plain code answered. */
  readonly model?: string;
  readonly fallbacks: readonly string[];
}

export async function runJob<T>(draft: Draft, job: Job<T>, models?: Models): Promise<Vetted & { answered?: Answered }> {
  const { role, name, input } = job;
  if (!models || input === undefined) return { ideas: job.complete([]), refused: [] };
  const instructions = await promptForPost(draft.site, role, draft.entry);
  const accept = (value: T) => {
    const { ideas, refused } = job.vet(value);
    const [first] = refused;
    if (ideas.length > 0 || (!first && job.mayBeEmpty)) return undefined;
    return first ? `“${quotable(draft, first.text)}”: ${first.why}` : t("It proposed nothing.");
  };
  try {
    const { value, model, fallbacks } = await models.ask(
      job.tier,
      { instructions, input, answer: job.answer },
      { accept },
    );
    const { ideas, refused } = job.vet(value);
    return {
      ideas: job.complete(ideas.map((idea) => ({ ...idea, by: model }))),
      refused: refused.map((item) => ({ ...item, text: quotable(draft, item.text) })),
      answered: { job: role, name, model, fallbacks: fallbacks.map(describeFallback) },
    };
  } catch (error) {
    if (!(error instanceof NoAnswer)) throw error;
    return {
      ideas: job.complete([]),
      refused: [],
      answered: { job: role, name, fallbacks: error.fallbacks.map(describeFallback) },
    };
  }
}

const quotable = (draft: Draft, text: string) =>
  draft.isPrivate(text) ? "…" : shorten(text.replace(/[\s\p{Cc}]+/gu, " "), 60);
