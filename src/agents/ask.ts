import { BlogError, Refusal } from "../base/errors.ts";
import type { Environment, Host, Work } from "../base/host.ts";
import { t } from "../base/messages.ts";
import { chosenModels, hasModel, modelsFor, type ModelChoice, type Tier, type TierChoices } from "../models/choice.ts";
import { openProvider, type OpenOptions } from "../models/open.ts";
import { ModelError, oneLine } from "../models/provider.ts";
import { privateTermsOf } from "../profile/rules.ts";
import type { Site } from "../site/site.ts";
import { callModel, type ModelRun, type Question, type Streaming } from "./call-model.ts";
import { describeFallback, type Fallback } from "./fallback.ts";
import { Meter, type Usage } from "./usage.ts";

export type { Question, Tier };

export type ModelsOptions = Work & Pick<OpenOptions, "editorProvider">;

export interface AskOptions<T> extends Streaming {
  /** Returns why an answer that fits the schema is of no use, if it is not. */
  readonly accept?: (value: T) => string | undefined;
}

export interface Answered<T> {
  readonly value: T;
  /** Who answered. */
  readonly model: string;
  readonly fallbacks: Fallback[];
}

/** Every model for the job failed. */
export class NoAnswer extends BlogError {
  constructor(readonly fallbacks: Fallback[]) {
    super(fallbacks.map(describeFallback).join(" "));
  }
}

const WORKER_SECONDS = 60;

/** The user's models for one run, or nothing if none is chosen. It sends nothing yet. */
export async function openModels(site: Site, options: ModelsOptions = {}): Promise<Models | undefined> {
  const { host } = site;
  return hasModel(host) ? new Models(host, chosenModels(host), privateTermsOf(site), options) : undefined;
}

export class Models {
  private readonly meter = new Meter();
  /** Why a model is not asked again in this run, such as a server that is down. */
  private readonly outOfService = new Map<ModelChoice, string>();
  private readonly runs = new Map<Tier, Promise<ModelRun>>();

  constructor(
    private readonly host: Host,
    private readonly choices: TierChoices,
    private readonly privateTerms: readonly string[],
    private readonly options: ModelsOptions,
  ) {}

  get usage(): Usage {
    return this.meter.usage;
  }

  /** The first usable answer of the models that the user chose for this tier. Throws `NoAnswer` if there is none. */
  async ask<T>(tier: Tier, question: Question<T>, { accept, ...streaming }: AskOptions<T> = {}): Promise<Answered<T>> {
    const seconds = tier === "worker" ? workerSeconds(this.host.env) : undefined;
    const fallbacks: Fallback[] = [];
    for (const { tier: owner, choice } of modelsFor(tier, this.choices)) {
      if (fallbacks.length > 0)
        this.options.progress?.(t("{0} Asking {1}.", describeFallback(fallbacks.at(-1)!), choice.id));
      let model = choice.id;
      try {
        const run = await this.runFor(owner);
        model = run.provider.name;
        const outage = this.outOfService.get(choice);
        if (outage) throw new ModelError(outage);
        const value = await within(seconds, run.signal, (signal) => callModel(question, { ...run, signal }, streaming));
        const objection = accept?.(value);
        if (!objection) return { value, model, fallbacks };
        fallbacks.push({ model, why: oneLine(objection) });
      } catch (error) {
        this.options.signal?.throwIfAborted();
        if (!(error instanceof BlogError) || error instanceof Refusal) throw error;
        if (error instanceof ModelError && error.scope === "provider") this.outOfService.set(choice, error.message);
        fallbacks.push({ model, why: error.message });
      }
    }
    throw new NoAnswer(fallbacks);
  }

  /** The tier's first model, for a job of many requests that must all go to one. */
  runFor(tier: Tier): Promise<ModelRun> {
    const { tier: owner, choice } = modelsFor(tier, this.choices)[0]!;
    const { meter, privateTerms } = this;
    const { editorProvider, signal, progress } = this.options;
    const open = async () => {
      const provider = await openProvider(this.host, choice, { tier: owner, editorProvider });
      return { provider, meter, privateTerms, signal, progress };
    };
    if (!this.runs.has(owner)) this.runs.set(owner, open());
    return this.runs.get(owner)!;
  }
}

function workerSeconds({ AGENT_BLOG_WORKER_TIMEOUT: typed }: Environment): number {
  const seconds = Number(typed?.trim() || WORKER_SECONDS);
  if (seconds > 0 && seconds <= 3600) return seconds;
  throw new BlogError(t("AGENT_BLOG_WORKER_TIMEOUT must be a number of seconds, up to 3600."));
}

async function within<T>(
  seconds: number | undefined,
  signal: AbortSignal | undefined,
  work: (signal: AbortSignal | undefined) => Promise<T>,
): Promise<T> {
  if (seconds === undefined) return work(signal);
  const deadline = new AbortController();
  const tooSlow = new ModelError(t("It did not finish within {0} s.", seconds));
  const timer = setTimeout(() => deadline.abort(tooSlow), seconds * 1000);
  return work(AbortSignal.any([deadline.signal, ...(signal ? [signal] : [])])).finally(() => clearTimeout(timer));
}
