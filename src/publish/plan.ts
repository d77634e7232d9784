import type { CheckResult } from "../check/finding.ts";
import type { Entry } from "../site/entry.ts";

/** Exactly what the author is asked to confirm. Plain JSON data; paths are relative to the site. */
export interface Plan {
  readonly id: string;
  readonly title: string;
  /** The post's path now. */
  readonly file: string;
  /** The post first. */
  readonly files: readonly PlannedFile[];
  /** Values as they are typed. A key that is added has no `from`. */
  readonly frontmatter: readonly { readonly key: string; readonly from?: string; readonly to: string }[];
  readonly destination: Destination;
  readonly commitMessage: string;
  /** Where the post is expected to appear. */
  readonly url?: string;
  readonly check: { readonly score: number; readonly warnings: number; readonly unverified: number };
  readonly notes: readonly string[];
}

export interface PlannedFile {
  readonly path: string;
  /** Compared with the destination. A file is removed only because it moved. */
  readonly change: "added" | "changed" | "removed";
  readonly movedFrom?: string;
  /** Other posts that will show this image's new version too. */
  readonly alsoUsedBy?: readonly string[];
}

export interface Destination {
  readonly type: "git";
  readonly remote: string;
  /** Without credentials. */
  readonly url: string;
  readonly branch: string;
}

export type PlanOutcome =
  | { readonly state: "planned"; readonly plan: Plan }
  /** The findings' spans are in `entry`, the author's file as it is now. */
  | { readonly state: "blocked"; readonly entry: Entry; readonly check: CheckResult }
  | { readonly state: "up-to-date"; readonly message: string };

export interface PublishResult {
  readonly commit: string;
  /** The post's absolute path now. */
  readonly file: string;
  readonly url?: string;
  readonly notes: readonly string[];
}
