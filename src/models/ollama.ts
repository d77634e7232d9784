import type { ModelRequest } from "./provider.ts";

const SMALLEST_CONTEXT = 2048;

/**
 * Ollama cuts a prompt that outgrows its context and answers as if nothing had happened. Only the token count tells.
 * Older versions cut to the context size, newer ones to half of it and two or three tokens, and both are powers of two
 * unless the user chose otherwise. For other sizes, we notice a count that is lower than the text can have.
 */
export function wasCutByOllama({ instructions, input }: ModelRequest, inputTokens: number): boolean {
  const powerOfTwo = 2 ** Math.round(Math.log2(inputTokens));
  const isAtLimit = powerOfTwo >= SMALLEST_CONTEXT && [-1, 0, 2, 3].includes(inputTokens - powerOfTwo);
  // Prose takes four to five bytes a token in the most compact vocabularies.
  const fewestPossible = Buffer.byteLength(instructions + input) / 8;
  return isAtLimit || (inputTokens > 0 && inputTokens < fewestPossible);
}
