import type { Span } from "../base/edits.ts";

/** Both start at 1. Columns count UTF-16 units, as the editor does, and a BOM takes none. */
export interface Position {
  readonly line: number;
  readonly column: number;
}

export class Lines {
  private readonly starts: number[];

  constructor(private readonly text: string) {
    this.starts = [text.startsWith("\uFEFF") ? 1 : 0];
    for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) this.starts.push(at + 1);
  }

  positionAt(offset: number): Position {
    const index = Math.max(0, lastAtOrBefore(this.starts, offset));
    return { line: index + 1, column: Math.max(0, offset - this.starts[index]!) + 1 };
  }

  /** A line without its line ending. */
  spanOf(line: number): Span {
    const start = this.starts[line - 1] ?? this.text.length;
    const next = this.starts[line];
    if (next === undefined) return { start, end: this.text.length };
    return { start, end: next - (this.text[next - 2] === "\r" ? 2 : 1) };
  }

  lineAround(offset: number): Span {
    return this.spanOf(this.positionAt(offset).line);
  }
}

/** The index of the last of the sorted numbers that is not above `value`, or -1. */
export function lastAtOrBefore(sorted: readonly number[], value: number): number {
  let low = 0;
  let high = sorted.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (sorted[middle]! <= value) low = middle + 1;
    else high = middle;
  }
  return low - 1;
}
