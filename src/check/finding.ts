import type { Span, TextEdit } from "../base/edits.ts";

export type Severity = "error" | "warning" | "info";

export interface Fix {
  readonly title: string;
  readonly edits: readonly TextEdit[];
  /** Whether it is the only right answer, so that fix-all may apply it unseen. */
  readonly isSafe: boolean;
}

export interface Finding {
  /** `family/name`. */
  readonly rule: string;
  readonly severity: Severity;
  readonly message: string;
  readonly span: Span;
  readonly fixes: readonly Fix[];
}

/** Something that could not be checked. It neither passes nor blocks. */
export interface Unverified {
  readonly rule: string;
  readonly message: string;
  readonly span?: Span;
}

export interface CheckResult {
  readonly verdict: "READY" | "BLOCKED";
  /** Out of 100. */
  readonly score: number;
  /** The points that each rule took off. */
  readonly deductions: readonly { readonly rule: string; readonly points: number }[];
  readonly findings: readonly Finding[];
  readonly unverified: readonly Unverified[];
  /** The rules that ran and found nothing. */
  readonly passed: readonly string[];
  /** The rules that had findings which the author silenced, or that the config turns off. */
  readonly silenced: readonly string[];
}
