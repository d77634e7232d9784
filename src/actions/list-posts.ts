import { t } from "../base/messages.ts";
import { isoDay } from "../post/dates.ts";
import type { PushState } from "../site/deployment.ts";
import type { Entry } from "../site/entry.ts";
import type { Site } from "../site/site.ts";
import { dateOf, titleOf } from "../site/source.ts";
import { STATUSES, statusOf } from "../site/status.ts";

export interface PostSummary {
  readonly file: string;
  readonly title: string;
  readonly status: string;
  /** Like `2026-03-05`. */
  readonly date: string | undefined;
  readonly frontmatter: "parsed" | "absent" | "broken" | "unreadable";
  /** Nothing where git cannot tell. */
  readonly push: PushState | undefined;
}

// An entry is replaced when its file changes, so its summary holds until the site's next generation.
const summaries = (): WeakMap<Entry, PostSummary> => new WeakMap();

export function summarize(site: Site, entry: Entry): PostSummary {
  const known = site.derive(summaries);
  let summary = known.get(entry);
  if (!summary) {
    const date = dateOf(entry);
    summary = {
      file: entry.post.file,
      title: titleOf(entry),
      status: statusOf(site, entry),
      date: date && isoDay(date),
      frontmatter: entry.unreadable === undefined ? entry.frontmatter.state : "unreadable",
      push: entry.unreadable === undefined ? site.deployment?.stateOf(entry.path, entry.post.text) : undefined,
    };
    known.set(entry, summary);
  }
  return summary;
}

/** By status in the order that work flows, then newest first, with undated posts on top. */
export function byStatusAndDate(a: PostSummary, b: PostSummary): number {
  const compare = (first: string, second: string) => (first < second ? -1 : first > second ? 1 : 0);
  return (
    rankOf(a.status) - rankOf(b.status) ||
    compare(a.status, b.status) ||
    compare(b.date ?? "~", a.date ?? "~") ||
    compare(a.file, b.file)
  );
}

/** A status of the author's own comes just before `published`. */
function rankOf(status: string): number {
  const rank = (STATUSES as readonly string[]).indexOf(status);
  return rank < 0 ? STATUSES.length - 1.5 : rank;
}

/** What is unusual about a post, in a few words each. */
export function marksOf({ frontmatter, push }: PostSummary): string[] {
  const marks = {
    absent: t("no frontmatter"),
    broken: t("broken frontmatter"),
    unreadable: t("unreadable"),
    never: t("never pushed"),
    edited: t("edited since push"),
  };
  return [frontmatter, push].flatMap((state) =>
    state === undefined || state === "parsed" || state === "pushed" ? [] : marks[state],
  );
}
