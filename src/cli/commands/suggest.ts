import { rename } from "node:fs/promises";
import { planApplication } from "../../actions/suggest/apply.ts";
import { keepListing, readListing, type Listing } from "../../actions/suggest/listing.ts";
import { accountOf, headingOf, suggestFor, type Suggested } from "../../actions/suggest/suggest.ts";
import { isOut } from "../../agents/metadata/draft.ts";
import { isExclusive, KINDS, needsOwnTick, type Suggestion } from "../../agents/metadata/types.ts";
import { BlogError, Refusal } from "../../base/errors.ts";
import { t } from "../../base/messages.ts";
import type { Entry } from "../../site/entry.ts";
import type { Site } from "../../site/site.ts";
import { titleOf } from "../../site/source.ts";
import { placeOf, type Command, type Context, type Outcome } from "../context.ts";

export const suggest: Command = async (context, [operand, another]) => {
  if (another !== undefined) throw new BlogError(t("Name one file, or none for the only draft."));
  const drafts = operand === undefined ? await draftsIn(context) : [await context.post(operand)];
  if (drafts.length !== 1) return whichDraft(context, drafts);
  const { site, file } = drafts[0]!;
  const entry = site.current(file);
  const { env } = context.host;
  const { apply } = context.flags;

  const listed = apply === undefined ? undefined : readListing(env, file);
  if (listed && (apply !== "all" || listed.base === entry.post.text)) return applyTo(context, site, entry, listed);
  const suggested = await suggestFor(site, entry, { signal: context.signal });
  const listing = { base: entry.post.text, suggestions: suggested.suggestions };
  await keepListing(env, file, listing);
  return apply === undefined
    ? list(context, entry, suggested)
    : applyTo(context, site, entry, listing, accountOf(suggested));
};

async function draftsIn(context: Context): Promise<{ site: Site; file: string }[]> {
  return (await context.blogs()).flatMap((site) =>
    site.posts.filter((entry) => !isOut(site, entry)).map(({ post }) => ({ site, file: post.file })),
  );
}

function whichDraft(context: Context, found: readonly { site: Site; file: string }[]): Outcome {
  const drafts = found.map(({ site, file }) => ({ file: context.relative(file), title: titleOf(site.current(file)) }));
  const error =
    drafts.length === 0 ? t("There is no draft. Name a post.") : t("There are several drafts. Name one of them.");
  return {
    ok: false,
    json: { error, drafts },
    text: () => [error, ...drafts.map(({ file, title }) => `  ${file}  ${title}`)].join("\n"),
  };
}

function list(context: Context, { post }: Entry, suggested: Suggested): Outcome {
  const file = context.relative(post.file);
  const suggestions = suggested.suggestions.map(({ change, span, by, ...rest }) => ({
    ...rest,
    ...(span && placeOf(post, span)),
    applicable: change !== undefined,
    model: by ?? null,
  }));
  const section = (kind: (typeof KINDS)[number]) => {
    const rows = suggestions
      .filter((suggestion) => suggestion.kind === kind)
      .map(({ id, label, detail, line, applicable, model }) => {
        const facts = [line && t("line {0}", line), suggested.usage && (model ?? t("plain code"))].filter(Boolean);
        return `  ${applicable ? id : "-"}  ${label}${facts.length > 0 ? `  (${facts.join(", ")})` : ""}\n      ${detail}`;
      });
    return rows.length > 0 ? [headingOf(kind), ...rows] : [];
  };
  const next = suggestions.some(({ applicable }) => applicable)
    ? t("Nothing was written. Pass --apply with ids, separated by commas, or `all`.")
    : t("Nothing to apply.");
  const { answers, refused, notes, usage = null } = suggested;
  return {
    ok: true,
    json: { file, suggestions, answers, refused, notes, usage },
    text: () => [file, ...KINDS.flatMap(section), "", ...accountOf(suggested), next].join("\n"),
  };
}

async function applyTo(
  context: Context,
  site: Site,
  entry: Entry,
  listing: Listing,
  account: string[] = [],
): Promise<Outcome> {
  const { host } = context;
  const { file, text } = entry.post;
  const plan = planApplication(site, entry, listing.base, chosenBy(context.flags.apply!, listing.suggestions));
  if (plan.edits.length > 0) await host.applyEdits(file, text, plan.edits);
  for (const { from, to } of plan.renames) await rename(site.files.absolute(from), site.files.absolute(to));
  const after = site.files.absolute(plan.path);
  const isOpen = (suggestion: Suggestion) =>
    !plan.applied.some((done) => done === suggestion || (done.kind === suggestion.kind && isExclusive(done.kind)));
  await keepListing(host.env, after, { ...listing, suggestions: listing.suggestions.filter(isOpen) });

  const applied = plan.applied.map(({ id, kind, label }) => ({ id, kind, label }));
  const skipped = plan.skipped.map(({ suggestion: { id, label }, why }) => ({ id, label, why }));
  return {
    ok: skipped.length === 0,
    json: { file: context.relative(after), applied, skipped, account },
    text: () =>
      [
        ...applied.map(({ id, label }) => `${t("Applied")}  ${id}  ${label}`),
        ...skipped.map(({ id, label, why }) => `${t("Skipped")}  ${id}  ${label}\n      ${why}`),
        ...account,
        applied.length > 0 ? t("Written: {0}", context.relative(after)) : t("Nothing was written."),
      ].join("\n"),
  };
}

function chosenBy(ids: string, suggestions: readonly Suggestion[]): Suggestion[] {
  if (ids === "all") {
    const offered = suggestions.filter((suggestion) => suggestion.change && !needsOwnTick(suggestion));
    return offered.filter(({ kind }, index) => !isExclusive(kind) || offered[index - 1]?.kind !== kind);
  }
  const wanted = ids.split(/[\s,]+/).filter(Boolean);
  const unknown = wanted.find((id) => !suggestions.some((suggestion) => suggestion.id === id));
  if (unknown !== undefined) {
    throw new Refusal(
      t("The last listing has no open suggestion {0}. Run `suggest` without --apply for a new one.", unknown),
    );
  }
  return suggestions.filter(({ id }) => wanted.includes(id));
}
