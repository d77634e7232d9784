import { t } from "../base/messages.ts";
import type { CheckResult } from "../check/finding.ts";
import { groupFindings } from "../check/group.ts";
import type { Post } from "../post/post.ts";
import { placeOf, type Context } from "./context.ts";

export type CheckedPost = ReturnType<typeof checkedPost>;

/** A result with lines and columns in place of offsets, as --json prints it. */
export function checkedPost(context: Context, post: Post, { verdict, score, findings, unverified }: CheckResult) {
  return {
    file: context.relative(post.file),
    verdict,
    score,
    unverified: unverified.map(({ rule, message, span }) => ({ rule, message, ...(span && placeOf(post, span)) })),
    findings: groupFindings(findings).map(({ rule, severity, message, span, fixes, others }) => ({
      rule,
      severity,
      message,
      ...placeOf(post, span),
      fixable: fixes.some((fix) => fix.isSafe),
      ...(others.length > 0 && { others: others.map((other) => placeOf(post, other)) }),
    })),
  };
}

/** Findings as `file:line:column`, which terminals and editors turn into links. */
export function describeChecked({ file, verdict, score, findings, unverified }: CheckedPost): string {
  const again = (count = 0) => (count > 0 ? ` ${t("({0} more like it)", count)}` : "");
  return [
    `${verdict} ${score}/100  ${file}`,
    ...findings.map(
      ({ line, column, severity, message, rule, others }) =>
        `  ${file}:${line}:${column}  ${severity}  ${message}${again(others?.length)}  ${rule}`,
    ),
    ...unverified.map(
      ({ line, column, message, rule }) =>
        `  ${line ? `${file}:${line}:${column}` : file}  ${t("unverified")}  ${message}  ${rule}`,
    ),
  ].join("\n");
}
