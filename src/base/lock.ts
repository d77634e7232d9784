import { mkdir } from "node:fs/promises";
import path from "node:path";
import { setTimeout } from "node:timers/promises";
import { codeOf } from "./errors.ts";
import type { Work } from "./host.ts";
import { t } from "./messages.ts";

const RETRY_MS = 100;

/** Runs `work` while no other process or call does so for `file`. A dead process's lock lapses after ten seconds. */
export async function withLock<T>(file: string, { signal, progress }: Work, work: () => Promise<T>): Promise<T> {
  const { default: lockfile } = await import("proper-lockfile");
  await mkdir(path.dirname(file), { recursive: true });
  for (let tries = 0; ; tries++) {
    signal?.throwIfAborted();
    // The library's answer to a lock that lapsed, say while the machine slept, is to crash the whole process.
    const release = await lockfile.lock(file, { realpath: false, onCompromised() {} }).catch((error: unknown) => {
      if (codeOf(error) !== "ELOCKED") throw error;
    });
    if (release) return work().finally(() => release().catch(() => {}));
    if (tries === 0) progress?.(t("Waiting for another Agent Blog to finish…"));
    await setTimeout(RETRY_MS);
  }
}
