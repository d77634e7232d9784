import { z } from "zod";
import { BlogError } from "../base/errors.ts";
import type { Environment, Host } from "../base/host.ts";
import { t } from "../base/messages.ts";
import { readSetting, writeSetting } from "../base/user-settings.ts";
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

/** The environment's choice, else the saved one. A key or an address alone chooses nothing. */
export async function chosenModel({ env }: Host): Promise<ModelChoice | undefined> {
  return environmentChoice(env) ?? readSetting(env, "model", choiceSchema);
}

/** While there is one, a saved choice has no effect. */
export function environmentChoice(env: Environment): ModelChoice | undefined {
  const value = env.AGENT_BLOG_MODEL?.trim();
  if (!value) return undefined;
  const [, provider, id] = /^(anthropic|openai-compatible):(.+)$/.exec(value) ?? [];
  if (!id) throw new BlogError(t("AGENT_BLOG_MODEL must be anthropic:ID or openai-compatible:ID."));
  const baseUrl = env.AGENT_BLOG_BASE_URL?.trim();
  return choiceSchema.parse({ provider, id, ...(baseUrl && { baseUrl }) });
}

/** `undefined` goes back to having no model. */
export async function saveModelChoice({ env }: Host, choice: ModelChoice | undefined): Promise<void> {
  if (choice && choice.provider !== "editor") baseUrlOf(choice);
  await writeSetting(env, "model", choice && choiceSchema.parse(choice));
}

export function baseUrlOf({ provider, baseUrl }: ModelChoice): URL {
  if (baseUrl) return parseBaseUrl(baseUrl);
  if (provider === "anthropic") return new URL(ANTHROPIC_ORIGIN);
  throw new BlogError(t("The model server has no address. Set AGENT_BLOG_BASE_URL, or run Blog: Choose Model."));
}

/** The origin under which `host.keys` files this model's key. The editor's models need none. */
export function keyOrigin(choice: ModelChoice): string | undefined {
  return choice.provider === "editor" ? undefined : baseUrlOf(choice).origin;
}

/** The key that was meant for this model's origin, if there is one. */
export async function keyFor({ env, keys }: Host, choice: ModelChoice): Promise<string | undefined> {
  const origin = keyOrigin(choice);
  if (!origin) return undefined;
  const namedUrl = parseBaseUrl(env.AGENT_BLOG_BASE_URL?.trim() || ANTHROPIC_ORIGIN);
  const isNamed = origin === namedUrl.origin;
  // Many shells hold ANTHROPIC_API_KEY for other tools, so no other machine than Anthropic's ever gets it.
  const isAnthropic =
    choice.provider === "anthropic" && (origin === ANTHROPIC_ORIGIN || (isNamed && isLoopback(namedUrl)));
  return (
    (isNamed && env.AGENT_BLOG_API_KEY?.trim()) ||
    (await keys.get(origin))?.trim() ||
    (isAnthropic && env.ANTHROPIC_API_KEY?.trim()) ||
    undefined
  );
}

/** The ids of the models that an OpenAI-compatible server offers. */
export async function listServerModels(baseUrl: string, key?: string, signal?: AbortSignal): Promise<string[]> {
  const { listModels } = await import("./openai-compatible.ts");
  return listModels(parseBaseUrl(baseUrl), key, signal);
}
