import { t } from "../../base/messages.ts";
import { checkPost } from "../../check/check.ts";
import { stringLiteral, typedValue } from "../../post/frontmatter/edit.ts";
import { edited } from "../../site/entry.ts";
import { isHidden } from "../../site/status.ts";
import { Tally } from "../../site/tally.ts";
import { isOut, type Draft } from "./draft.ts";
import type { Idea } from "./types.ts";

/** The share of posts that must agree on a value for it to be the blog's. */
const USUAL = 0.7;
const EMPTY = /^(?:""|\[\])$/;

const fill = (key: string, literal: string, detail: string): Idea => ({
  kind: "field",
  label: `${key}: ${literal}`,
  detail,
  change: { type: "field", key, literal },
});

/** What the check misses in the frontmatter. `isCovered` tells the keys that other suggestions fill. */
export function missingFields(draft: Draft, isCovered: (key: string) => boolean): Idea[] {
  const { site, entry, framed } = draft;
  const hadBlock = entry === framed;
  const title = stringLiteral(draft.title, framed.frontmatter.format);
  const ideas: Idea[] = [];
  if (!hadBlock) {
    ideas.push(
      fill("title", title, t("The file has no frontmatter. Any field that you apply adds a block with this title.")),
    );
    const [flag] = site.layout.draftFlags;
    if (flag && !isHidden(site, entry) && !isOut(site, entry)) {
      ideas.push(fill(flag.key, String(flag.hiddenWhen), t("Keeps the post off the site until you publish it.")));
    }
  }
  for (const { rule, message, span, fixes } of checkPost(site, framed).findings) {
    if (rule !== "frontmatter/required") continue;
    const [fix] = fixes;
    if (fix && fix.edits.some(({ start, end }) => end > start)) {
      if (hadBlock)
        ideas.push({
          kind: "field",
          label: fix.title,
          detail: message,
          span,
          change: { type: "edits", edits: fix.edits },
        });
      continue;
    }
    const fixed = fix && edited(framed, fix.edits);
    const key = fixed
      ? Object.keys(fixed.frontmatter.data).find((name) => !Object.hasOwn(framed.frontmatter.data, name))
      : framed.frontmatter.fields.find(({ keySpan }) => keySpan?.start === span.start)?.path.join(".");
    if (key !== undefined && isCovered(key)) continue;
    const literal =
      key === "title" ? title : key && (usualLiteral(draft, key) ?? (fixed && typedValue(fixed.post, key)));
    // An empty value would only silence the check, and an empty `path` would move the post to the front page.
    const isKnown = key && literal && !EMPTY.test(literal);
    ideas.push(
      isKnown ? fill(key, literal, message) : { kind: "field", label: message, detail: t("Only you can fill it in.") },
    );
  }
  return ideas;
}

/** The value that most posts give a field, such as `layout: post`, as they type it. */
function usualLiteral({ conventions: { posts }, conventions, framed }: Draft, key: string): string | undefined {
  const valueIn = ({ frontmatter }: (typeof posts)[number]) => JSON.stringify(frontmatter.data[key] ?? "");
  const values = new Tally(posts.map(valueIn));
  const usual = values.commonest;
  if (
    usual === undefined ||
    values.count(usual) < posts.length * USUAL ||
    conventions.typesOf(key).commonest === "date"
  )
    return undefined;
  const example = posts.find(
    (other) => valueIn(other) === usual && other.frontmatter.format === framed.frontmatter.format,
  );
  const typed = example && typedValue(example.post, key);
  return typed && !/\n|^(?:- |[*&|>])|^[\w-]+: /.test(typed) ? typed : undefined;
}

export function privacyIdeas({ privacyFindings }: Draft): Idea[] {
  return privacyFindings.map(({ message, span, fixes: [fix] }) => ({
    kind: "privacy",
    label: fix?.title ?? t("Look at this before publishing"),
    detail: message,
    span,
    change: fix && { type: "edits", edits: fix.edits },
  }));
}
