import { mapPaced } from "../../base/pace.ts";
import { checkPost } from "../../check/check.ts";
import type { CheckResult } from "../../check/finding.ts";
import { UNREADABLE } from "../../check/rules/list.ts";
import { countsOf, type Counts } from "../../post/counts.ts";
import type { Entry } from "../../site/entry.ts";
import type { Site } from "../../site/site.ts";
import type { Checks } from "../checks.ts";
import { openDocumentAt } from "../documents.ts";
import { verdictOf, type Verdict } from "../verdict.ts";

export interface Assessment extends Verdict {
  readonly counts?: Counts;
}

const BATCH = 200;

/** Verdicts for the posts that the list shows, worked out in the background in the order they were asked for. */
export class Assessments {
  private readonly known = new Map<string, { entry: Entry; generation: number; assessment: Assessment }>();
  private readonly queue = new Map<string, Site>();
  private isWorking = false;

  constructor(
    private readonly checks: Checks,
    private readonly onAssessed: (files: readonly string[]) => void,
  ) {}

  /** The last assessment, even if a newer one is on its way, so that icons do not flicker. */
  get(site: Site, entry: Entry): Assessment | undefined {
    const known = this.known.get(entry.post.file);
    if (known?.entry !== entry || known.generation !== site.generation) this.request(site, entry.post.file);
    return known?.assessment;
  }

  request(site: Site, file: string): void {
    this.queue.set(file, site);
    if (!this.isWorking) void this.work();
  }

  dispose(): void {
    this.queue.clear();
  }

  private async work(): Promise<void> {
    this.isWorking = true;
    while (this.queue.size > 0) {
      // The list asks for its rows one by one; let it finish.
      await new Promise((resolve) => setTimeout(resolve, 20));
      const batch = [...this.queue].slice(0, BATCH);
      const changed = await mapPaced(batch, ([file, site]) =>
        this.queue.delete(file) && this.assess(site, file) ? [file] : [],
      );
      this.onAssessed(changed.flat());
    }
    this.isWorking = false;
  }

  /** Returns whether the row needs redrawing. */
  private assess(site: Site, file: string): boolean {
    const entry = site.entryAt(site.files.relative(file));
    if (!entry) return false;
    const document = openDocumentAt(file);
    const open = document && this.checks.of(document);
    const current = open?.entry ?? { ...entry, post: entry.post.copy() };
    const assessment = assessmentOf(current, open?.result ?? checkPost(site, current));
    const before = this.known.get(file)?.assessment;
    this.known.set(file, { entry, generation: site.generation, assessment });
    return JSON.stringify(before) !== JSON.stringify(assessment);
  }
}

function assessmentOf({ post }: Entry, result: CheckResult): Assessment {
  return { ...verdictOf(result), counts: result.findings[0]?.rule === UNREADABLE.id ? undefined : countsOf(post) };
}
