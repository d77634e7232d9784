import { contains, sliceOf } from "../base/edits.ts";
import { t } from "../base/messages.ts";
import { mapPaced } from "../base/pace.ts";
import { oneLine } from "../models/provider.ts";
import type { Post } from "../post/post.ts";
import { hiddenSpans, shownText } from "./polish/excerpt.ts";
import { unseenCharacters } from "./polish/markup.ts";
import { proposeEdits, type EditOptions } from "./polish/propose.ts";
import { edited, faultsTogether, GUARD, printable, type Objections } from "./polish/review.ts";
import type { Section } from "./polish/sections.ts";
import type { PolishEdit, PolishResult } from "./polish/types.ts";

// An instruction needs more of the post in view than a typo does. With the answer, this fits a context of 8K tokens.
const SECTION_LENGTH = 4000;
const MOST_HEADINGS = 60;

/** Edits that follow the author's instruction. They may change the meaning, so the guard warns and does not refuse. */
export async function revisePost(post: Post, instruction: string, options: EditOptions): Promise<PolishResult> {
  const { selection, privateTerms, signal } = options;
  const isSelection = selection !== undefined && selection.end > selection.start;
  const inputsFor = (sections: readonly Section[]) => {
    const outline = sections.length > 1 ? outlineOf(post, sections) : [];
    return sections.map(({ cells }, index) =>
      [
        `Instruction: ${instruction.trim()}`,
        whereabouts(index + 1, sections.length, isSelection ? "the author's selection" : "the post", outline),
        `Passage:\n${shownText(cells)}`,
      ].join("\n\n"),
    );
  };
  const objections = protections(privateTerms);
  const result = await proposeEdits(
    post,
    { objections, carriesMarkers: true, sectionLength: SECTION_LENGTH, inputsFor },
    options,
  );

  const alone = await mapPaced(result.edits, (edit) => GUARD.alone(post, edit), signal);
  const together = await faultsTogether(
    post,
    result.edits.filter((_, index) => alone[index]!.length === 0),
    GUARD,
    signal,
  );
  const warningsOn = (edit: PolishEdit, index: number) =>
    [...new Set(together.get(edit) ?? alone[index])].map(printable);
  return { ...result, edits: result.edits.map((edit, index) => ({ ...edit, warnings: warningsOn(edit, index) })) };
}

interface Heading {
  readonly part: number;
  readonly line: string;
}

/** From the text as the model sees it, so that what is hidden in a heading stays hidden. */
function outlineOf(post: Post, sections: readonly Section[]): Heading[] {
  const headings = post.body.spans("heading");
  return sections.flatMap(({ cells }, index) =>
    headings
      .filter(({ start }) => cells[0]!.start <= start && start < cells.at(-1)!.end)
      .map((heading) => oneLine(shownText(cells.filter((cell) => contains(heading, cell)))))
      .filter(Boolean)
      .map((line) => ({ part: index + 1, line })),
  );
}

/** Each part is asked alone, and must be able to tell whether "the intro" or "the second section" means it. */
function whereabouts(part: number, parts: number, whole: string, outline: readonly Heading[]): string {
  if (parts === 1) return `Place: the passage is the whole of ${whole}.`;
  const position =
    part === 1
      ? `It is the opening of ${whole}, not its end.`
      : part === parts
        ? `It is the end of ${whole}, not its opening.`
        : `It is neither the opening nor the end.`;
  const from = Math.max(
    0,
    outline.findLastIndex((heading) => heading.part <= part) + MOST_HEADINGS / 4 - MOST_HEADINGS,
  );
  const lines = outline.slice(from, from + MOST_HEADINGS).map((heading) => `- part ${heading.part}: ${heading.line}`);
  const lead = lines.length < outline.length ? "The headings nearby:" : "All headings:";
  return [
    `Place: the passage is part ${part} of ${parts}. ${position}`,
    ...(lines.length > 0 ? [lead, ...lines] : []),
  ].join("\n");
}

/** What no instruction may do. */
function protections(privateTerms: readonly string[]): Objections {
  const hiddenIn = (post: Post) => hiddenSpans(post, privateTerms).map((span) => sliceOf(post.text, span));
  const frontmatterOf = ({ text, frontmatter }: Post) => text.slice(0, frontmatter.bodyStart);
  const together = (post: Post, edits: readonly PolishEdit[]) => {
    const after = edited(post, edits);
    if (frontmatterOf(after) !== frontmatterOf(post)) return [t("It would change the frontmatter.")];
    // Backticks around a comment would publish it, and a code block pulled into a sentence would be none.
    const required = post.derive(hiddenIn);
    const kept = hiddenIn(after).reduce((count, text) => (text === required[count] ? count + 1 : count), 0);
    if (kept < required.length)
      return [t("It would change how hidden text is read, such as a comment or a code block.")];
    return unseenCharacters(post, edits);
  };
  return { together, alone: (post, edit) => together(post, [edit]) };
}
