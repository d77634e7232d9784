import type { Span } from "../../base/edits.ts";

export type FrontmatterFormat = "yaml" | "toml" | "json";
export type FrontmatterData = Readonly<Record<string, unknown>>;

/** One value with its place in the file. Nested values and list items have their own entries. */
export interface Field {
  readonly path: readonly (string | number)[];
  readonly value: unknown;
  /** The value as typed, quotes included. */
  readonly span: Span;
  /** Absent for a list item. */
  readonly keySpan?: Span;
}

export interface SyntaxProblem {
  readonly message: string;
  readonly span: Span;
}

/** What a format's reader makes of the text between the fences. */
export interface Reading {
  readonly data: FrontmatterData;
  readonly problem?: SyntaxProblem;
  readonly fields: () => readonly Field[];
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value) && !(value instanceof Date);
}

export function unreadable(message: string, span: Span): Reading {
  return { data: {}, problem: { message, span }, fields: () => [] };
}
