import { BlogError } from "../base/errors.ts";
import type { Work } from "../base/host.ts";
import { t } from "../base/messages.ts";
import { mapPaced } from "../base/pace.ts";
import { countsOf, readable } from "../post/counts.ts";
import { instantOf } from "../post/dates.ts";
import { languageOf, type Language } from "../post/language.ts";
import type { Post } from "../post/post.ts";
import { sentenceSpans } from "../post/sentences.ts";
import { fits, languageOfEnding, levelledSentencesOf, speechLevelOf, type SpeechLevel } from "../post/speech-level.ts";
import { childrenOf, plainTextOf } from "../post/tree.ts";
import type { Entry } from "../site/entry.ts";
import { referencesOf } from "../site/links/references.ts";
import type { Site } from "../site/site.ts";
import { dateOf } from "../site/source.ts";
import { isUnpublished, STATUSES, statusOf } from "../site/status.ts";
import { termsOf } from "../site/terms.ts";

export const ELEMENTS = ["headings", "codeBlocks", "lists", "images", "links", "quotations", "tables"] as const;

/** One published post in numbers. Lengths are in characters. It is never stored. */
export interface Measure extends Record<(typeof ELEMENTS)[number], number> {
  readonly entry: Entry;
  readonly time: number | undefined;
  readonly authors: readonly string[];
  readonly language: Language | undefined;
  readonly level: SpeechLevel | undefined;
  /** Whether no sentence leaves `level`, or, without one, whether no sentence shows any. */
  readonly keepsLevel: boolean;
  readonly titleLength: number | undefined;
  readonly bodyLength: number;
  readonly sentenceLengths: readonly number[];
  readonly paragraphLengths: readonly number[];
}

export interface Survey {
  /** The newest first. */
  readonly measures: readonly Measure[];
  readonly unpublished: number;
  /** Files without readable frontmatter, or that cannot be parsed. */
  readonly unreadable: number;
}

export async function surveyPosts(site: Site, { signal, progress }: Work = {}): Promise<Survey> {
  const parsed = site.posts.filter(({ frontmatter }) => frontmatter.state === "parsed");
  const published = parsed.filter((entry) => isLive(site, entry));
  let done = 0;
  const measureOrSkip = (entry: Entry) => {
    if (done++ % 100 === 0) progress?.(t("Measuring post {0} of {1}", done, published.length));
    try {
      return [measure(site, entry)];
    } catch (error) {
      if (error instanceof BlogError) return [];
      throw error;
    }
  };
  const measures = (await mapPaced(published, measureOrSkip, signal)).flat();
  measures.sort((a, b) => (b.time ?? 0) - (a.time ?? 0) || (a.entry.path < b.entry.path ? 1 : -1));
  const unpublished = parsed.length - published.length;
  return { measures, unpublished, unreadable: site.posts.length - unpublished - measures.length };
}

function isLive(site: Site, entry: Entry): boolean {
  const status = statusOf(site, entry);
  return !isUnpublished(site, entry) && (status === "published" || !STATUSES.some((known) => known === status));
}

function measure(site: Site, entry: Entry): Measure {
  const post = entry.post.copy();
  const { body, frontmatter } = post;
  const paragraphs = childrenOf(body.tree)
    .flatMap((node) => (node.type === "paragraph" ? readable(plainTextOf(node)) : []))
    .filter(Boolean);
  const references = referencesOf(post, site.layout).filter(({ form }) => form !== "frontmatter");
  const images = references.filter(({ kind }) => kind === "image").length;
  const date = dateOf(entry);
  const title = frontmatter.text("title");
  return {
    entry,
    time: date && instantOf(date, "UTC"),
    authors: termsOf(frontmatter).flatMap(({ taxonomy, name }) => (taxonomy === "author" ? name : [])),
    language: languageOf(post),
    ...speechOf(post),
    titleLength: title === undefined ? undefined : Array.from(readable(title)).length,
    bodyLength: countsOf(post).characters,
    sentenceLengths: paragraphs.flatMap((text) => sentenceSpans(text).map(({ start, end }) => end - start)),
    paragraphLengths: paragraphs.map((text) => text.length),
    headings: body.nodes("heading").length,
    codeBlocks: body.nodes("code").length,
    lists: body.nodes("list").length,
    images,
    links: references.length - images,
    quotations: body.nodes("blockquote").length,
    tables: body.nodes("table").length,
  };
}

function speechOf(post: Post): Pick<Measure, "level" | "keepsLevel"> {
  const language = languageOf(post);
  if (language !== "ko" && language !== "ja") return { level: undefined, keepsLevel: true };
  const prevailing = speechLevelOf(post);
  const level = prevailing && languageOfEnding(prevailing) === language ? prevailing : undefined;
  return { level, keepsLevel: levelledSentencesOf(post).every(({ ending }) => level && fits(ending, level)) };
}
