import { t } from "../base/messages.ts";
import type { Spent } from "../models/provider.ts";

/** What a run took. Answers that were discarded count too. `dollars` is there only if every answer had a price. */
export interface Usage extends Spent {
  readonly requests: number;
  /** The requests whose provider reported no tokens. */
  readonly uncounted: number;
}

export class Meter {
  private readonly answers: (Spent | undefined)[] = [];

  add(spent: Spent | undefined): void {
    this.answers.push(spent);
  }

  get usage(): Usage {
    const { answers } = this;
    const sum = (field: keyof Spent) => answers.reduce((total, spent) => total + (spent?.[field] ?? 0), 0);
    const isPriced = answers.length > 0 && answers.every((spent) => spent?.dollars !== undefined);
    return {
      requests: answers.length,
      uncounted: answers.filter((spent) => !spent).length,
      inputTokens: sum("inputTokens"),
      cachedTokens: sum("cachedTokens"),
      outputTokens: sum("outputTokens"),
      ...(isPriced && { dollars: sum("dollars") }),
    };
  }
}

/** Such as `3,120 tokens in (1,024 cached), 410 out, about $0.0103`. */
export function describeUsage({ requests, uncounted, dollars, ...tokens }: Usage): string {
  if (requests === 0) return t("no tokens used");
  if (uncounted === requests) return t("the model reported no token count");
  const count = (field: keyof typeof tokens) => tokens[field].toLocaleString("en-US");
  const counted =
    tokens.cachedTokens > 0
      ? t("{0} tokens in ({1} cached), {2} out", count("inputTokens"), count("cachedTokens"), count("outputTokens"))
      : t("{0} tokens in, {1} out", count("inputTokens"), count("outputTokens"));
  if (uncounted > 0) return t("at least {0}", counted);
  if (dollars === undefined) return counted;
  return t("{0}, about ${1}", counted, Math.max(dollars, 0.0001).toFixed(dollars < 1 ? 4 : 2));
}
