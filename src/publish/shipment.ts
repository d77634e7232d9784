import { readFileSync } from "node:fs";
import { byPosition, overlaps, type Span } from "../base/edits.ts";
import { Refusal } from "../base/errors.ts";
import type { Work } from "../base/host.ts";
import { t } from "../base/messages.ts";
import { checkPost } from "../check/check.ts";
import type { CheckResult } from "../check/finding.ts";
import { isMediaPath } from "../post/references.ts";
import { readEntry } from "../site/entry.ts";
import { publicUrl } from "../site/links/habits.ts";
import { preparePost, type Prepared } from "../site/prepare.ts";
import { siteAfter } from "../site/prepare/site-after.ts";
import { usesOf } from "../site/prepare/uses.ts";
import type { Site } from "../site/site.ts";
import { titleOf } from "../site/source.ts";
import { isHidden } from "../site/status.ts";
import { needsOf } from "./needs.ts";
import type { PlanOutcome } from "./plan.ts";
import { withScratch } from "./scratch.ts";
import type { Shipment } from "./target.ts";

export interface Packed {
  readonly state: "ready";
  readonly prepared: Prepared;
  readonly shipment: Shipment;
  readonly check: CheckResult;
  readonly url: string | undefined;
}

type Blocked = Extract<PlanOutcome, { state: "blocked" }>;

/** Prepares the post at `path`, and checks the bytes that would ship at the place where they would be. */
export async function packPost(site: Site, path: string, now: number, work: Work): Promise<Packed | Blocked> {
  if (!site.files.has(path) || !site.isPost(path))
    throw new Refusal(t("{0} is not a post or draft of this blog.", path));
  const entry = site.entryAt(path) ?? readEntry(site.files, path);
  if (entry.frontmatter.state !== "parsed") {
    const check = checkPost(site, entry, { now });
    const isAbsent = entry.frontmatter.state === "absent" && entry.unreadable === undefined;
    if (!isAbsent && check.verdict === "BLOCKED") return { state: "blocked", entry, check };
    throw new Refusal(t("{0} has no readable frontmatter, and a file without it is never published.", path));
  }

  const prepared = preparePost(site, entry, now);
  return withScratch(async (scratch) => {
    const after = await siteAfter(site, prepared, scratch, work);
    const check = checkPost(after, prepared.shipped, { now });
    if (check.verdict === "BLOCKED") return { state: "blocked", entry, check: placedInSource(check, prepared) };
    const shipment = shipmentOf(site, after, prepared, now);
    return { state: "ready", prepared, shipment, check, url: publicUrl(after, prepared.shipped) };
  });
}

function shipmentOf(site: Site, after: Site, prepared: Prepared, now: number): Shipment {
  const { source, shipped, moves, carried } = prepared;
  const uses = usesOf(after, shipped);
  const media = new Map(moves.map((move) => [move.to, move]));
  for (const { path } of uses.map(({ hit }) => hit)) {
    if (!isMediaPath(path) || media.has(path)) continue;
    media.set(path, carried.find(({ to }) => to === path) ?? { from: path, to: path, keepsOriginal: false });
  }
  return {
    title: titleOf(shipped),
    post: shipped,
    now,
    wasDraft: isHidden(site, source),
    files: [
      { from: source.path, to: shipped.path, keepsOriginal: false, bytes: Buffer.from(shipped.post.text) },
      ...[...media.values()].map((move) => ({ ...move, bytes: readFileSync(site.files.absolute(move.from)) })),
    ],
    needs: needsOf(site, after, prepared, uses),
  };
}

/** Moves the findings from the shipped text back to the author's, and drops the fixes that would not hold there. */
function placedInSource(check: CheckResult, { source, shipped, edits }: Prepared): CheckResult {
  const sorted = edits.toSorted(byPosition);
  const back = (offset: number, side: keyof Span) => {
    for (const edit of sorted) {
      if (offset <= edit.start) break;
      if (offset < edit.start + edit.text.length) return edit[side];
      offset -= edit.text.length - (edit.end - edit.start);
    }
    return offset;
  };
  const place = <T extends Span>(span: T): T => ({
    ...span,
    start: back(span.start, "start"),
    end: back(span.end, "end"),
  });
  return {
    ...check,
    unverified: check.unverified.map((item) => ({ ...item, span: item.span && place(item.span) })),
    findings: check.findings.map((finding) => {
      const span = place(finding.span);
      const isAboutPlace = source.path !== shipped.path && /^(?:link|image)\//.test(finding.rule);
      const isAboutOurEdit =
        span.start === span.end ? finding.span.start < finding.span.end : edits.some((edit) => overlaps(edit, span));
      const fixes = isAboutPlace || isAboutOurEdit ? [] : finding.fixes;
      return { ...finding, span, fixes: fixes.map((fix) => ({ ...fix, edits: fix.edits.map(place) })) };
    }),
  };
}
