import type { ModelRequest } from "./provider.ts";

const SMALLEST_CONTEXT = 2048;

/**
 * Ollama cuts a prompt that outgrows its context and answers as if nothing had happened. The token count gives it
 * away: it is the context size, a power of two unless the user chose otherwise, or fewer than the text can have.
 */
export function wasCutByOllama({ instructions, input }: ModelRequest, inputTokens: number): boolean {
  const nearestContext = 2 ** Math.round(Math.log2(inputTokens));
  const fillsContext = nearestContext >= SMALLEST_CONTEXT && [0, 1].includes(nearestContext - inputTokens);
  // Prose takes four to five bytes a token in the most compact vocabularies.
  const fewestPossible = Buffer.byteLength(instructions + input) / 8;
  return fillsContext || (inputTokens > 0 && inputTokens < fewestPossible);
}
