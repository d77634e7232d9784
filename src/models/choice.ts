import { isDeepStrictEqual } from "node:util";
import { z } from "zod";
import { BlogError } from "../base/errors.ts";
import type { Environment, Host } from "../base/host.ts";
import { t } from "../base/messages.ts";
import { readSetting, writeSettings } from "../base/user-settings.ts";
import { isLoopback } from "../base/http.ts";
import { ANTHROPIC_ORIGIN, parseBaseUrl } from "./address.ts";

export { parseBaseUrl } from "./address.ts";
export { ANTHROPIC_MODELS, type AnthropicModel } from "./anthropic-models.ts";

const choiceSchema = z.object({
  provider: z.enum(["anthropic", "openai-compatible", "editor"]),
  id: z.string().min(1),
  baseUrl: z.string().optional(),
});

export type ModelChoice = z.infer<typeof choiceSchema>;

export const TIERS = ["writer", "standard", "worker"] as const;
export type Tier = (typeof TIERS)[number];
export type TierChoices = Partial<Record<Tier, ModelChoice>>;

/** What `anthropic` without an id stands for. */
export const ANTHROPIC_DEFAULT = {
  writer: { provider: "anthropic", id: "claude-opus-5-6" },
  standard: { provider: "anthropic", id: "claude-sonnet-5-6" },
} as const satisfies TierChoices;

const SETTINGS = { writer: "writerModel", standard: "model", worker: "workerModel" } as const;

/** A key or an address alone chooses nothing. `AGENT_BLOG_MODEL` sets aside all that was saved, for every tier. */
export function chosenModels({ env }: Host): TierChoices {
  const named = environmentChoices(env);
  return named.standard ? named : { ...savedChoices(env), ...named };
}

export const hasModel = (host: Host): boolean => Object.keys(chosenModels(host)).length > 0;

/** The models to ask for a job, in order: the tier's own, then the standard one or whichever stands in for it. */
export function modelsFor(tier: Tier, choices: TierChoices): { tier: Tier; choice: ModelChoice }[] {
  const main = (["standard", "writer", "worker"] as const).find((candidate) => choices[candidate]) ?? tier;
  const order = isDeepStrictEqual(choices[tier], choices[main]) ? [tier] : [tier, main];
  return order.flatMap((name) => (choices[name] ? [{ tier: name, choice: choices[name] }] : []));
}

export function savedChoices(env: Environment): TierChoices {
  return byTier((tier) => readSetting(env, SETTINGS[tier], choiceSchema));
}

/** Replaces the choice of every tier. `{}` goes back to having no model. */
export async function saveModelChoices({ env }: Host, choices: TierChoices): Promise<void> {
  for (const choice of Object.values(choices)) if (choice && choice.provider !== "editor") baseUrlOf(choice);
  const settings = TIERS.map((tier) => [SETTINGS[tier], choices[tier] && choiceSchema.parse(choices[tier])] as const);
  await writeSettings(env, Object.fromEntries(settings));
}

export function environmentChoices(env: Environment): TierChoices {
  const named = byTier((tier) => environmentChoice(env, tier));
  if (!isAnthropicDefault(variable(env, "MODEL", "standard"))) return named;
  return { writer: { ...named.standard!, ...ANTHROPIC_DEFAULT.writer }, ...named };
}

function environmentChoice(env: Environment, tier: Tier): ModelChoice | undefined {
  const value = variable(env, "MODEL", tier);
  if (!value) return undefined;
  const [, provider, id] = /^(anthropic|openai-compatible):(.+)$/.exec(value) ?? [];
  const model = isAnthropicDefault(value)
    ? ANTHROPIC_DEFAULT[tier === "writer" ? tier : "standard"]
    : choiceSchema.safeParse({ provider, id }).data;
  if (!model) {
    throw new BlogError(t("{0} must be anthropic, anthropic:ID or openai-compatible:ID.", variableName("MODEL", tier)));
  }
  const main = tier === "standard" ? undefined : environmentChoice(env, "standard");
  const baseUrl = variable(env, "BASE_URL", tier) ?? (main?.provider === model.provider ? main.baseUrl : undefined);
  return { ...model, ...(baseUrl && { baseUrl }) };
}

const isAnthropicDefault = (value: string | undefined) => value === "anthropic" || value === "anthropic:default";

type Variable = "MODEL" | "BASE_URL" | "API_KEY";
const variableName = (name: Variable, tier: Tier) =>
  `AGENT_BLOG_${name}${tier === "standard" ? "" : `_${tier.toUpperCase()}`}`;
const variable = (env: Environment, name: Variable, tier: Tier) => env[variableName(name, tier)]?.trim() || undefined;

function byTier(choose: (tier: Tier) => ModelChoice | undefined): TierChoices {
  return Object.fromEntries(TIERS.map((tier) => [tier, choose(tier)] as const).filter(([, choice]) => choice));
}

export function baseUrlOf({ provider, baseUrl }: ModelChoice, tier: Tier = "standard"): URL {
  if (baseUrl) return parseBaseUrl(baseUrl);
  if (provider === "anthropic") return new URL(ANTHROPIC_ORIGIN);
  throw new BlogError(
    t("The model server has no address. Set {0}, or run Blog: Choose Model.", variableName("BASE_URL", tier)),
  );
}

/** The origin under which `host.keys` files this model's key. The editor's models need none. */
export function keyOrigin(choice: ModelChoice): string | undefined {
  return choice.provider === "editor" ? undefined : baseUrlOf(choice).origin;
}

/** The key that was meant for this model's origin, if there is one. */
export async function keyFor(
  { env, keys }: Host,
  choice: ModelChoice,
  tier: Tier = "standard",
): Promise<string | undefined> {
  const origin = keyOrigin(choice);
  if (!origin) return undefined;
  const namedBy = [tier, "standard" as const].filter((name) => namedOrigin(env, name) === origin);
  // Many shells hold ANTHROPIC_API_KEY for other tools, so no other machine than Anthropic's ever gets it.
  const isAnthropic =
    choice.provider === "anthropic" &&
    (origin === ANTHROPIC_ORIGIN || (namedBy.length > 0 && isLoopback(new URL(origin))));
  return (
    namedBy.map((name) => variable(env, "API_KEY", name)).find(Boolean) ||
    (await keys.get(origin))?.trim() ||
    (isAnthropic && env.ANTHROPIC_API_KEY?.trim()) ||
    undefined
  );
}

/** The origin that a tier's key in the environment is meant for. */
function namedOrigin(env: Environment, tier: Tier): string | undefined {
  const address = variable(env, "BASE_URL", tier);
  if (address) return parseBaseUrl(address).origin;
  if (tier === "standard") return ANTHROPIC_ORIGIN;
  const choice = environmentChoice(env, tier);
  return choice && baseUrlOf(choice, tier).origin;
}

/** The ids of the models that an OpenAI-compatible server offers. */
export async function listServerModels(baseUrl: string, key?: string, signal?: AbortSignal): Promise<string[]> {
  const { listModels } = await import("./openai-compatible.ts");
  return listModels(parseBaseUrl(baseUrl), key, signal);
}
