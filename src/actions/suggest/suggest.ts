import { openModels, type ModelsOptions } from "../../agents/ask.ts";
import { proposeMetadata, type Metadata } from "../../agents/metadata/metadata.ts";
import type { Kind } from "../../agents/metadata/types.ts";
import { describeUsage, type Usage } from "../../agents/usage.ts";
import { BlogError, Refusal } from "../../base/errors.ts";
import { t } from "../../base/messages.ts";
import type { Entry } from "../../site/entry.ts";
import type { Site } from "../../site/site.ts";

export interface Suggested extends Metadata {
  /** Absent if no model is chosen. */
  readonly usage?: Usage;
}

/** Proposes metadata for a post and changes no file. */
export async function suggestFor(site: Site, entry: Entry, options: ModelsOptions = {}): Promise<Suggested> {
  refuseIfUnreadable(entry);
  // In Restricted Mode nothing may be sent, and plain code still has much to offer.
  const models = site.host.isTrusted() ? await openModels(site, options) : undefined;
  const metadata = await proposeMetadata(site, entry, models, options);
  return { ...metadata, usage: models?.usage };
}

export function refuseIfUnreadable({ path, unreadable, frontmatter }: Entry): void {
  if (unreadable !== undefined) throw new BlogError(unreadable);
  if (frontmatter.state === "broken") {
    throw new Refusal(
      t("The frontmatter of {0} cannot be read. Correct it first; the publish check shows where.", path),
    );
  }
}

/** Who answered and why, what code refused, and what was not offered: a line each. */
export function accountOf({ answers, refused, notes, usage }: Suggested): string[] {
  return [
    ...(usage ? [] : [t("No model was used: plain code made these from the post and the blog's search index.")]),
    ...answers.map(({ name, model, fallbacks }) =>
      [model ? t("{0}: answered by {1}.", name, model) : t("{0}: plain code took over.", name), ...fallbacks]
        .join(" ")
        .replace(/\s+/g, " "),
    ),
    ...refused.map(({ kind, text, why }) => t("Refused ({0}) “{1}”: {2}", headingOf(kind), text, why)),
    ...notes,
    ...(usage ? [describeUsage(usage)] : []),
  ];
}

export function headingOf(kind: Kind): string {
  return {
    field: t("Frontmatter"),
    slug: t("Slug"),
    category: t("Category"),
    tag: t("Tags"),
    description: t("Description"),
    link: t("Related posts"),
    image: t("Unused images"),
    alt: t("Alt texts"),
    callout: t("Callouts"),
    privacy: t("Privacy"),
  }[kind];
}
