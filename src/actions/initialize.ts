import type { Analysis } from "../agents/analyst.ts";
import type { ModelsOptions } from "../agents/ask.ts";
import { describeFallback } from "../agents/fallback.ts";
import { describeUsage, type Usage } from "../agents/usage.ts";
import { BlogError } from "../base/errors.ts";
import { t } from "../base/messages.ts";
import { mergeRules } from "../profile/edit-rules.ts";
import { mergeStatements } from "../profile/edit-statements.ts";
import { changeProfile, writeInventory } from "../profile/files.ts";
import { inventoryOf, type Inventory } from "../profile/inventory.ts";
import { surveyPosts, type Measure } from "../profile/measure.ts";
import { measuredRules, measuredStatements } from "../profile/measured.ts";
import { readBody, type Mark } from "../profile/statements.ts";
import { voicesOf, type Voice } from "../profile/voice-groups.ts";
import { savedProfile } from "../profile/voice.ts";
import type { Site } from "../site/site.ts";

export interface InitializeOptions extends ModelsOptions {
  readonly withoutModel?: boolean;
}

export interface Initialized extends Omit<Analysis, "statements"> {
  readonly posts: Inventory["counts"];
  /** How many statements the profile now has. */
  readonly statements: Record<Mark, number>;
  /** Absent if no model is chosen or wanted. */
  readonly usage?: Usage;
  /** The config knew of a profile, which is on another machine. */
  readonly isSecondProfile: boolean;
}

/** Writes the inventory and the profile. The measured part is saved first, so that no failure of a model loses it. */
export async function initializeBlog(site: Site, options: InitializeOptions = {}): Promise<Initialized> {
  const isSecondProfile = site.config.profile === true && savedProfile(site) === undefined;
  const survey = await surveyPosts(site, options);
  const { measures } = survey;
  const voices = voicesOf(measures);
  const inventory = inventoryOf(site, survey);
  let text = await changeProfile(site, (old) =>
    mergeStatements(mergeRules(old, measuredRules(measures)), "measured", measuredStatements(site, measures, voices)),
  );
  await writeInventory(site, inventory);

  const { statements: inferred, ...analysis } = await infer(site, measures, voices, options);
  if (inferred.length > 0) text = await changeProfile(site, (old) => mergeStatements(old, "inferred", inferred));
  const statements = { measured: 0, inferred: 0, "author-confirmed": 0 };
  for (const { mark } of readBody(text).statements) statements[mark]++;
  return { posts: inventory.counts, statements, ...analysis, isSecondProfile };
}

async function infer(
  site: Site,
  measures: readonly Measure[],
  voices: readonly Voice[],
  options: InitializeOptions,
): Promise<Analysis & { usage?: Usage }> {
  const nothing = { statements: [], rejected: 0, models: [], fallbacks: [], failures: [] };
  if (options.withoutModel || measures.length === 0) return nothing;
  try {
    const models = await (await import("../agents/ask.ts")).openModels(site, options);
    if (!models) return nothing;
    const { analyse } = await import("../agents/analyst.ts");
    return { ...(await analyse(site, models, measures, voices, options)), usage: models.usage };
  } catch (error) {
    options.signal?.throwIfAborted();
    if (!(error instanceof BlogError)) throw error;
    return { ...nothing, failures: [t("Nothing was inferred. {0}", error.message)] };
  }
}

/** The result in sentences, with what went wrong apart. */
export function describeInitialized(result: Initialized): { summary: string[]; warnings: string[] } {
  const { posts, statements, usage, models, rejected } = result;
  const summary = [
    posts.published > 0
      ? t("Published posts measured: {0}.", posts.published)
      : t("This blog has no published post to learn from yet."),
    posts.unreadable > 0 && t("Files left out, since their frontmatter or text cannot be read: {0}.", posts.unreadable),
    posts.published > 0 &&
      t(
        "Statements: {0} measured, {1} inferred, {2} yours.",
        statements.measured,
        statements.inferred,
        statements["author-confirmed"],
      ),
    usage && models.length > 0 && t("The sample was read by {0}: {1}.", models.join(", "), describeUsage(usage)),
    usage?.requests === 0 && result.failures.length === 0 && t("There are too few posts to infer a tendency."),
    rejected > 0 && t("Statements rejected for borrowing a phrase from your posts: {0}.", rejected),
  ];
  const warnings = [
    ...result.fallbacks.map(describeFallback),
    ...result.failures,
    result.isSecondProfile &&
      t(
        "The config says that this blog already has a profile elsewhere. This new one lacks its private terms and rules: copy that file here, or enter them again.",
      ),
  ];
  return {
    summary: summary.filter((line) => typeof line === "string"),
    warnings: warnings.filter((line) => typeof line === "string"),
  };
}
