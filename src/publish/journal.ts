import { realpathSync } from "node:fs";
import path from "node:path";
import { z } from "zod";
import { sha256 } from "../base/hash.ts";
import type { Work } from "../base/host.ts";
import { withLock } from "../base/lock.ts";
import { readStored, stateFolder, writeStored } from "../base/user-state.ts";
import type { Site } from "../site/site.ts";
import type { Plan } from "./plan.ts";

export const PLAN_LIFETIME_MS = 60 * 60_000;

const hashes = z.record(z.string(), z.string());
const attempt = z.object({ id: z.string(), details: z.unknown() });
const placement = z.object({ from: z.string(), to: z.string(), keepsOriginal: z.boolean(), snapshot: z.string() });
const run = z.object({
  plan: z.custom<Plan>((plan) => z.object({ id: z.string(), file: z.string() }).safeParse(plan).success),
  /** `void` can never be sent again, but what it sent may still turn out to have arrived. */
  stage: z.enum(["planned", "void", "done"]),
  /** The time that the plan's dates are taken from. */
  plannedAt: z.number(),
  /** Where the post ends up. */
  path: z.string(),
  /** What the consent is bound to. */
  basis: z.object({ sources: hashes, config: z.string(), versions: hashes, outcome: z.string() }),
  /** Each is written down before it is sent. */
  attempts: z.array(attempt),
  arrived: attempt.optional(),
  /** What to write into the author's folder after that. */
  placements: z.array(placement),
});
const stored = z.object({ version: z.literal(1), runs: z.array(run) });

/** One plan, from being shown to being carried out. */
export type Run = z.infer<typeof run>;

/** A site's plans and their progress: one run a post. */
export class Journal {
  private constructor(
    private readonly file: string,
    private runs: readonly Run[],
    private readonly now: number,
  ) {}

  /** Only one caller at a time, in any process, has a site's journal. */
  static use<T>(site: Site, now: number, options: Work, work: (journal: Journal) => Promise<T>): Promise<T> {
    const file = path.join(
      stateFolder(site.host.env),
      "journal",
      `${sha256(realpathSync(site.root)).slice(0, 16)}.json`,
    );
    return withLock(file, options, async () => work(new Journal(file, readStored(file, stored)?.runs ?? [], now)));
  }

  /** A post is found under its old path and its new one, since a run may have stopped after moving it. */
  runsFor(post: string): Run[] {
    return this.runs.filter((known) => known.plan.file === post || known.path === post);
  }

  async save(latest: Run): Promise<void> {
    const matters = (known: Run) => isInFlight(known) || this.now - known.plannedAt < PLAN_LIFETIME_MS;
    this.runs = [...this.runs.filter((known) => known.plan.file !== latest.plan.file && matters(known)), latest];
    const content = { version: 1, runs: this.runs };
    await writeStored(this.file, content);
  }
}

export const isInFlight = ({ stage, attempts }: Run): boolean => stage !== "done" && attempts.length > 0;
