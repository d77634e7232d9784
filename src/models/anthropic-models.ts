import type { Spent } from "./provider.ts";

export interface AnthropicModel {
  readonly id: string;
  readonly name: string;
  /** US dollars per million tokens. */
  readonly price: { readonly input: number; readonly output: number; readonly cacheRead?: number };
  /** Past this many input tokens, every price is multiplied. */
  readonly longInput?: { readonly tokens: number; readonly factor: number };
}

/** For the picker, best default first. Any other id works too, without a cost. */
export const ANTHROPIC_MODELS: readonly AnthropicModel[] = [
  { id: "claude-sonnet-5-6", name: "Claude Sonnet 5.6", price: { input: 2, output: 10 } },
  { id: "claude-opus-5-6", name: "Claude Opus 5.6", price: { input: 4, output: 20, cacheRead: 0.2 } },
  {
    id: "claude-haiku-5-5",
    name: "Claude Haiku 5.5",
    price: { input: 0.1, output: 0.5, cacheRead: 0.01 },
    longInput: { tokens: 100_000, factor: 5 },
  },
  { id: "claude-fable-5-2", name: "Claude Fable 5.2", price: { input: 8, output: 40 } },
];

const CACHE_WRITE_FACTOR = 1.25;

/** An unknown cache price counts as the full input price, so the figure is never too low. */
export function costOf({ price, longInput }: AnthropicModel, spent: Spent, cacheWriteTokens: number): number {
  const uncached = spent.inputTokens - spent.cachedTokens - cacheWriteTokens;
  const microdollars =
    (uncached + cacheWriteTokens * CACHE_WRITE_FACTOR) * price.input +
    spent.cachedTokens * (price.cacheRead ?? price.input) +
    spent.outputTokens * price.output;
  return (microdollars / 1e6) * (longInput && spent.inputTokens > longInput.tokens ? longInput.factor : 1);
}
