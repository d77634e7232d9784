import type { TextEdit } from "./edits.ts";

export type Environment = Readonly<Record<string, string | undefined>>;

/** Stored keys. Each is filed under the origin it was entered for, so a changed endpoint never receives it. */
export interface KeyStore {
  get(origin: string): Promise<string | undefined>;
}

/** What the core needs from a front end. Paths are absolute. */
export interface Host {
  readonly env: Environment;
  /** The installed package, which holds `profiles/`. */
  readonly packageRoot: string;
  readonly keys: KeyStore;
  /** False in Restricted Mode, where nothing may run or be sent. */
  isTrusted(): boolean;
  /** The editor's text for a file that has unsaved changes. */
  unsavedText(file: string): string | undefined;
  /** Applies the edits as one undo step, or throws a `Refusal` if the file no longer holds `expected`. */
  applyEdits(file: string, expected: string, edits: readonly TextEdit[]): Promise<void>;
}

/** Passed to all long work. */
export interface Work {
  readonly signal?: AbortSignal;
  readonly progress?: (message: string) => void;
}
