import path from "node:path";
import { writeFile } from "atomically";
import { Refusal } from "./errors.ts";
import { readText } from "./files.ts";
import { sha256 } from "./hash.ts";
import type { Environment } from "./host.ts";
import { t } from "./messages.ts";
import { stateFolder } from "./user-state.ts";

/** Keeps a copy of the author's bytes before a change that undo cannot revert. Returns the copy's path. */
export async function keepSnapshot(env: Environment, file: string, content: string | Uint8Array): Promise<string> {
  const snapshot = path.join(stateFolder(env), "snapshots", sha256(content).slice(0, 16), path.basename(file));
  await writeFile(snapshot, content, { mode: 0o600 });
  return snapshot;
}

/** Replaces a file atomically, after a snapshot, and only if it still holds `expected`. */
export async function replaceFile(env: Environment, file: string, expected: string, text: string): Promise<void> {
  await keepSnapshot(env, file, expected);
  if (readText(file) !== expected) throw changedMeanwhile(file);
  await writeFile(file, text);
}

export function changedMeanwhile(file: string): Refusal {
  return new Refusal(t("{0} changed in the meantime, so it was left as it is. Try again.", path.basename(file)));
}
