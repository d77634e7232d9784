import type { CheckResult, Finding } from "./finding.ts";

const POINTS = { error: 25, warning: 5, info: 1 };
/** One habit repeated forty times is not forty faults. */
const COUNTED_PER_RULE = 2;

/** Any error blocks. The score only describes: it starts at 100, and each rule's two worst findings take points off. */
export function scoreOf(findings: readonly Finding[]): Pick<CheckResult, "verdict" | "score" | "deductions"> {
  const deductions = [...new Set(findings.map((finding) => finding.rule))].map((rule) => {
    const costs = findings.filter((finding) => finding.rule === rule).map((finding) => POINTS[finding.severity]);
    return {
      rule,
      points: costs
        .sort((a, b) => b - a)
        .slice(0, COUNTED_PER_RULE)
        .reduce((sum, cost) => sum + cost),
    };
  });
  return {
    verdict: findings.some((finding) => finding.severity === "error") ? "BLOCKED" : "READY",
    score: Math.max(0, 100 - deductions.reduce((sum, { points }) => sum + points, 0)),
    deductions: deductions.sort((a, b) => b.points - a.points),
  };
}
