import { t } from "../../base/messages.ts";
import { oneLine } from "../../models/provider.ts";
import type { Post } from "../../post/post.ts";
import { shownText, type Cell } from "./excerpt.ts";

/** What one request carries. */
export interface Section {
  /** For messages: its first heading and its lines. */
  readonly name: string;
  readonly cells: readonly Cell[];
}

// With the prompt and the answer, this many Korean characters come near the 4K context that local servers start with.
export const SECTION_LENGTH = 2000;

/** From best to worst: before a heading, a paragraph, a line, a sentence, a word. */
const BREAKS: readonly ((previous: string, next: string) => boolean)[] = [
  (previous, next) => previous.endsWith("\n") && /^#{1,6} /.test(next),
  (previous) => previous === "\n\n",
  (previous) => previous.endsWith("\n"),
  (previous) => /[.!?] $|[。！？]$/.test(previous),
  (previous) => previous.endsWith(" "),
];

/** Packs short sections together and splits long ones. A part without prose is left out. */
export function sectionsOf(post: Post, cells: readonly Cell[], length: number): Section[] {
  const sections: Section[] = [];
  for (let start = 0, end; start < cells.length; start = end) {
    end = sectionEnd(cells, start, length);
    const part = cells.slice(start, end);
    if (part.some(isProseLetter)) sections.push({ name: nameOf(post, part), cells: part });
  }
  return sections;
}

function sectionEnd(cells: readonly Cell[], start: number, length: number): number {
  const limit = start + length;
  if (limit >= cells.length) return cells.length;
  for (const isBreak of BREAKS) {
    for (let at = limit; at > start + length / 4; at--) {
      if (isBreak(shownText(cells.slice(at - 2, at)), shownText(cells.slice(at, at + 7)))) return at;
    }
  }
  return limit;
}

const isProseLetter = (cell: Cell) => cell.kind === "prose" && /\p{L}/u.test(cell.shown);

function nameOf(post: Post, cells: readonly Cell[]): string {
  const filled = cells.filter((cell) => cell.shown.trim());
  const [first, last] = [filled[0]!.start, filled.at(-1)!.start].map((at) => post.lines.positionAt(at).line);
  const lines = first === last ? t("line {0}", first!) : t("lines {0}–{1}", first!, last!);
  const heading = /^#{1,6} (.+)/m.exec(shownText(cells))?.[1];
  return heading ? `${oneLine(heading)} (${lines})` : lines;
}
