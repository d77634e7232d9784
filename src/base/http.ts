import http, { type IncomingMessage } from "node:http";
import https from "node:https";
import type { LookupFunction } from "node:net";

export interface HttpRequest {
  readonly method: string;
  readonly headers: Readonly<Record<string, string>>;
  readonly body?: string;
  readonly lookup?: LookupFunction;
  readonly signal?: AbortSignal;
}

/**
 * One request, with no redirect followed and no time limit. `fetch` cannot do that: it gives up after five silent
 * minutes, which a request queued at a local server can outlast. Aborting closes the socket.
 */
export function sendRequest(url: URL, { body, signal, ...options }: HttpRequest): Promise<IncomingMessage> {
  const { request } = url.protocol === "https:" ? https : http;
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const outgoing = request(url, options, resolve).on("error", reject);
    // Node's own `signal` option throws an uncaught error when it fires just as the response completes.
    const cancel = () => outgoing.destroy();
    signal?.addEventListener("abort", cancel);
    outgoing.on("close", () => signal?.removeEventListener("abort", cancel)).end(body);
  });
}

export function isLoopback({ hostname }: URL): boolean {
  return /^(?:localhost|127(?:\.\d+){3}|\[::1\])$/.test(hostname);
}
