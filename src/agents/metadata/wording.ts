import { z } from "zod";
import { t } from "../../base/messages.ts";
import { readable } from "../../post/counts.ts";
import type { Match } from "../../site/search/search.ts";
import { descriptionOf, titleOf } from "../../site/source.ts";
import { announcedCallouts, CALLOUT_TYPES, calloutCandidates, calloutIdea } from "./callouts.ts";
import { descriptionKeyFor, openingAsDescription, vetDescription } from "./description.ts";
import { shorten, type Draft } from "./draft.ts";
import { altFromClues, bareImages, vetAlt } from "./images.ts";
import type { Job } from "./job.ts";
import { Linker } from "./links.ts";
import { together, vetEach, type Idea, type Kind } from "./types.ts";

const MAX_TEXT = 12_000;
const MAX_LINKS = 4;
const MAX_CALLOUTS = 3;
const MAX_PARAGRAPHS = 60;

const answer = z.object({
  description: z.string(),
  links: z.array(z.object({ post: z.number(), anchor: z.string() })),
  alts: z.array(z.object({ image: z.number(), alt: z.string(), basis: z.string() })),
  callouts: z.array(z.object({ paragraph: z.number(), type: z.enum(CALLOUT_TYPES) })),
});

const numbered = <T, R>(items: readonly T[], describe: (item: T) => R) =>
  items.map((item, index) => ({ number: index + 1, ...describe(item) }));
const firstOfEach = <T>(items: readonly T[], keyOf: (item: T) => number) =>
  items.filter((item, index) => items.findIndex((other) => keyOf(other) === keyOf(item)) === index);

/** What takes a reading of the whole post: its description, anchor texts, alt texts and callouts. */
export function wordingJob(draft: Draft, neighbours: readonly Match[]): Job<z.infer<typeof answer>> {
  const key = descriptionKeyFor(draft);
  const linker = new Linker(draft, neighbours);
  const images = bareImages(draft);
  const paragraphs = calloutCandidates(draft);
  const input = {
    title: draft.title,
    text: shorten(draft.prose, MAX_TEXT),
    needsDescription: key !== undefined,
    posts: numbered(linker.targets, ({ entry }) => ({
      title: readable(titleOf(entry)),
      about: shorten(draft.redacted(readable(descriptionOf(entry) ?? "")), 200),
    })),
    images: numbered(images, ({ clues }) => clues),
    paragraphs: numbered(paragraphs.slice(0, MAX_PARAGRAPHS), ({ text }) => ({ starts: shorten(text, 40) })),
  };
  const hasWork = key !== undefined || linker.targets.length + images.length + paragraphs.length > 0;
  return {
    role: "metadata",
    tier: "standard",
    name: t("Description, links, alt texts and callouts"),
    input: hasWork && draft.prose ? JSON.stringify(input) : undefined,
    answer,
    mayBeEmpty: key === undefined,
    vet({ description, links, alts, callouts }) {
      const linked: Idea[] = [];
      return together(
        vetEach("description", key ? [readable(description)] : [], String, (text) => vetDescription(draft, key!, text)),
        vetEach(
          "link",
          firstOfEach(links, ({ post }) => post).slice(0, MAX_LINKS),
          ({ anchor }) => anchor,
          ({ post, anchor }) => {
            const idea = linker.onWords(linker.targets[post - 1], anchor.trim(), linked);
            if (typeof idea !== "string") linked.push(idea);
            return idea;
          },
        ),
        vetEach(
          "alt",
          firstOfEach(alts, ({ image }) => image),
          ({ alt }) => alt,
          ({ image, alt, basis }) => vetAlt(draft, images[image - 1], readable(alt), readable(basis)),
        ),
        vetEach(
          "callout",
          firstOfEach(callouts, ({ paragraph }) => paragraph).slice(0, MAX_CALLOUTS),
          ({ type }) => type,
          ({ paragraph, type }) => {
            const chosen = paragraphs[paragraph - 1];
            return chosen
              ? calloutIdea(draft, chosen, type)
              : t("The post has no such paragraph, or the site renders no callouts.");
          },
        ),
      );
    },
    complete(ideas) {
      const orElse = (kind: Kind, byCode: () => Idea[]) => (ideas.some((idea) => idea.kind === kind) ? [] : byCode());
      const hasAlt = ({ start }: { start: number }) =>
        ideas.some(({ kind, span }) => kind === "alt" && span?.start === start);
      return [
        ...ideas,
        ...orElse("description", () => (key ? openingAsDescription(draft, key) : [])),
        ...orElse("link", () => linker.onSharedWords(MAX_LINKS)),
        ...images.filter((image) => !hasAlt(image)).map((image) => altFromClues(draft, image)),
        ...orElse("callout", () => announcedCallouts(draft, paragraphs).slice(0, MAX_CALLOUTS)),
      ];
    },
  };
}
