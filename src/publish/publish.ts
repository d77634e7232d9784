import type { Work } from "../base/host.ts";
import type { Site } from "../site/site.ts";
import type { PlanOutcome, PublishResult } from "./plan.ts";

export interface PublishOptions extends Work {
  /** A target's name in the config. Default: the first. */
  readonly target?: string;
  readonly now?: number;
}

/** Works out what publishing the post at the absolute path `file` would do. */
export declare function planPublish(site: Site, file: string, options?: PublishOptions): Promise<PlanOutcome>;

/** Carries out a plan that the author has confirmed. */
export declare function confirmPublish(
  site: Site,
  file: string,
  planId: string,
  options?: PublishOptions,
): Promise<PublishResult>;
