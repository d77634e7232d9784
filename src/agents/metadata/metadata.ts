import { sha256 } from "../../base/hash.ts";
import type { Work } from "../../base/host.ts";
import type { Entry } from "../../site/entry.ts";
import type { Site } from "../../site/site.ts";
import type { Models } from "../ask.ts";
import { Draft } from "./draft.ts";
import { missingFields, privacyIdeas } from "./fields.ts";
import { unusedImages } from "./images.ts";
import { runJob, type Answered } from "./job.ts";
import { neighboursOf } from "./links.ts";
import { slugJob, whyNoSlug } from "./slugs.ts";
import { termJob } from "./terms.ts";
import { KINDS, type Idea, type Refused, type Suggestion } from "./types.ts";
import { wordingJob } from "./wording.ts";

export interface Metadata {
  readonly suggestions: readonly Suggestion[];
  readonly refused: readonly Refused[];
  /** One for each job that a model was asked. */
  readonly answers: readonly Answered[];
  /** What was not offered, and why. */
  readonly notes: readonly string[];
}

/** Changes no file. Without `models`, plain code does all that it can. */
export async function proposeMetadata(
  site: Site,
  entry: Entry,
  models: Models | undefined,
  work: Work,
): Promise<Metadata> {
  const draft = new Draft(site, entry);
  const noSlug = whyNoSlug(draft);
  const neighbours = neighboursOf(draft, work);
  const jobs = await Promise.all([
    ...(noSlug ? [] : [runJob(draft, slugJob(draft), models)]),
    neighbours.then((found) => runJob(draft, termJob(draft, found), models)),
    neighbours.then((found) => runJob(draft, wordingJob(draft, found), models)),
  ]);

  const judged = jobs.flatMap(({ ideas }) => ideas);
  const ideas = [
    ...missingFields(draft, (key) => judged.some((idea) => fills(idea, key))),
    ...judged,
    ...unusedImages(draft),
    ...privacyIdeas(draft),
  ];
  const byId = new Map<string, Suggestion>();
  for (const idea of ideas.sort((a, b) => KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind))) {
    const id = `${idea.kind}-${sha256(JSON.stringify(idea.change ?? idea)).slice(0, 5)}`;
    if (!byId.has(id)) byId.set(id, { id, ...idea });
  }
  return {
    suggestions: [...byId.values()],
    refused: jobs.flatMap(({ refused }) => refused),
    answers: jobs.flatMap(({ answered }) => answered ?? []),
    notes: [...draft.known.notes, ...(noSlug ? [noSlug] : [])],
  };
}

function fills({ change }: Idea, key: string): boolean {
  if (change?.type === "term") return (change.taxonomy === "tag" ? /^tags?$/i : /^categor(?:y|ies)$/i).test(key);
  return change?.type === "field" ? change.key === key : change?.type === key;
}
