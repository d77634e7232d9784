import { t } from "../base/messages.ts";
import { inParallel } from "../base/pace.ts";
import { ModelError } from "../models/provider.ts";
import { callModel, type ModelRun, type Question } from "./call-model.ts";

/**
 * Asks the questions side by side, as many at once as suits the provider, and gives each its answer or its failure.
 * A failure that would repeat for all stops the open requests and stands for every answer that is still missing.
 */
export async function callEach<T>(questions: readonly Question<T>[], run: ModelRun): Promise<(T | ModelError)[]> {
  run.signal?.throwIfAborted();
  const stop = new AbortController();
  const cancel = () => stop.abort(run.signal?.reason);
  const outcomes = new Map<number, T | ModelError>();
  const report = () => run.progress?.(t("{0}: {1} of {2} done", run.provider.name, outcomes.size, questions.length));

  const ask = async ([index, question]: [number, Question<T>]) => {
    if (stop.signal.aborted) return;
    report();
    try {
      outcomes.set(index, await callModel(question, { ...run, signal: stop.signal }));
      report();
    } catch (error) {
      if (error instanceof ModelError && error.scope === "request") outcomes.set(index, error);
      else stop.abort(error);
    }
  };
  run.signal?.addEventListener("abort", cancel);
  await inParallel(questions.entries(), run.provider.parallelRequests, ask);
  run.signal?.removeEventListener("abort", cancel);

  run.signal?.throwIfAborted();
  const fatal: unknown = stop.signal.reason;
  if (stop.signal.aborted && !(fatal instanceof ModelError)) throw fatal;
  return questions.map((_, index) => outcomes.get(index) ?? (fatal as ModelError));
}
