import * as vscode from "vscode";
import { t } from "../base/messages.ts";
import type { CheckResult } from "../check/finding.ts";

/** What is kept of a check for lists and the status bar. */
export interface Verdict {
  readonly verdict: CheckResult["verdict"];
  readonly score: number;
  readonly errors: number;
  readonly warnings: number;
  readonly unverified: number;
}

export function verdictOf({ verdict, score, findings, unverified }: CheckResult): Verdict {
  const count = (severity: string) => findings.filter((finding) => finding.severity === severity).length;
  return { verdict, score, errors: count("error"), warnings: count("warning"), unverified: unverified.length };
}

export function iconOf({ errors, warnings }: Verdict): vscode.ThemeIcon {
  const [icon, color] =
    errors > 0
      ? ["error", "problemsErrorIcon.foreground"]
      : warnings > 0
        ? ["warning", "problemsWarningIcon.foreground"]
        : ["pass", "testing.iconPassed"];
  return new vscode.ThemeIcon(icon, new vscode.ThemeColor(color));
}

export function describeVerdict({ verdict, score, errors, warnings, unverified }: Verdict): string {
  return t("{0}, score {1}. Errors: {2}, warnings: {3}, unverified: {4}", verdict, score, errors, warnings, unverified);
}
