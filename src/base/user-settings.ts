import path from "node:path";
import { z, type ZodType } from "zod";
import type { Environment } from "./host.ts";
import { readStored, stateFolder, writeStored } from "./user-state.ts";

// Loose, because each feature owns one key and must carry the others over untouched.
const envelope = z.looseObject({ version: z.literal(1) });

/** The one file of the user's own settings, which the editor and the CLI share. A workspace has no say in it. */
export function settingsFile(env: Environment): string {
  return path.join(stateFolder(env), "settings.json");
}

export function readSetting<T>(env: Environment, key: string, schema: ZodType<T>): T | undefined {
  return readStored(settingsFile(env), envelope.extend({ [key]: schema.optional() }))?.[key] as T | undefined;
}

/** Changes these keys at once. `undefined` removes one. */
export async function writeSettings(env: Environment, values: Readonly<Record<string, unknown>>): Promise<void> {
  const file = settingsFile(env);
  await writeStored(file, { version: 1, ...readStored(file, envelope), ...values });
}
