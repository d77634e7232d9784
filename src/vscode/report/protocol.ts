import type { Severity } from "../../check/finding.ts";

/** Everything that the page shows, already in the user's language. */
export interface ReportView {
  /** Names the check that the rows' numbers refer to. */
  readonly id: number;
  readonly title: string;
  readonly file: string;
  readonly verdict: "READY" | "BLOCKED";
  readonly summary: string;
  readonly score: number;
  readonly deductions: readonly { readonly label: string; readonly rule: string; readonly points: number }[];
  readonly failed: readonly FailedRow[];
  readonly unverified: readonly { readonly rule: string; readonly message: string; readonly place?: Place }[];
  readonly passed: readonly RuleRow[];
  readonly silenced: readonly RuleRow[];
  readonly preview?: PreviewView;
  readonly detected: readonly { readonly key: string; readonly label: string; readonly value: string }[];
  readonly actions: readonly { readonly action: Action; readonly label: string; readonly isPrimary?: boolean }[];
  readonly labels: Readonly<Record<Label, string>>;
}

type Label =
  | Severity
  | "score"
  | "scoreStart"
  | "failed"
  | "unverified"
  | "passed"
  | "silenced"
  | "search"
  | "social"
  | "detected"
  | "override";

export interface Place {
  readonly label: string;
  readonly start: number;
  readonly end: number;
}

export interface FailedRow {
  readonly rule: string;
  readonly severity: Severity;
  readonly message: string;
  readonly places: readonly Place[];
  readonly fixes: readonly string[];
}

export interface RuleRow {
  readonly rule: string;
  readonly title: string;
}

export interface PreviewView {
  readonly title: string;
  readonly description: string;
  readonly address: string;
  readonly host: string;
  readonly image?: string;
  readonly imageNote: string;
  readonly note?: string;
}

export type Action = "publish" | "fixAll" | "polish" | "checkOnline" | "openConfig";

export type ReportMessage =
  | { readonly type: "jump"; readonly place: Place }
  | { readonly type: "fix"; readonly id: number; readonly row: number; readonly fix: number }
  | { readonly type: "action"; readonly action: Action };
