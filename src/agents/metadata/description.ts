import { sliceOf } from "../../base/edits.ts";
import { t } from "../../base/messages.ts";
import { displayWidthOf } from "../../post/counts.ts";
import { stringLiteral, typedValue } from "../../post/frontmatter/edit.ts";
import { languageOfText } from "../../post/language.ts";
import { sentenceSpans } from "../../post/sentences.ts";
import { destinationOf } from "../../site/destination.ts";
import type { Entry } from "../../site/entry.ts";
import { DESCRIPTION } from "../../site/new-draft/fields.ts";
import { wordsIn } from "../../site/search/words.ts";
import { descriptionKeyOf } from "../../site/source.ts";
import { Tally } from "../../site/tally.ts";
import type { Draft } from "./draft.ts";
import { paragraphsOf } from "./paragraphs.ts";
import type { Idea } from "./types.ts";
import { whyUnfit } from "./words.ts";

/** In the widths of a Latin letter: what a search result shows, and what is still worth offering. */
const [AIM, LIMIT] = [160, 240];
const MIN_WIDTH = 20;

/** The field that a description would go in. Nothing if the post has one. */
export function descriptionKeyFor({ conventions, framed }: Draft): string | undefined {
  const usual = new Tally(conventions.posts.flatMap((other) => summaryKeyOf(other) ?? [])).commonest;
  const key = usual ?? "description";
  const own = summaryKeyOf(framed);
  return own === undefined || (own === "subtitle" && key !== own) ? key : undefined;
}

function summaryKeyOf({ frontmatter }: Entry): string | undefined {
  const isSummary = ([key, value]: [string, unknown]) =>
    DESCRIPTION.test(key) && typeof value === "string" && value !== "";
  return descriptionKeyOf(frontmatter) ?? Object.entries(frontmatter.data).find(isSummary)?.[0];
}

/** Whether nothing says that the site reads this field. */
function isNewField({ site, conventions, framed }: Draft, key: string): boolean {
  const schema = site.layout.schemaOf(destinationOf(site, framed));
  const required = [...(typeof schema === "object" ? schema.required : []), ...(site.config.requiredFields ?? [])];
  return !required.includes(key) && [framed, ...conventions.posts].every(({ frontmatter }) => !frontmatter.keyFor(key));
}

export function vetDescription(draft: Draft, key: string, text: string): Idea | string {
  const source = `${draft.title}\n${draft.prose}`;
  const width = displayWidthOf(text);
  if (width < MIN_WIDTH || width > LIMIT) return t("It is too short or too long for a search result.");
  const language = languageOfText(text);
  const isOtherLanguage = draft.language !== undefined && (language ?? "en") !== draft.language;
  if (isOtherLanguage) return t("It is not in the post's language.");
  const [own, words] = [new Set(wordsIn(source)), wordsIn(text)];
  if (words.filter((word) => own.has(word)).length * 4 <= words.length) return t("It has little to do with the post.");
  return whyUnfit(draft, text, source) ?? ideaFor(draft, key, text, t("Sets `{0}`.", key));
}

/** The post's first sentences, as many as fit. */
export function openingAsDescription(draft: Draft, key: string): Idea[] {
  const paragraphs = paragraphsOf(draft).filter(({ text }) => !/https?:|\[\[|[:：]$/.test(text));
  // A first paragraph of a few words is often only a greeting.
  const opening = paragraphs.slice(0, displayWidthOf(paragraphs[0]?.text ?? "") < AIM / 2 ? 2 : 1);
  const sentences = opening.flatMap(({ text }) =>
    sentenceSpans(text).map((span) => sliceOf(text, span).replaceAll("**", "").trim()),
  );
  let text = "";
  for (const sentence of sentences) {
    const longer = text + (text && !/[。！？]$/.test(text) ? " " : "") + sentence;
    if (
      displayWidthOf(longer) > (text ? AIM : LIMIT) ||
      whyUnfit(draft, sentence, sentence) ||
      /\bTODO\b/.test(sentence)
    )
      break;
    text = longer;
  }
  return displayWidthOf(text) < MIN_WIDTH
    ? []
    : [ideaFor(draft, key, text, t("Sets `{0}` to the post's opening.", key))];
}

function ideaFor(draft: Draft, key: string, text: string, how: string): Idea {
  const { conventions, framed } = draft;
  const example = conventions.exampleWith(key)?.post;
  const literal = stringLiteral(text, framed.frontmatter.format, example && typedValue(example, key));
  const isNew = isNewField(draft, key);
  const detail = isNew ? `${how} ${t("New: no post has this field yet.")}` : how;
  return { kind: "description", label: text, detail, isNew, change: { type: "field", key, literal } };
}
