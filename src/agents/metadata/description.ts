import { sliceOf } from "../../base/edits.ts";
import { t } from "../../base/messages.ts";
import { displayWidthOf } from "../../post/counts.ts";
import { stringLiteral, typedValue } from "../../post/frontmatter/edit.ts";
import { languageOfText } from "../../post/language.ts";
import { sentenceSpans } from "../../post/sentences.ts";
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
export function descriptionKeyFor({ conventions, framed: { frontmatter } }: Draft): string | undefined {
  const usual = new Tally(conventions.posts.flatMap((other) => descriptionKeyOf(other.frontmatter) ?? [])).commonest;
  const key = usual ?? "description";
  const own = descriptionKeyOf(frontmatter);
  return own === undefined || (own === "subtitle" && key !== own) ? key : undefined;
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

function ideaFor({ conventions, framed }: Draft, key: string, text: string, detail: string): Idea {
  const example = conventions.exampleWith(key)?.post;
  const literal = stringLiteral(text, framed.frontmatter.format, example && typedValue(example, key));
  return { kind: "description", label: text, detail, change: { type: "field", key, literal } };
}
