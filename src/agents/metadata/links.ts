import { contains, type Span, type TextEdit } from "../../base/edits.ts";
import type { Work } from "../../base/host.ts";
import { t } from "../../base/messages.ts";
import { languageOfText } from "../../post/language.ts";
import { protectedSpans } from "../../post/protected-spans.ts";
import { SpanSet } from "../../post/span-set.ts";
import { childrenOf, spanOf, walk } from "../../post/tree.ts";
import { edited, type Entry } from "../../site/entry.ts";
import { referencesOf } from "../../site/links/references.ts";
import { resolveReference } from "../../site/links/resolve.ts";
import { usesOf } from "../../site/prepare/uses.ts";
import { rawProseOf } from "../../site/search/raw-prose.ts";
import { searchPosts, type Match } from "../../site/search/search.ts";
import { runsIn, wordsIn } from "../../site/search/words.ts";
import { titleOf } from "../../site/source.ts";
import { isDatedAfter, isUnpublished } from "../../site/status.ts";
import { areTranslations } from "../../site/translations.ts";
import { outside, type Draft } from "./draft.ts";
import { linksTo } from "./link-form.ts";
import type { Idea } from "./types.ts";
import { isTopical } from "./words.ts";

const NEIGHBOURS = 8;
const MIN_COVERAGE = 0.02;
/** A match much weaker than the best only shares everyday words. */
const MIN_SHARE_OF_BEST = 0.3;
const MAX_ANCHOR = 80;
const NAMED_ANYWAY = 2;
/** Words that stand together in both posts are rarer than each of them. */
const PHRASE_BONUS = 0.5;

/** The published posts in the same language that are most like this one. */
export async function neighboursOf(draft: Draft, work: Work): Promise<Match[]> {
  const { site, entry, language } = draft;
  const among = (other: Entry) =>
    other.path !== entry.path &&
    other.frontmatter.state !== "broken" &&
    !isUnpublished(site, other) &&
    !isDatedAfter(site, other, Date.now()) &&
    !areTranslations(entry, other) &&
    (language === undefined || languageOfText(rawProseOf(other.post, 5000)) === language);
  const matches = await searchPosts(site, `${`${draft.title} `.repeat(5)}${draft.prose}`, NEIGHBOURS, {
    ...work,
    among,
  });
  return matches.filter(
    ({ coverage, score }) => coverage >= MIN_COVERAGE && score >= matches[0]!.score * MIN_SHARE_OF_BEST,
  );
}

/** Whether, after the edit, the new markup really is a reference that leads to the file. */
export function leadsTo({ site, entry }: Draft, edit: TextEdit, file: string): boolean {
  const after = edited(entry, [edit]);
  const written = { start: edit.start, end: edit.start + edit.text.length };
  return referencesOf(after.post, site.layout).some((reference) => {
    const resolution = contains(written, reference.span) && resolveReference(site, after, reference);
    return resolution && resolution.state === "found" && resolution.hit.path === file;
  });
}

/** Hangs links to related posts on words that the post has already. */
export class Linker {
  /** The neighbours that the post does not link to yet. */
  readonly targets: readonly Match[];
  /** Prose outside headings, links, code, quotations and anything private. */
  private readonly free: readonly Span[];

  constructor(
    private readonly draft: Draft,
    neighbours: readonly Match[],
  ) {
    const { site, entry } = draft;
    const linked = new Set(usesOf(site, entry).map(({ hit }) => hit.path));
    this.targets = neighbours.filter((match) => !linked.has(match.entry.path));
    const fixed = new SpanSet([...protectedSpans(entry.post), ...draft.privacyFindings.map(({ span }) => span)]);
    const texts: Span[] = [];
    walk(entry.post.body.tree, (node) => {
      if (node.type === "text") texts.push(spanOf(node));
      const hasHtmlLink = childrenOf(node).some(
        (child) => node.type !== "root" && child.type === "html" && /^<a\s/i.test(child.value),
      );
      return !hasHtmlLink && !/^(?:heading|link|table|mdxJsxText)/.test(node.type);
    });
    this.free = texts.flatMap((span) => outside(span, fixed));
  }

  /** A link on words that a model chose. `taken` holds the links so far. */
  onWords(target: Match | undefined, words: string, taken: readonly Idea[]): Idea | string {
    if (!target) return t("It leads to none of the related posts.");
    if (words.length > MAX_ANCHOR || /[[\]|\\\n]/.test(words) || !runsIn(words).some(isTopical))
      return t("It is not a few telling words.");
    const { text } = this.draft.entry.post;
    const places = this.free.flatMap((span) =>
      [words.normalize("NFC"), words.normalize("NFD")].flatMap((form) => {
        const typed = this.draft.textAt(span);
        const found: Span[] = [];
        for (let at = typed.indexOf(form); at >= 0; at = typed.indexOf(form, at + form.length)) {
          found.push({ start: span.start + at, end: span.start + at + form.length });
        }
        return found;
      }),
    );
    const splitsWord = (at: number) =>
      /^(?:[a-z\d]{2}|.[\u1160-\u11ff])$/i.test(text.slice(Math.max(0, at - 1), at + 1));
    const place = places.find((span) => !splitsWord(span.start) && !splitsWord(span.end) && isClear(span, taken));
    if (!place) return t("These words are not in the post's prose, outside links, code and headings.");
    return this.ideaFor(target, place) ?? t("No link to {0} would resolve.", target.entry.path);
  }

  /** Links on the phrases that the post shares with its neighbours' titles. The closest are named even without one. */
  onSharedWords(limit: number): Idea[] {
    const links: Idea[] = [];
    const unanchored: Idea[] = [];
    for (const [rank, target] of this.targets.entries()) {
      const place = links.length < limit ? this.phrasesFor(target).find((span) => isClear(span, links)) : undefined;
      const idea = place && this.ideaFor(target, place);
      if (idea) links.push(idea);
      else if (rank < NAMED_ANYWAY) {
        const label = titleOf(target.entry);
        const { end } = this.free[0] ?? { end: 0 };
        const link =
          this.ideaFor(target, { start: end, end }, label.replace(/[[\]|\\]/g, ""))?.detail ?? target.entry.path;
        unanchored.push({
          kind: "link",
          label,
          detail: t("No words of this post name it. To link it yourself: {0}", link),
        });
      }
    }
    return [...links, ...unanchored].slice(0, limit);
  }

  /** Runs of words from the target's title, the most telling first. */
  private phrasesFor({ entry, shared }: Match): Span[] {
    const posts = this.draft.site.posts.length;
    const wanted = new Set(wordsIn(titleOf(entry)));
    const phrases: { start: number; end: number; weight: number }[] = [];
    for (const span of this.free) {
      let open: (typeof phrases)[number] | undefined;
      for (const { 0: typed, index } of this.draft.textAt(span).matchAll(WORD)) {
        const [run = ""] = runsIn(typed);
        const [stem = ""] = wordsIn(run);
        const start = span.start + index;
        if (!wanted.has(stem) || !isTopical(run)) continue;
        // A Korean particle stays outside the link.
        const bare = run >= "가" ? [stem, stem.normalize("NFD")].find((form) => typed.startsWith(form)) : undefined;
        const end = start + (bare ?? typed).length;
        const weight = Math.log((posts + 1) / (shared.get(stem) ?? posts));
        if (
          open &&
          /^[ -]?$/.test(this.draft.textAt({ start: open.end, end: start })) &&
          end - open.start <= MAX_ANCHOR
        ) {
          Object.assign(open, { end, weight: open.weight + weight + PHRASE_BONUS });
        } else phrases.push((open = { start, end, weight }));
      }
    }
    // As rare as a word that one post in twenty has, or on a small blog only these two.
    const least = Math.log(Math.min(20, (posts + 1) / 2.5));
    return phrases.filter(({ weight }) => weight >= least).sort((a, b) => b.weight - a.weight);
  }

  private ideaFor(
    { entry: target }: Match,
    { start, end }: Span,
    words = this.draft.textAt({ start, end }),
  ): Idea | undefined {
    const { draft } = this;
    // After `!` the link would be an image.
    if (draft.entry.post.text[start - 1] === "!") return undefined;
    const edit = linksTo(draft.site, draft.entry, target, words)
      .map((text) => ({ start, end, text }))
      .find((candidate) => leadsTo(draft, candidate, target.path));
    const label = `${words.normalize("NFC")} → ${titleOf(target)}`;
    return (
      edit && { kind: "link", label, detail: edit.text, span: { start, end }, change: { type: "edits", edits: [edit] } }
    );
  }
}

const WORD = /\p{sc=Hangul}+|\p{sc=Han}+|[\p{sc=Katakana}ー\p{M}]+|[\p{sc=Latin}\p{M}\d]+(?:\+\+|#)?/gu;

const isClear = (span: Span, taken: readonly Idea[]) => !new SpanSet(taken.map((idea) => idea.span!)).overlaps(span);
