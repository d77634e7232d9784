import { BlogError, Refusal } from "../base/errors.ts";
import type { Host } from "../base/host.ts";
import { t } from "../base/messages.ts";
import { ANTHROPIC_ORIGIN } from "./address.ts";
import { baseUrlOf, keyFor, type ModelChoice } from "./choice.ts";
import type { Provider } from "./provider.ts";

/** Sends nothing yet. Only the editor can pass `editorProvider`. */
export async function openProvider(
  host: Host,
  choice: ModelChoice,
  editorProvider?: (id: string) => Promise<Provider>,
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

  const baseUrl = baseUrlOf(choice);
  const key = await keyFor(host, choice);
  if (choice.provider === "openai-compatible") {
    return (await import("./openai-compatible.ts")).openAiCompatibleProvider(choice.id, baseUrl, key);
  }
  if (!key && baseUrl.origin === ANTHROPIC_ORIGIN) {
    throw new BlogError(t("Anthropic needs an API key. Run Blog: Choose Model, or set ANTHROPIC_API_KEY."));
  }
  return (await import("./anthropic.ts")).anthropicProvider(choice.id, baseUrl, key);
}
