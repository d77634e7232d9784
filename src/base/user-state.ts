import { existsSync } from "node:fs";
import path from "node:path";
import { writeFile } from "atomically";
import envPaths from "env-paths";
import type { ZodType } from "zod";
import { BlogError, messageOf } from "./errors.ts";
import { readText } from "./files.ts";
import type { Environment } from "./host.ts";
import { t } from "./messages.ts";

/** The folder that the editor and the CLI share for settings, consents, the journal and snapshots. */
export function stateFolder(env: Environment): string {
  return path.resolve(env.AGENT_BLOG_STATE_DIR || envPaths("agent-blog", { suffix: "" }).data);
}

/** Reads a stored JSON file. Its schema names the format's `version`, so a newer file is refused, never misread. */
export function readStored<T>(file: string, schema: ZodType<T>): T | undefined {
  if (!existsSync(file)) return undefined;
  let value: unknown;
  try {
    value = JSON.parse(readText(file).trimStart());
  } catch (error) {
    throw new BlogError(t("{0} could not be read: {1}", file, messageOf(error)));
  }
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  const problems = result.error.issues.map((issue) => `${issue.path.join(".")}: ${issue.message}`).join("; ");
  throw new BlogError(t("{0} is damaged or was written by a newer Agent Blog ({1}).", file, problems));
}

export async function writeStored(file: string, value: { readonly version: number }): Promise<void> {
  await writeFile(file, JSON.stringify(value, undefined, 2) + "\n", { mode: 0o600 });
}
