import path from "node:path";
import { z } from "zod";
import { KINDS, type Suggestion } from "../../agents/metadata/types.ts";
import { sha256 } from "../../base/hash.ts";
import type { Environment } from "../../base/host.ts";
import { readStored, stateFolder, writeStored } from "../../base/user-state.ts";

/** The suggestions last listed for a file. A model would not give the same ones again, so their ids refer to this. */
export interface Listing {
  /** The text that they were made for. */
  readonly base: string;
  readonly suggestions: readonly Suggestion[];
}

const span = { start: z.number(), end: z.number() };
const change = z.discriminatedUnion("type", [
  z.object({ type: z.literal("field"), key: z.string(), literal: z.string() }),
  z.object({ type: z.literal("term"), taxonomy: z.enum(["tag", "category"]), name: z.string() }),
  z.object({ type: z.literal("slug"), slug: z.string() }),
  z.object({ type: z.literal("edits"), edits: z.array(z.object({ ...span, text: z.string() })) }),
]);
const stored = z.object({
  version: z.literal(1),
  base: z.string(),
  suggestions: z.array(
    z.object({
      id: z.string(),
      kind: z.enum(KINDS),
      label: z.string(),
      detail: z.string(),
      change: change.optional(),
      span: z.object(span).optional(),
      isNew: z.boolean().optional(),
      by: z.string().optional(),
    }),
  ),
});

const placeFor = (env: Environment, file: string) =>
  path.join(stateFolder(env), "suggestions", `${sha256(file).slice(0, 16)}.json`);

export const readListing = (env: Environment, file: string): Listing | undefined =>
  readStored(placeFor(env, file), stored);

export function keepListing(env: Environment, file: string, { base, suggestions }: Listing): Promise<void> {
  const listing = { version: 1, base, suggestions };
  return writeStored(placeFor(env, file), listing);
}
