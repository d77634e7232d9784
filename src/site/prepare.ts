import { applyEdits, type TextEdit } from "../base/edits.ts";
import { t } from "../base/messages.ts";
import { setField, typedValue } from "../post/frontmatter/edit.ts";
import { Post } from "../post/post.ts";
import { destinationOf, requirePostFolder } from "./destination.ts";
import { edited, entryOf, type Entry } from "./entry.ts";
import { publishedFields } from "./prepare/fields.ts";
import { planMove, type Move } from "./prepare/move.ts";
import type { Site } from "./site.ts";
import { isSkippedAsFuture } from "./status.ts";

/** What a post becomes when it is published. Nothing has been written. */
export interface Prepared {
  readonly source: Entry;
  /** The text that ships, at its destination. */
  readonly shipped: Entry;
  /** What turns the one text into the other. */
  readonly edits: readonly TextEdit[];
  readonly fields: readonly { readonly key: string; readonly from?: string; readonly to: string }[];
  /** The images that go along with a draft. */
  readonly moves: readonly Move[];
  /** The rest of a draft's own folder. It moves too, but does not ship. */
  readonly carried: readonly Move[];
  readonly notes: readonly string[];
}

/** `source` must have readable frontmatter. */
export function preparePost(site: Site, source: Entry, now: number): Prepared {
  requirePostFolder(site);
  const { post } = source;
  const fields = publishedFields(site, source, now)
    .map(([key, to]) => ({ key: post.frontmatter.keyFor(key) ?? key, from: typedValue(post, key) || undefined, to }))
    .filter(({ from, to }) => from !== to);
  const fieldEdits = fields.map(({ key, to }) => setField(post, key, to));
  // The new date may be part of the new name.
  const dated = edited(source, fieldEdits);
  const path = destinationOf(site, dated, now);
  const { moves, carried, relinks, notes } = planMove(site, source, path);
  const edits = [...fieldEdits, ...relinks];
  const shipped = entryOf(path, new Post(site.files.absolute(path), applyEdits(post.text, edits)));
  if (isSkippedAsFuture(site, shipped, now)) {
    notes.push(
      t(
        "By the site's clock ({0}) this post's date is in the future, so {1} skips it until a build after that time.",
        site.layout.timeZone ?? "UTC",
        site.engine.name,
      ),
    );
  }
  return { source, shipped, edits, fields, moves, carried, notes };
}
