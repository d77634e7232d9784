import { z } from "zod";
import { BlogError } from "../base/errors.ts";
import type { Work } from "../base/host.ts";
import { t } from "../base/messages.ts";
import { borrowsFrom } from "../profile/borrowing.ts";
import { SAMPLE_SIZE } from "../profile/inventory.ts";
import type { Measure } from "../profile/measure.ts";
import { privateTermsOf } from "../profile/rules.ts";
import { pickSample } from "../profile/sample.ts";
import { idFor, oneLine, scopeName, type Section, type Statement } from "../profile/statements.ts";
import type { Voice } from "../profile/voice-groups.ts";
import { rawProseOf } from "../site/search/raw-prose.ts";
import type { Site } from "../site/site.ts";
import { titleOf } from "../site/source.ts";
import { excerptOf, visiblePart } from "./analyst-excerpt.ts";
import type { Models } from "./ask.ts";
import type { Fallback } from "./fallback.ts";
import { promptFor } from "./prompt.ts";

const TOPICS = ["audience", "tone", "density", "rhythm", "examples", "opening", "closing", "titles"] as const;
const SECTIONS: Partial<Record<string, Section>> = { audience: "Audience", tone: "Voice", density: "Voice" };
const answer = z.object({ statements: z.array(z.object({ topic: z.enum(TOPICS), text: z.string() })) });

const MIN_POSTS = 2;
const SMALL_SAMPLE = 4;
const MAX_AUTHORS = 5;
const MAX_STATEMENT = 400;
/** Characters for one request. A character of Korean or Japanese takes more tokens. */
const BUDGET = { en: 15_000, other: 7_200 };

export interface Analysis {
  readonly statements: Statement[];
  /** How many statements borrowed a phrase from the posts. */
  rejected: number;
  readonly models: string[];
  readonly fallbacks: Fallback[];
  /** For each voice that could not be read, why. */
  readonly failures: string[];
}

/** Reads a sample of each voice for its tendencies. One that fails does not stop the others. */
export async function analyse(
  site: Site,
  models: Models,
  measures: readonly Measure[],
  voices: readonly Voice[],
  { signal, progress }: Work,
): Promise<Analysis> {
  const shared = sampleOf(measures, SAMPLE_SIZE);
  const readings = [
    ...voices.filter(({ author }) => !author),
    ...voices.filter(({ author }) => author).slice(0, MAX_AUTHORS),
  ]
    .map((voice) => {
      const own = shared.filter((measure) => voice.measures.includes(measure));
      return { voice, sample: own.length >= SMALL_SAMPLE ? own : sampleOf(voice.measures, SMALL_SAMPLE) };
    })
    .filter(({ sample }) => sample.length >= MIN_POSTS);
  const read = [...new Set(readings.flatMap(({ sample }) => sample))];
  const borrows = borrowsFrom(read.flatMap(({ entry }) => [titleOf(entry), rawProseOf(entry.post)]));

  const analysis: Analysis = { statements: [], rejected: 0, models: [], fallbacks: [], failures: [] };
  for (const { voice, sample } of readings) {
    const name = scopeName(voice) || t("all posts");
    progress?.(t("Reading a sample of posts: {0}", name));
    try {
      const { value, model, fallbacks } = await ask(site, models, voice, sample);
      const offered = usable(value);
      const kept = offered.filter(({ text }) => !borrows(text));
      analysis.rejected += offered.length - kept.length;
      analysis.statements.push(...statementsOf(kept, voice));
      analysis.fallbacks.push(...fallbacks);
      if (!analysis.models.includes(model)) analysis.models.push(model);
    } catch (error) {
      signal?.throwIfAborted();
      if (!(error instanceof BlogError)) throw error;
      analysis.failures.push(t("Nothing was inferred for “{0}”. {1}", name, error.message));
    }
  }
  return analysis;
}

function sampleOf(measures: readonly Measure[], size: number): Measure[] {
  const { recent, varied } = pickSample(measures, size);
  return [...recent, ...varied];
}

async function ask(site: Site, models: Models, { language }: Voice, sample: readonly Measure[]) {
  const terms = privateTermsOf(site);
  const budget = BUDGET[language === "en" ? "en" : "other"] / sample.length;
  const excerpts = sample.map(({ entry }) => excerptOf(visiblePart(entry.post, terms), budget));
  const input = excerpts.map((excerpt, index) => `=== Post ${index + 1} ===\n${excerpt}`).join("\n\n");
  const instructions = await promptFor(site, "analyst", { language, values: { count: String(sample.length) } });
  const accept = (value: z.infer<typeof answer>) =>
    usable(value).length > 0 ? undefined : t("It described no tendency.");
  return models.ask("standard", { instructions, input, answer }, { accept });
}

/** A statement goes into every later prompt, so it is short and holds no address, markup or marker. */
const usable = ({ statements }: z.infer<typeof answer>) =>
  statements
    .map(({ topic, text }) => ({ topic, text: oneLine(text) }))
    .filter(({ text }) => text.length <= MAX_STATEMENT && /\p{L}.*\p{L}/u.test(text) && !/:\/\/|\]\(|<\S|⟦/.test(text));

function statementsOf(kept: readonly { topic: string; text: string }[], { language, author }: Voice): Statement[] {
  return TOPICS.flatMap((topic) => {
    const text = kept.find((statement) => statement.topic === topic)?.text;
    const section = author ? "Voice" : (SECTIONS[topic] ?? "Structure");
    return text
      ? { id: idFor(topic, { language, author }), section, language, author, mark: "inferred" as const, text }
      : [];
  });
}
