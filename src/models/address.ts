import { BlogError } from "../base/errors.ts";
import { isLoopback } from "../base/http.ts";
import { t } from "../base/messages.ts";

export const ANTHROPIC_ORIGIN = "https://api.anthropic.com";

/** Throws a `BlogError` that can be shown under an input box. It never repeats the text, which may hold a key. */
export function parseBaseUrl(text: string): URL {
  const url = URL.canParse(text.trim()) ? new URL(text.trim()) : undefined;
  if (!url || !["http:", "https:"].includes(url.protocol)) {
    throw new BlogError(t("The model server's address must be a URL such as http://localhost:11434/v1."));
  }
  if (url.username || url.password || url.search || url.hash) {
    throw new BlogError(t("The model server's address must hold no password, ? or #. Give the key separately."));
  }
  return url;
}

/** People paste a server's address with or without `/v1`, and sometimes with the whole route. */
export function openAiRoute(baseUrl: URL, route: string): URL {
  const path = baseUrl.pathname.replace(/(?:\/chat\/completions)?\/?$/, "");
  return new URL(`${baseUrl.origin}${path || "/v1"}/${route}`);
}

/** The SDK adds `/v1/messages` itself. */
export function anthropicBase(baseUrl: URL): string {
  return baseUrl.origin + baseUrl.pathname.replace(/(?:\/v1(?:\/messages)?)?\/?$/, "");
}

/** Whether a key sent to this address is hidden from the network on its way. */
export function isSafeForKeys(url: URL): boolean {
  return url.protocol === "https:" || isLoopback(url);
}
