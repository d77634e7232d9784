import type { Entry } from "../site/entry.ts";
import type { Move } from "../site/prepare/move.ts";
import type { Need } from "./needs.ts";
import type { Destination, PlannedFile } from "./plan.ts";

/** A post that passed the check, with what it uses. Paths are relative to the site. */
export interface Shipment {
  readonly title: string;
  /** The text that ships, at its destination. */
  readonly post: Entry;
  /** The time that dates are judged by. */
  readonly now: number;
  /** Whether this takes the post out of the draft state. */
  readonly wasDraft: boolean;
  /** The post, then its media. `from` equals `to` for a file that stays where it is. */
  readonly files: readonly [ShippedFile, ...ShippedFile[]];
  readonly needs: readonly Need[];
}

export interface ShippedFile extends Move {
  readonly bytes: Uint8Array;
}

/** One try at delivery, as the journal keeps it: enough to ask later whether it arrived, and to finish up. */
export interface Attempt {
  readonly id: string;
  /** The target's own JSON. Never a key. */
  readonly details: unknown;
}

/**
 * A place to publish to. The steps are `propose`, `build`, `send` and `finish`, and the process may die between or
 * within any of them. Only `send` shows anything to readers.
 */
export interface Target {
  /** Reads the destination and says what would change there. Throws a `Refusal` for what cannot be done safely. */
  propose(shipment: Shipment, signal?: AbortSignal): Promise<Proposal>;
  /** Reads the destination again. */
  hasArrived(attempt: Attempt): Promise<boolean>;
  /** Runs once the post's files are in place, and may run twice. Returns notes for the author. */
  finish(attempt: Attempt): Promise<string[]>;
}

export interface Proposal {
  readonly destination: Destination;
  /** Empty if the destination has all of it. */
  readonly files: readonly PlannedFile[];
  /** For each of `files`, a name for the version there now and the one to come. */
  readonly versions: Readonly<Record<string, string>>;
  readonly message: string;
  readonly notes: readonly string[];
  build(message: string): Promise<Attempt>;
  /** `stale` if it failed only because the destination moved on since `propose`. */
  send(attempt: Attempt): Promise<"sent" | "stale">;
}
