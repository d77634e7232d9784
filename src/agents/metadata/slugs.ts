import { z } from "zod";
import { t } from "../../base/messages.ts";
import { slugFor } from "../../site/slugs.ts";
import { readdress, slugOf, whyTaken } from "./address.ts";
import { isOut, shorten, type Draft } from "./draft.ts";
import type { Job } from "./job.ts";
import { vetEach, type Idea } from "./types.ts";
import { hasOnlyRealWords, isEnglishWord, isTopical } from "./words.ts";

const [MIN_SLUGS, MAX_SLUGS] = [3, 5];
const MAX_LENGTH = 60;
const WELL_FORMED = /^[a-z\d]+(?:-[a-z\d]+){0,7}$/;
const answer = z.object({ slugs: z.array(z.string()) });

/** Why the post gets no slug at all. */
export function whyNoSlug({ site, entry, framed }: Draft): string | undefined {
  if (isOut(site, entry)) return t("No slug is offered, since the post is out and its address would change.");
  if (readdress(site, framed, "any-other-slug")) return undefined;
  return t(
    "No slug is offered: a `slug` field would not change this post's address, and a new file name would not either, or would affect its translations.",
  );
}

export function slugJob(draft: Draft): Job<z.infer<typeof answer>> {
  return {
    role: "slugs",
    tier: "worker",
    name: t("Slugs"),
    input: JSON.stringify({ title: draft.title, opening: shorten(draft.prose, 800) }),
    answer,
    vet: ({ slugs }) =>
      vetEach("slug", [...new Set(slugs.map((slug) => slug.trim().toLowerCase()))], String, (slug) => {
        if (slug.length > MAX_LENGTH || !WELL_FORMED.test(slug)) return t("It is not a few words joined by hyphens.");
        const isWorded = hasOnlyRealWords(draft, slug) && /[a-z]{3}/.test(slug);
        // A Korean post may spell a product's name in Hangul only, so one word of three may be unknown.
        const words = slug.split("-");
        const unknown = words.filter((word) => !hasOnlyRealWords(draft, word));
        const isMostlyEnglish =
          unknown.length === 1 &&
          !/^\d/.test(unknown[0]!) &&
          words.filter((word) => word.length > 2 && isEnglishWord(word)).length > 1;
        return isWorded || isMostlyEnglish ? slugIdea(draft, slug) : t("It is not English.");
      }),
    complete: (ideas) =>
      ideas.length >= MIN_SLUGS ? ideas.slice(0, MAX_SLUGS) : [...ideas, ...fromTitle(draft)].slice(0, MAX_SLUGS),
  };
}

function fromTitle(draft: Draft): Idea[] {
  const { site, publicTitle: title } = draft;
  if (!/[\p{L}\p{N}]/u.test(title)) return [];
  const whole = slugFor(site, title);
  const topical = title.split(/\s+/).filter((word) => isTopical(word.toLowerCase()) || /\d/.test(word));
  const shorter = topical.length > 1 ? [slugFor(site, topical.slice(0, 4).join(" "))] : [];
  const ideas = [whole, ...shorter].map((slug) => slugIdea(draft, slug)).filter((idea) => typeof idea !== "string");
  if (ideas.length > 0 || whole === slugOf(site, draft.framed)) return ideas;
  const numbered = [2, 3, 4, 5].map((number) => slugIdea(draft, `${whole}-${number}`));
  return numbered.filter((idea) => typeof idea !== "string").slice(0, 1);
}

function slugIdea(draft: Draft, slug: string): Idea | string {
  const { site, framed } = draft;
  if (draft.isPrivate(slug)) return t("It holds something private.");
  const way = slug === slugOf(site, framed) ? undefined : readdress(site, framed, slug);
  if (!way) return t("The post has this address already.");
  const how = way.key ? t("Sets `{0}`.", way.key) : t("Renames the post to {0}.", way.path);
  const detail = way.url === undefined ? how : `${way.url} · ${how}`;
  return whyTaken(site, framed, slug, way) ?? { kind: "slug", label: slug, detail, change: { type: "slug", slug } };
}
