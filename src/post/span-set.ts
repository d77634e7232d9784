import { byPosition, type Span } from "../base/edits.ts";
import { lastAtOrBefore } from "./lines.ts";

/** Parts of a text, merged and sorted, for quick look-ups. */
export class SpanSet {
  readonly spans: readonly Span[];
  private readonly starts: readonly number[];

  constructor(spans: readonly Span[]) {
    const merged: { start: number; end: number }[] = [];
    for (const { start, end } of spans.toSorted(byPosition)) {
      const last = merged.at(-1);
      if (last && start < last.end) last.end = Math.max(last.end, end);
      else merged.push({ start, end });
    }
    this.spans = merged;
    this.starts = merged.map((span) => span.start);
  }

  has(offset: number): boolean {
    return this.around(offset) !== undefined;
  }

  around(offset: number): Span | undefined {
    const span = this.lastStartingBy(offset);
    return span && offset < span.end ? span : undefined;
  }

  overlaps({ start, end }: Span): boolean {
    const span = this.lastStartingBy(end - 1);
    return span !== undefined && start < span.end;
  }

  private lastStartingBy(offset: number): Span | undefined {
    const index = lastAtOrBefore(this.starts, offset);
    // Reading index -1 of an array is a slow look-up by name.
    return index < 0 ? undefined : this.spans[index];
  }
}
