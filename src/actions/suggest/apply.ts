import { existsSync } from "node:fs";
import { diffLines } from "diff";
import { readdress, whyTaken, type Rename } from "../../agents/metadata/address.ts";
import { isOut, withFrontmatter } from "../../agents/metadata/draft.ts";
import { addTerm, namesOf } from "../../agents/metadata/term-fields.ts";
import { isExclusive, type Change, type Suggestion } from "../../agents/metadata/types.ts";
import { rebaseEdits } from "../../agents/polish/rebase.ts";
import { overlaps, type TextEdit } from "../../base/edits.ts";
import { Refusal } from "../../base/errors.ts";
import { t } from "../../base/messages.ts";
import { setField, typedValue } from "../../post/frontmatter/edit.ts";
import { Post } from "../../post/post.ts";
import { edited, entryOf, type Entry } from "../../site/entry.ts";
import type { Site } from "../../site/site.ts";
import { termKey } from "../../site/terms.ts";
import { refuseIfUnreadable } from "./suggest.ts";

/** One step for a front end to take: the edits first, then the renames. */
export interface Application {
  /** For the text as it is now. */
  readonly edits: readonly TextEdit[];
  readonly renames: readonly Rename[];
  /** The post's path afterwards. */
  readonly path: string;
  readonly applied: readonly Suggestion[];
  readonly skipped: readonly { readonly suggestion: Suggestion; readonly why: string }[];
}

/** Fits suggestions that were made for the text `base` to the post as it is now. What the author typed since wins. */
export function planApplication(site: Site, current: Entry, base: string, chosen: readonly Suggestion[]): Application {
  refuseIfUnreadable(current);
  const rival = chosen.find(
    ({ kind }, index) => isExclusive(kind) && chosen.findIndex((other) => other.kind === kind) < index,
  );
  if (rival) throw new Refusal(t("A post takes only one {0}. Choose one of them.", rival.kind));
  const skipped: Application["skipped"][number][] = [];

  const ranges: TextEdit[] = [];
  for (const suggestion of chosen) {
    const { change } = suggestion;
    if (!change) skipped.push({ suggestion, why: t("Only you can do this.") });
    if (change?.type !== "edits") continue;
    const { kept, stale } = rebaseEdits(change.edits, base, current.post.text);
    if (stale.length > 0) skipped.push({ suggestion, why: changedSince() });
    else if (kept.some((edit) => ranges.some((other) => overlaps(edit, other)))) {
      skipped.push({ suggestion, why: t("Another suggestion changes the same text.") });
    } else ranges.push(...kept);
  }

  // Each field is set on what the one before left, so two tags share one new list.
  let entry = edited(current, ranges);
  let moved: Pick<Application, "renames" | "path"> = { renames: [], path: current.path };
  const before = entryOf(current.path, new Post(current.post.file, base));
  for (const suggestion of chosen) {
    const { change } = suggestion;
    if (!change || change.type === "edits") continue;
    const framed = withFrontmatter(site, entry);
    const step =
      change.type === "slug" && isOut(site, current)
        ? t("The post is out by now.")
        : stepFor(site, framed, before, change);
    const next = typeof step === "string" ? undefined : edited(framed, step.edits);
    if (typeof step === "string" || next?.frontmatter.state !== "parsed") {
      skipped.push({ suggestion, why: typeof step === "string" ? step : cannotAdd() });
      continue;
    }
    entry = next;
    if (step.moved) moved = step.moved;
  }
  const applied = chosen.filter((suggestion) => !skipped.some((item) => item.suggestion === suggestion));
  return { edits: editsBetween(current.post.text, entry.post.text), ...moved, applied, skipped };
}

const changedSince = () => t("That part of the post has changed since.");
const cannotAdd = () => t("It cannot be added to the field as that is typed.");

function stepFor(
  site: Site,
  entry: Entry,
  before: Entry,
  change: Exclude<Change, { type: "edits" }>,
): { edits: readonly TextEdit[]; moved?: Pick<Application, "renames" | "path"> } | string {
  switch (change.type) {
    case "field": {
      const { key, literal } = change;
      if (typedValue(entry.post, key) === literal) return { edits: [] };
      const isEmpty = /^(?:null|""|\[\])$/.test(JSON.stringify(entry.frontmatter.value(key) ?? null));
      return isEmpty ? { edits: [setField(entry.post, key, literal)] } : t("`{0}` has a value by now.", key);
    }
    case "term": {
      const own = namesOf(site, entry, change.taxonomy).map(termKey);
      if (own.includes(termKey(change.name))) return { edits: [] };
      if (change.taxonomy === "category" && own.length > 0) return changedSince();
      const edit = addTerm(site, entry, change.taxonomy, change.name);
      return edit ? { edits: [edit] } : cannotAdd();
    }
    case "slug": {
      const way = readdress(site, entry, change.slug);
      if (!way || (way.key && entry.frontmatter.text(way.key) !== before.frontmatter.text(way.key)))
        return changedSince();
      // The index may not know of a file that has only just appeared.
      const taken = way.renames.find(({ to }) => existsSync(site.files.absolute(to)));
      const why = taken ? t("{0} has it already.", taken.to) : whyTaken(site, entry, change.slug, way);
      return why ?? { edits: way.edits, moved: { renames: way.renames, path: way.path } };
    }
  }
}

/** Edits that touch only the lines that differ. */
function editsBetween(before: string, after: string): TextEdit[] {
  const edits: TextEdit[] = [];
  let at = 0;
  for (const { added, removed, value } of diffLines(before, after)) {
    const end = added ? at : at + value.length;
    if (added || removed) {
      const open = edits.at(-1)?.end === at ? edits.pop()! : { start: at, text: "" };
      edits.push({ start: open.start, end, text: open.text + (added ? value : "") });
    }
    at = end;
  }
  return edits;
}
