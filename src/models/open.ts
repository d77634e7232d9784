import { BlogError, Refusal } from "../base/errors.ts";
import type { Host } from "../base/host.ts";
import { t } from "../base/messages.ts";
import { ANTHROPIC_ORIGIN } from "./address.ts";
import { baseUrlOf, keyFor, type ModelChoice, type Tier } from "./choice.ts";
import type { Provider } from "./provider.ts";

export interface OpenOptions {
  /** Whose variables in the environment apply. */
  readonly tier?: Tier;
  /** Only the editor can pass it. */
  readonly editorProvider?: (id: string) => Promise<Provider>;
}

/** Sends nothing yet. */
export async function openProvider(
  host: Host,
  choice: ModelChoice,
  { tier, editorProvider }: OpenOptions = {},
): Promise<Provider> {
  if (!host.isTrusted()) {
    throw new Refusal(t("Nothing is sent to a model in Restricted Mode. Trust this workspace first."));
  }
  if (choice.provider === "editor") {
    if (editorProvider) return editorProvider(choice.id);
    throw new BlogError(
      t("{0} is one of the editor's models and works only there. Set AGENT_BLOG_MODEL to use another.", choice.id),
    );
  }

  const baseUrl = baseUrlOf(choice, tier);
  const key = await keyFor(host, choice, tier);
  if (choice.provider === "openai-compatible") {
    return (await import("./openai-compatible.ts")).openAiCompatibleProvider(choice.id, baseUrl, key);
  }
  if (!key && baseUrl.origin === ANTHROPIC_ORIGIN) {
    throw new BlogError(t("Anthropic needs an API key. Run Blog: Choose Model, or set ANTHROPIC_API_KEY."));
  }
  return (await import("./anthropic.ts")).anthropicProvider(choice.id, baseUrl, key);
}
