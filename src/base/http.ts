import type { IncomingMessage } from "node:http";

export interface HttpRequest {
  readonly method: string;
  readonly headers: Readonly<Record<string, string>>;
  readonly body?: string;
  readonly signal?: AbortSignal;
}

/**
 * One request, with no redirect followed and no time limit. `fetch` cannot do that: it gives up after five silent
 * minutes, which a request queued at a local server can outlast. Aborting closes the socket.
 */
export async function sendRequest(url: URL, { body, ...options }: HttpRequest): Promise<IncomingMessage> {
  const { request } = url.protocol === "https:" ? await import("node:https") : await import("node:http");
  return new Promise((resolve, reject) => request(url, options, resolve).on("error", reject).end(body));
}

export function isLoopback({ hostname }: URL): boolean {
  return /^(?:localhost|127(?:\.\d+){3}|\[::1\])$/.test(hostname);
}

/** Whether a key sent to this address is hidden from the network on its way. */
export function isSafeForKeys(url: URL): boolean {
  return url.protocol === "https:" || isLoopback(url);
}
