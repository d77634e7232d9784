import { applyEdits, contains, lineEndingOf, sliceOf, type Span } from "../../base/edits.ts";
import { checkPost } from "../../check/check.ts";
import { usesObsidian } from "../../check/rules/uses-obsidian.ts";
import type { Finding } from "../../check/finding.ts";
import { findPrivateSpans } from "../../check/privacy/private-spans.ts";
import { readable } from "../../post/counts.ts";
import { setField, stringLiteral } from "../../post/frontmatter/edit.ts";
import { languageOf, type Language } from "../../post/language.ts";
import { obsidianCommentsOf, sureCommentsOf } from "../../post/obsidian-comments.ts";
import { SpanSet } from "../../post/span-set.ts";
import { plainTextOf, spanOf, walk, type Node } from "../../post/tree.ts";
import { conventionsFor, type Conventions } from "../../site/conventions.ts";
import { destinationOf } from "../../site/destination.ts";
import { edited, type Entry } from "../../site/entry.ts";
import { foldName } from "../../site/file-tree.ts";
import { runsIn, wordsIn } from "../../site/search/words.ts";
import type { Site } from "../../site/site.ts";
import { DATE_PREFIX, stemOf } from "../../site/source.ts";
import { isUnpublished, statedStatus } from "../../site/status.ts";
import { marker } from "../mask.ts";
import { knownPrivateTerms, publicWords, type KnownTerms } from "./private-words.ts";

const PRIVATE = marker("…");

/** The post that suggestions are made for, with what all of them need to know about it. */
export class Draft {
  /** The post with a frontmatter block, even if the author wrote none. Only `entry` has the file's offsets. */
  readonly framed: Entry;
  readonly title: string;
  readonly language: Language | undefined;
  readonly conventions: Conventions;
  readonly privacyFindings: readonly Finding[];
  readonly known: KnownTerms;
  /** Comments, which no reader sees. */
  readonly hidden: SpanSet;
  /** What readers get of the headings and paragraphs, in order. */
  readonly blocks: readonly (Span & { readonly text: string })[];
  /** The same, one a line. */
  readonly prose: string;
  private words?: ReadonlySet<string>;

  constructor(
    readonly site: Site,
    readonly entry: Entry,
  ) {
    const { post } = entry;
    this.known = knownPrivateTerms(site);
    this.framed = withFrontmatter(site, entry);
    this.title = titleFor(entry);
    this.language = languageOf(post);
    this.conventions = conventionsOf(site, entry);
    this.privacyFindings = checkPost(site, entry).findings.filter(({ rule }) => rule.startsWith("privacy/"));
    this.hidden = new SpanSet([
      ...post.body.comments.spans,
      ...(site.derive(usesObsidian) ? obsidianCommentsOf(post) : sureCommentsOf(post)),
    ]);
    this.blocks = [...post.body.nodes("heading"), ...post.body.nodes("paragraph")]
      .map((node) => ({ ...spanOf(node), text: this.visibleTextOf(node) }))
      .filter((block) => block.text)
      .sort((a, b) => a.start - b.start);
    this.prose = this.blocks.map((block) => block.text).join("\n");
  }

  /** Every word of the title and the file, whole and as a stem. */
  get ownWords(): ReadonlySet<string> {
    this.words ??= new Set(runsIn(`${this.title} ${this.entry.post.text}`).flatMap((run) => [run, ...wordsIn(run)]));
    return this.words;
  }

  visibleTextOf(block: Node): string {
    if (!this.hidden.overlaps(spanOf(block))) return this.redacted(readable(plainTextOf(block)));
    const parts: string[] = [];
    walk(block, (node) => {
      if (node.type === "text") parts.push(...outside(spanOf(node), this.hidden).map((span) => this.textAt(span)));
    });
    return this.redacted(readable(parts.join("")));
  }

  textAt(span: Span): string {
    return sliceOf(this.entry.post.text, span);
  }

  /** A model's answer comes back unmasked, and an address or a description is the worst place for a private name. */
  isPrivate(text: string): boolean {
    const found = this.privacyFindings.filter(({ rule }) => rule !== "privacy/photo-location");
    return (
      [text, text.replaceAll("-", " ")].some((form) => findPrivateSpans(form, this.known.terms).length > 0) ||
      found.some(({ span }) => span.end > span.start && foldName(text).includes(foldName(this.textAt(span))))
    );
  }

  /** The title without what is private in it. */
  get publicTitle(): string {
    return publicWords(this.title, this.known.terms);
  }

  /** Done before a text is cut short or quoted as JSON, since either can hide a secret from the mask. */
  redacted(text: string): string {
    const spans = findPrivateSpans(text, this.known.terms);
    return applyEdits(
      text,
      spans.map((span) => ({ ...span, text: PRIVATE })),
    );
  }
}

export const conventionsOf = (site: Site, entry: Entry): Conventions =>
  conventionsFor(site, destinationOf(site, entry));

/** Whether readers may have the post's address already. */
export function isOut(site: Site, entry: Entry): boolean {
  if (isUnpublished(site, entry)) return false;
  if (site.deployment) return true;
  // Without git, the post's own word is all that there is to go by.
  if (entry.frontmatter.state === "absent") return site.layout.hasFallbackTitle;
  return (statedStatus(site, entry) ?? "published") === "published";
}

function titleFor({ path, post, frontmatter }: Entry): string {
  const [heading] = post.body.nodes("heading");
  const fallback = heading?.depth === 1 ? plainTextOf(heading) : stemOf(path).replace(DATE_PREFIX, "");
  return readable(frontmatter.text("title") ?? fallback);
}

/** Gives a file without frontmatter a block in this blog's format, with a title. */
export function withFrontmatter(site: Site, entry: Entry): Entry {
  const { post, frontmatter } = entry;
  if (frontmatter.state !== "absent") return entry;
  const isToml = conventionsOf(site, entry).exampleWith("title")?.frontmatter.format === "toml";
  const [fence, eol] = [isToml ? "+++" : "---", lineEndingOf(post.text)];
  const empty = edited(entry, [{ ...frontmatter.opening, text: fence + eol + fence + eol + eol }]);
  return edited(empty, [setField(empty.post, "title", stringLiteral(titleFor(entry), empty.frontmatter.format))]);
}

/** The parts of a span that the set does not cover. */
export function outside(span: Span, set: SpanSet): Span[] {
  if (!set.overlaps(span)) return [span];
  const parts: Span[] = [];
  let { start } = span;
  for (const cut of set.spans) {
    if (cut.end <= start || cut.start >= span.end) continue;
    if (contains(cut, span)) return [];
    if (cut.start > start) parts.push({ start, end: cut.start });
    start = cut.end;
  }
  return start < span.end ? [...parts, { start, end: span.end }] : parts;
}

/** The start of a text, for a label or a prompt. */
export const shorten = (text: string, length: number): string =>
  text.length <= length ? text : `${text.slice(0, length).replace(/[\ud800-\udbff]$/, "")}…`;
