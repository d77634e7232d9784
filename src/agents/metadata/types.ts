import type { Span, TextEdit } from "../../base/edits.ts";

/** In the order that they are shown. */
export const KINDS = [
  "field",
  "slug",
  "category",
  "tag",
  "description",
  "link",
  "alt",
  "callout",
  "image",
  "privacy",
] as const;
export type Kind = (typeof KINDS)[number];

/** Frontmatter changes name a field and not a range, so that any of them can be applied with or without the others. */
export type Change =
  /** Fills a field that is missing or empty. */
  | { readonly type: "field"; readonly key: string; readonly literal: string }
  | { readonly type: "term"; readonly taxonomy: "tag" | "category"; readonly name: string }
  | { readonly type: "slug"; readonly slug: string }
  | { readonly type: "edits"; readonly edits: readonly TextEdit[] };

/** What one part of the work proposes. */
export interface Idea {
  readonly kind: Kind;
  readonly label: string;
  /** Why it is proposed, or what it is based on. */
  readonly detail: string;
  /** Absent where only the author can act. */
  readonly change?: Change;
  readonly span?: Span;
  /** Set for a tag, a category or a description field that no published post has. */
  readonly isNew?: boolean;
  /** The model that proposed it. Absent for plain code. */
  readonly by?: string;
}

export interface Suggestion extends Idea {
  /** Made from the change, so the same suggestion has the same id in every run. */
  readonly id: string;
}

/** Of these kinds a post takes only one. */
export const isExclusive = (kind: Kind): boolean => kind === "slug" || kind === "category";

/** Left out of "all": an image beside the post may be private, and the site may not know a new field. */
export const needsOwnTick = ({ kind, isNew }: Idea): boolean => kind === "image" || (kind === "description" && !!isNew);

/** Something that a model proposed and code refused. */
export interface Refused {
  readonly kind: Kind;
  readonly text: string;
  readonly why: string;
}

/** What is left of a model's answer once code has checked it. */
export interface Vetted {
  readonly ideas: Idea[];
  readonly refused: Refused[];
}

/** Sorts proposals by what `vet` makes of each: an idea, or the reason against it. */
export function vetEach<T>(
  kind: Kind,
  proposals: readonly T[],
  textOf: (proposal: T) => string,
  vet: (proposal: T) => Idea | string,
): Vetted {
  const vetted: Vetted = { ideas: [], refused: [] };
  for (const proposal of proposals.slice(0, MAX_PROPOSALS)) {
    const outcome = vet(proposal);
    if (typeof outcome === "string") vetted.refused.push({ kind, text: textOf(proposal), why: outcome });
    else vetted.ideas.push(outcome);
  }
  return vetted;
}

const MAX_PROPOSALS = 20;

export const together = (...parts: readonly Vetted[]): Vetted => ({
  ideas: parts.flatMap((part) => part.ideas),
  refused: parts.flatMap((part) => part.refused),
});
