import { diffArrays } from "diff";
import { lineEndingOf, overlaps, sliceOf, type Span, type TextEdit } from "../../base/edits.ts";
import { Lines } from "../../post/lines.ts";
import { Post } from "../../post/post.ts";
import { protectedSpans } from "../../post/protected-spans.ts";
import { sentenceSpans } from "../../post/sentences.ts";
import { SpanSet } from "../../post/span-set.ts";

// Past this many changed lines it is another text, and comparing would stall the editor.
const MAX_CHANGED_LINES = 1000;
const OWN_BLOCK = /^\s*(?:[#|]|[-*+] |\d+[.)] |```|~~~)/;

/**
 * Moves edits made for `base` onto `current`, which the author has typed in since. An edit is stale when its line was
 * touched, or another line of its sentence, or when it now lies in code or a quotation. Stale edits keep their offsets.
 */
export function rebaseEdits<Edit extends TextEdit>(
  edits: readonly Edit[],
  base: string,
  current: string,
): { kept: Edit[]; stale: Edit[] } {
  if (base === current) return { kept: [...edits], stale: [] };
  const [old, now] = [new Version(base), new Version(current)];
  const newLineOf = matchLines(old.lineTexts, now.lineTexts);

  const moved = (edit: Edit): Edit | undefined => {
    const { first, last } = old.sentenceLines(edit);
    const newFirst = newLineOf.get(first);
    if (newFirst === undefined) return undefined;
    for (let line = first; line <= last; line++) if (newLineOf.get(line) !== newFirst + line - first) return undefined;

    const { line, column } = old.lines.positionAt(edit.start);
    const start = now.lines.spanOf(newLineOf.get(line)!).start + column - 1;
    const result = { ...edit, start, end: start + edit.end - edit.start };
    const isSameText = sliceOf(base, edit) === sliceOf(current, result);
    const fitsLineEndings = !edit.text.includes("\n") || lineEndingOf(base) === lineEndingOf(current);
    const becameProtected = now.fixed.overlaps(result) && !old.fixed.overlaps(edit);
    return isSameText && fitsLineEndings && !becameProtected ? result : undefined;
  };
  const results = edits.map(moved);
  return { kept: results.filter((edit) => edit !== undefined), stale: edits.filter((_, index) => !results[index]) };
}

class Version {
  readonly lines: Lines;
  readonly lineTexts: readonly string[];
  readonly fixed: SpanSet;

  constructor(private readonly text: string) {
    this.lines = new Lines(text);
    this.lineTexts = text.replace(/^\uFEFF/, "").split(/\r?\n/);
    this.fixed = new SpanSet(protectedSpans(new Post("/post.md", text)));
  }

  /** The lines of the sentences that a span is in. In wrapped text, a "not" typed a line above changes the sentence. */
  sentenceLines(span: Span): { first: number; last: number } {
    const lineAt = (offset: number) => this.lines.positionAt(offset).line;
    const continues = (line: number) => {
      const [above = "", own = ""] = [this.lineTexts[line - 2], this.lineTexts[line - 1]];
      return above.trim() && own.trim() && !OWN_BLOCK.test(own) && !/^(?:#|---|\+\+\+|```|~~~)/.test(above);
    };
    let [top, bottom] = [lineAt(span.start), lineAt(span.end)];
    while (continues(top)) top--;
    while (continues(bottom + 1)) bottom++;

    const offset = this.lines.spanOf(top).start;
    const sentences = sentenceSpans(this.text.slice(offset, this.lines.spanOf(bottom).end))
      .map(({ start, end }) => ({ start: start + offset, end: end + offset }))
      .filter((sentence) => overlaps(sentence, span));
    return {
      first: lineAt(Math.min(span.start, sentences[0]?.start ?? span.start)),
      last: lineAt(Math.max(span.end, sentences.at(-1)?.end ?? span.end)),
    };
  }
}

/** The new number of each line that is still there, by its old number. */
function matchLines(old: readonly string[], now: readonly string[]): Map<number, number> {
  const matches = new Map<number, number>();
  let [oldLine, newLine] = [1, 1];
  for (const { added, removed, count } of diffArrays([...old], [...now], { maxEditLength: MAX_CHANGED_LINES }) ?? []) {
    if (!added && !removed) for (let step = 0; step < count; step++) matches.set(oldLine + step, newLine + step);
    if (!added) oldLine += count;
    if (!removed) newLine += count;
  }
  return matches;
}
