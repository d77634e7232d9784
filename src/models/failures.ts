import { z } from "zod";
import { codeOf, messageOf } from "../base/errors.ts";
import { t } from "../base/messages.ts";
import { ModelError, oneLine } from "./provider.ts";
import { PassingError } from "./retry.ts";

/** The server found fault with the request. `detail` holds its words, which may name a parameter. */
export class RejectedRequest extends ModelError {
  constructor(
    host: string,
    readonly detail: string,
  ) {
    super(t("{0} rejected the request: {1}", host, detail));
  }
}

const withMessage = z.object({ message: z.string() }).transform(({ message }) => message);
const errorBody = z.object({ error: z.union([z.string(), withMessage]) }).transform(({ error }) => error);
const CONTEXT_OVERFLOW = /context.(?:size|length|window)|prompt is too long/i;
const DROPPED = new Set(["ECONNRESET", "EPIPE", "ETIMEDOUT", "EAI_AGAIN"]);

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** The message in an error body of either API, without the key, which some servers repeat. */
export function errorDetail(body: unknown, key: string | undefined): string {
  const detail = errorBody.or(withMessage).safeParse(body).data ?? "";
  return oneLine(key ? detail.replaceAll(key, "…") : detail);
}

export function statusFailure(host: string, status: number, detail: string, retryAfter?: string): ModelError {
  const said = detail ? `${status}, ${detail}` : String(status);
  const fatal = (message: string) => new ModelError(message, "provider");
  if (status < 400) {
    return fatal(t("{0} redirects elsewhere, and redirects are not followed. Enter the final address.", host));
  }
  if (status === 401 || status === 403) {
    return fatal(
      t(
        "{0} wants a valid API key ({1}). Run Blog: Choose Model, or check AGENT_BLOG_API_KEY and AGENT_BLOG_BASE_URL.",
        host,
        said,
      ),
    );
  }
  if (status === 402) return fatal(t("{0} wants payment ({1}). Check the account's billing.", host, said));
  if (status === 404 || status === 405) {
    return fatal(t("{0} does not know this model or route ({1}). Check the model's id and the address.", host, said));
  }
  if (status === 413 || CONTEXT_OVERFLOW.test(detail)) return contextOverflow();
  if (status < 500 && ![408, 409, 429].includes(status)) return new RejectedRequest(host, said);
  return new PassingError(t("{0} is busy or failing ({1}).", host, said), millisecondsUntil(retryAfter));
}

/** An error that arrives inside a stream whose status was 200. */
export function streamFailure(host: string, detail: string): ModelError {
  if (CONTEXT_OVERFLOW.test(detail)) return contextOverflow();
  return new PassingError(t("{0} failed while answering ({1}).", host, detail));
}

export function connectionFailure(host: string, error: unknown): ModelError {
  const code = codeOf(error);
  if (code && DROPPED.has(code)) return brokenOff(host);
  return new ModelError(
    t("{0} could not be reached ({1}). Check the address, and that the server runs.", host, code ?? messageOf(error)),
    "provider",
  );
}

export function brokenOff(host: string): ModelError {
  return new PassingError(t("The connection to {0} ended before the answer was complete.", host));
}

export function notAModelServer(host: string): ModelError {
  return new ModelError(t("{0} did not answer as a model server does. Check the address.", host), "provider");
}

export function contextOverflow(): ModelError {
  return new ModelError(
    t("The text does not fit the model's context. Give the model a longer context, or select less text."),
  );
}

/** `Retry-After` holds seconds or a date. */
function millisecondsUntil(retryAfter: string | undefined): number | undefined {
  if (!retryAfter) return undefined;
  const wait = Number.isNaN(Number(retryAfter)) ? Date.parse(retryAfter) - Date.now() : Number(retryAfter) * 1000;
  return wait >= 0 ? wait : undefined;
}
