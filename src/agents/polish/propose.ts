import { z } from "zod";
import type { Span } from "../../base/edits.ts";
import { BlogError, Refusal } from "../../base/errors.ts";
import { t } from "../../base/messages.ts";
import type { Post } from "../../post/post.ts";
import { callEach } from "../call-each.ts";
import type { ModelRun } from "../call-model.ts";
import { describeUsage } from "../usage.ts";
import { excerptOf } from "./excerpt.ts";
import { review, type ReviewOptions } from "./review.ts";
import { sectionsOf, type Section } from "./sections.ts";
import type { PolishResult } from "./types.ts";

export interface EditOptions extends ModelRun {
  readonly instructions: string;
  /** An empty selection means the whole post. */
  readonly selection?: Span;
}

/** What sets one kind of editing apart from another. */
export interface Method extends Pick<ReviewOptions, "objections" | "carriesMarkers"> {
  readonly sectionLength: number;
  /** The request for each section. */
  inputsFor(sections: readonly Section[]): string[];
}

// One command should not start hundreds of paid requests.
const MAX_LENGTH = 300_000;
const LONGEST_WORD = 30;

const answer = z.object({ edits: z.array(z.object({ before: z.string(), after: z.string(), reason: z.string() })) });

/** Asks a model for edits, section by section, and keeps those that pass in code. It changes no file. */
export async function proposeEdits(post: Post, method: Method, options: EditOptions): Promise<PolishResult> {
  const { instructions, provider, meter, selection, privateTerms, signal } = options;
  const allowed = rangeToEdit(post, selection);
  const cells = excerptOf(post, withWholeWords(post, allowed), privateTerms);
  const sections = sectionsOf(post, cells, method.sectionLength);
  const questions = method.inputsFor(sections).map((input) => ({ instructions, input, answer }));
  const outcomes = await callEach(questions, options);
  const failures = outcomes.flatMap((outcome, index) =>
    outcome instanceof BlogError ? [{ section: sections[index]!.name, message: outcome.message }] : [],
  );
  const { usage } = meter;
  if (failures.length > 0 && failures.length === sections.length) {
    const causes = [...new Set(failures.map((failure) => failure.message))].slice(0, 3).join(" ");
    const spent = usage.inputTokens > 0 ? ` (${describeUsage(usage)})` : "";
    throw new BlogError(t("{0} The post was not changed.", causes) + spent);
  }

  const proposals = outcomes.flatMap((outcome, index) =>
    outcome instanceof BlogError ? [] : outcome.edits.map((proposal) => ({ proposal, section: sections[index]! })),
  );
  return { ...(await review(post, proposals, { ...method, allowed, signal })), failures, usage, model: provider.name };
}

function rangeToEdit({ text, frontmatter }: Post, selection: Span | undefined): Span {
  const asked = selection && selection.end > selection.start ? selection : { start: 0, end: text.length };
  const [start, end] = [Math.max(asked.start, frontmatter.bodyStart), Math.min(asked.end, text.length)];
  if (end - start > MAX_LENGTH) {
    throw new Refusal(t("Up to {0} characters are sent to a model at once. Select a part of the post.", MAX_LENGTH));
  }
  return { start, end };
}

/** Shown half a word, a model would complete it. */
function withWholeWords({ text }: Post, { start, end }: Span): Span {
  const isLetter = (at: number) => /[\p{L}\p{N}\p{M}]/u.test(text.charAt(at));
  let [from, to] = [start, end];
  while (from > start - LONGEST_WORD && isLetter(from - 1) && isLetter(from)) from--;
  while (to < end + LONGEST_WORD && isLetter(to - 1) && isLetter(to)) to++;
  return { start: from, end: to };
}
