import { z, type ZodType } from "zod";
import type { Work } from "../base/host.ts";
import { t } from "../base/messages.ts";
import { contextOverflow, parseJson } from "../models/failures.ts";
import { ModelError, oneLine, type ModelAnswer, type Provider } from "../models/provider.ts";
import { Mask } from "./mask.ts";
import type { Meter } from "./usage.ts";

/** What all calls of one run share. */
export interface ModelRun extends Work {
  readonly provider: Provider;
  readonly meter: Meter;
  readonly privateTerms: readonly string[];
}

export interface Question<T> {
  readonly instructions: string;
  readonly input: string;
  /** Plain objects, arrays and scalars: Anthropic rejects bounds, recursion and `nullable`. */
  readonly answer: ZodType<T>;
}

export interface Streaming {
  /** Gets all of the answer's JSON so far, unmasked and not yet checked. A retry or a fallback starts it anew. */
  readonly onText?: (text: string) => void;
  /** Gives `onText` the text of this one string of the answer in place of the JSON. */
  readonly field?: string;
}

const END_OF_TEXT = /<(?:eos|\/s|end_of_turn|\|\w{1,20}\|)>/g;

/** The only way to a provider. Returns a complete answer that fits the schema, or throws a `ModelError`. */
export async function callModel<T>(question: Question<T>, run: ModelRun, streaming: Streaming = {}): Promise<T> {
  const mask = new Mask(run.privateTerms);
  const { $schema: _dialect, ...schema } = z.toJSONSchema(question.answer);
  // Not every provider can enforce a schema, so the instructions end with it too.
  const instructions = `${mask.hide(question.instructions)}\n\nJSON schema of the answer: ${JSON.stringify(schema)}`;
  const onText = streaming.onText && ((text: string) => streaming.onText!(textSoFar(text, mask, streaming.field)));
  const answer = await run.provider.complete({ instructions, input: mask.hide(question.input), schema, onText }, run);
  run.meter.add(answer.spent);
  run.signal?.throwIfAborted();

  const parsed = question.answer.safeParse(readJson(finishedText(answer), mask));
  if (!parsed.success) throw malformed();
  return parsed.data;
}

function finishedText({ stop, text, detail = "" }: ModelAnswer): string {
  switch (stop) {
    case "finished":
      return text;
    case "context-limit":
      throw contextOverflow();
    case "output-limit":
      throw new ModelError(t("The model's answer was cut off. Select less text, or give the model a longer context."));
    case "refused":
      throw new ModelError(t("The model declined to answer ({0}). Try another model.", oneLine(detail)));
    case "unexpected":
      throw new ModelError(t("The model stopped without a usable answer ({0}). Try again.", oneLine(detail)));
  }
}

function readJson(answer: string, mask: Mask): unknown {
  const text = withoutThinking(answer.trim());
  if (!text.replace(END_OF_TEXT, "").trim()) {
    throw new ModelError(t("The model's answer was empty. Try again or choose another model."));
  }
  // A model that no schema binds likes to put a code fence or a sentence around its JSON.
  const json = text.slice(text.indexOf("{"), text.lastIndexOf("}") + 1);
  try {
    return JSON.parse(json, (_, value: unknown) => (typeof value === "string" ? mask.restore(value) : value));
  } catch {
    throw malformed();
  }
}

function textSoFar(answer: string, mask: Mask, field: string | undefined): string {
  const json = withoutThinking(answer.trimStart());
  const text = (field === undefined ? json : growingString(json, field)).replace(/⟦#?\d{0,6}$/, "");
  return mask.restore(text, field === undefined ? (original) => JSON.stringify(original).slice(1, -1) : undefined);
}

/** As much of a field's string as has arrived, without an escape or a surrogate pair that is only half there. */
function growingString(json: string, field: string): string {
  const arrived = new RegExp(String.raw`"${field}"\s{0,9}:\s{0,9}"((?:[^"\\]|\\u[\da-fA-F]{4}|\\[^u])*)`).exec(
    json,
  )?.[1];
  return ((parseJson(`"${arrived ?? ""}"`) as string | undefined) ?? "").replace(/\p{Cs}$/u, "");
}

/** Some chat templates open the block themselves, so that only its end is in the answer. */
function withoutThinking(text: string): string {
  if (/^(?:\{|```)/.test(text)) return text;
  const end = /<\/think(?:ing)?>/.exec(text);
  if (end) return text.slice(end.index + end[0].length);
  return /^<think(?:ing)?>/.test(text) ? "" : text;
}

function malformed(): ModelError {
  return new ModelError(
    t("The model's answer was incomplete or not in the form that was asked for. Try again or choose another model."),
  );
}
