import { BlogError } from "../base/errors.ts";
import type { Work } from "../base/host.ts";
import { t } from "../base/messages.ts";

/** A model that answers. Only `agents/call-model.ts` calls one, so that nothing leaves unmasked or unmetered. */
export interface Provider {
  /** The model's name, as the user sees it. */
  readonly name: string;
  /** How many requests are worth having open at once. */
  readonly parallelRequests: number;
  /** Rejects with a `ModelError`, or with the signal's reason. */
  complete(request: ModelRequest, work: Work): Promise<ModelAnswer>;
}

export interface ModelRequest {
  /** The same for every request of a run. It goes first, where providers cache it. */
  readonly instructions: string;
  readonly input: string;
  /** The JSON schema of the answer, for providers that can enforce one. */
  readonly schema: Record<string, unknown>;
  /** Gets all of the answer so far, each time it grows. A retry starts it anew. */
  readonly onText?: (text: string) => void;
}

export interface ModelAnswer {
  readonly text: string;
  readonly stop: "finished" | "output-limit" | "context-limit" | "refused" | "unexpected";
  /** The provider's own words on why it stopped. */
  readonly detail?: string;
  /** Absent when the provider does not count. */
  readonly spent?: Spent;
}

export interface Spent {
  /** All input, cached or not. */
  readonly inputTokens: number;
  readonly cachedTokens: number;
  readonly outputTokens: number;
  /** Absent when the price is unknown. */
  readonly dollars?: number;
}

export class ModelError extends BlogError {
  override name = "ModelError";

  constructor(
    message: string,
    /** `provider` when every other request would fail the same way, as with a wrong key. */
    readonly scope: "request" | "provider" = "request",
  ) {
    super(message);
  }
}

const MAX_ANSWER_LENGTH = 200_000;

/** Adds a streamed piece to an answer, and stops a model that runs on without end. */
export function extendAnswer(answer: string, piece: string): string {
  if (answer.length + piece.length > MAX_ANSWER_LENGTH) throw oversizedAnswer();
  return answer + piece;
}

export function oversizedAnswer(): ModelError {
  return new ModelError(
    t("The model's answer was far too long, so it was stopped. Try again or choose another model."),
  );
}

/** A server's or a model's words, made fit for one line of a message or a terminal. */
export function oneLine(text: string): string {
  const line = text.replace(/[\s\p{Cc}\p{Bidi_Control}]+/gu, " ").trim();
  return line.length > 300 ? line.slice(0, 300) + "…" : line;
}
