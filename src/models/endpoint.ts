import { BlogError, Refusal } from "../base/errors.ts";
import { sendRequest, type HttpRequest } from "../base/http.ts";
import { t } from "../base/messages.ts";
import { isSafeForKeys } from "./address.ts";
import { connectionFailure, errorDetail, parseJson, statusFailure } from "./failures.ts";
import { ModelError, oversizedAnswer } from "./provider.ts";

export const IDLE_MINUTES = 5;
// Each streamed token comes in an envelope of a few hundred bytes.
const MAX_RESPONSE_BYTES = 16 * 1024 * 1024;

/** One server and its key. All HTTP of both providers goes through here, and every failure is a `ModelError`. */
export class Endpoint {
  /** The clocks of the requests that have had no answer yet. */
  private readonly queued = new Set<() => void>();

  constructor(
    private readonly baseUrl: URL,
    private readonly key: string | undefined,
  ) {
    if (key && !isSafeForKeys(baseUrl)) {
      throw new Refusal(t("The API key would reach {0} unencrypted. Use https, or no key.", baseUrl.host));
    }
    if (key && /[^!-~]/.test(key)) {
      throw new BlogError(t("The API key holds a space or a character that no key has. Enter it again."));
    }
  }

  get host(): string {
    return this.baseUrl.host;
  }

  detailOf(errorBody: unknown): string {
    return errorDetail(errorBody, this.key);
  }

  /** The body of a successful response, as it arrives. Leaving the loop closes the socket. */
  async *stream(url: URL, request: HttpRequest): AsyncGenerator<Uint8Array> {
    if (url.origin !== this.baseUrl.origin) throw new RangeError(`${url.origin} is not this endpoint`);
    const stop = new AbortController();
    const cancel = () => stop.abort(request.signal?.reason);
    let timer: NodeJS.Timeout | undefined;
    const restartClock = () => {
      clearTimeout(timer);
      timer = setTimeout(() => stop.abort(this.silence()), IDLE_MINUTES * 60_000);
    };

    request.signal?.throwIfAborted();
    request.signal?.addEventListener("abort", cancel);
    this.queued.add(restartClock);
    restartClock();
    try {
      const headers = { ...request.headers, ...(this.key && { authorization: `Bearer ${this.key}` }) };
      const response = await sendRequest(url, { ...request, headers, signal: stop.signal });
      const status = response.statusCode!;
      const errorChunks: Buffer[] = [];
      let bytes = 0;
      for await (const chunk of response as AsyncIterable<Buffer>) {
        if ((bytes += chunk.length) > MAX_RESPONSE_BYTES) throw oversizedAnswer();
        // A local server answers one request at a time. While it works on this one, the others are not stuck.
        this.queued.delete(restartClock);
        for (const restart of [restartClock, ...this.queued]) restart();
        if (status < 300) yield chunk;
        else errorChunks.push(chunk);
      }
      stop.signal.throwIfAborted();
      if (status >= 300) {
        const detail = this.detailOf(parseJson(Buffer.concat(errorChunks).toString()));
        throw statusFailure(this.host, status, detail, response.headers["retry-after"]);
      }
    } catch (error) {
      stop.signal.throwIfAborted();
      throw error instanceof ModelError ? error : connectionFailure(this.host, error);
    } finally {
      clearTimeout(timer);
      this.queued.delete(restartClock);
      request.signal?.removeEventListener("abort", cancel);
    }
  }

  private silence(): ModelError {
    const message = t("{0} sent nothing for {1} minutes. Check the server and try again.", this.host, IDLE_MINUTES);
    return new ModelError(message, "provider");
  }
}
