import { z } from "zod";
import type { Span } from "../../base/edits.ts";
import { BlogError, Refusal } from "../../base/errors.ts";
import { t } from "../../base/messages.ts";
import type { Post } from "../../post/post.ts";
import { callEach } from "../call-each.ts";
import type { ModelRun } from "../call-model.ts";
import { describeUsage } from "../usage.ts";
import { excerptOf, shownText } from "./excerpt.ts";
import { review } from "./review.ts";
import { sectionsOf } from "./sections.ts";
import type { PolishResult } from "./types.ts";

export type { PolishEdit, PolishResult, RefusedEdit } from "./types.ts";

export interface PolishOptions extends ModelRun {
  readonly instructions: string;
  /** An empty selection means the whole post. */
  readonly selection?: Span;
}

// One command should not start hundreds of paid requests.
const MAX_LENGTH = 300_000;
const LONGEST_WORD = 30;

const answer = z.object({ edits: z.array(z.object({ before: z.string(), after: z.string(), reason: z.string() })) });

/** Asks a model for small edits and keeps those that code finds harmless. It changes no file. */
export async function polishPost(post: Post, options: PolishOptions): Promise<PolishResult> {
  const { instructions, provider, meter, selection, privateTerms, signal } = options;
  const allowed = rangeToPolish(post, selection);
  const sections = sectionsOf(post, excerptOf(post, withWholeWords(post, allowed), privateTerms));
  const questions = sections.map((section) => ({ instructions, input: shownText(section.cells), answer }));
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
  return { ...(await review(post, proposals, allowed, signal)), failures, usage, model: provider.name };
}

function rangeToPolish({ text, frontmatter }: Post, selection: Span | undefined): Span {
  const asked = selection && selection.end > selection.start ? selection : { start: 0, end: text.length };
  const [start, end] = [Math.max(asked.start, frontmatter.bodyStart), Math.min(asked.end, text.length)];
  if (end - start > MAX_LENGTH) {
    throw new Refusal(t("Polish takes up to {0} characters at once. Select a part of the post.", MAX_LENGTH));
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
