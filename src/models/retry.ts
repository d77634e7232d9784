import { setTimeout as sleep } from "node:timers/promises";
import type { Work } from "../base/host.ts";
import { t } from "../base/messages.ts";
import { ModelError } from "./provider.ts";

const RETRIES = 2;
const FIRST_WAIT_MS = 500;
const LONGEST_WAIT_MS = 60_000;

/** A failure that may pass by itself. */
export class PassingError extends ModelError {
  constructor(
    message: string,
    readonly retryAfterMs?: number,
  ) {
    super(message);
  }
}

/** Every wait is announced, and one of more than a minute is left to the user. */
export async function withRetries<T>(attempt: () => Promise<T>, { signal, progress }: Work): Promise<T> {
  for (let retry = 0; ; retry++) {
    try {
      return await attempt();
    } catch (error) {
      signal?.throwIfAborted();
      if (!(error instanceof PassingError)) throw error;
      const wait = error.retryAfterMs ?? FIRST_WAIT_MS * 2 ** retry * (1 + Math.random() / 2);
      if (wait > LONGEST_WAIT_MS) {
        const minutes = Math.ceil(wait / 60_000);
        throw new ModelError(t("{0} It asks to wait {1} minutes. Try again then.", error.message, minutes), "provider");
      }
      if (retry === RETRIES) throw new ModelError(t("{0} Try again later.", error.message));
      progress?.(t("{0} Trying again in {1} s.", error.message, Math.ceil(wait / 1000)));
      await sleep(wait, undefined, { signal }).catch(() => signal?.throwIfAborted());
    }
  }
}
