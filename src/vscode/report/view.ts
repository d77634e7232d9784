import { previewOf } from "../../actions/preview.ts";
import type { Span } from "../../base/edits.ts";
import { t } from "../../base/messages.ts";
import { safeFixes } from "../../check/fixes.ts";
import type { FindingGroup } from "../../check/group.ts";
import { titleOfRule, UNREADABLE } from "../../check/rules/list.ts";
import { describeSite } from "../../site/describe.ts";
import { percentDecode } from "../../site/links/address.ts";
import { titleOf } from "../../site/source.ts";
import type { Checked } from "../checks.ts";
import { verdictOf } from "../verdict.ts";
import type { Place, PreviewView, ReportView } from "./protocol.ts";

const MAX_PLACES = 20;

export function reportView(
  id: number,
  checked: Checked,
  groups: readonly FindingGroup[],
  addressOf: (file: string) => string,
): ReportView {
  const { site, entry, result } = checked;
  const { errors, warnings, unverified } = verdictOf(result);
  const placeOf = ({ start, end }: Span): Place => ({
    label: t("Line {0}", entry.post.lines.positionAt(start).line),
    start,
    end,
  });
  const ruleRow = (rule: string) => ({ rule, title: titleOfRule(rule) });
  const fixable = safeFixes(result.findings).length;
  return {
    id,
    title: titleOf(entry),
    file: entry.path,
    verdict: result.verdict,
    summary: t("Errors: {0} · Warnings: {1} · Unverified: {2}", errors, warnings, unverified),
    score: result.score,
    deductions: result.deductions.map(({ rule, points }) => ({
      rule,
      points,
      label: t("Findings: {0}", result.findings.filter((finding) => finding.rule === rule).length),
    })),
    failed: groups.map(({ rule, severity, message, span, others, fixes }) => ({
      rule,
      severity,
      message,
      places: [span, ...others].slice(0, MAX_PLACES).map(placeOf),
      fixes: fixes.map((fix) => fix.title),
    })),
    unverified: result.unverified.map(({ rule, message, span }) => ({ rule, message, place: span && placeOf(span) })),
    passed: result.passed.map(ruleRow),
    silenced: result.silenced.map(ruleRow),
    preview: groups[0]?.rule === UNREADABLE.id ? undefined : previewView(checked, addressOf),
    detected: describeSite(site),
    actions: [
      ...(errors === 0 ? [{ action: "publish" as const, label: t("Publish…"), isPrimary: true }] : []),
      ...(fixable > 0
        ? [{ action: "fixAll" as const, label: t("Apply safe fixes ({0})", fixable), isPrimary: errors > 0 }]
        : []),
      { action: "polish", label: t("Polish") },
      ...(entry.post.text.includes("://")
        ? [{ action: "checkOnline" as const, label: t("Check external links") }]
        : []),
    ],
    labels: {
      error: t("Error"),
      warning: t("Warning"),
      info: t("Note"),
      score: t("Score"),
      scoreStart: t("Every post starts at"),
      failed: t("Failed"),
      unverified: t("Unverified"),
      passed: t("Passed"),
      silenced: t("Silenced"),
      search: t("Search result"),
      social: t("Social card"),
      detected: t("What was detected"),
      override: t("Override in .agent-blog/config.yaml"),
    },
  };
}

function previewView({ site, entry }: Checked, addressOf: (file: string) => string): PreviewView {
  const { title, description, isExcerpt, url = "", host, image } = previewOf(site, entry);
  return {
    title,
    description,
    host,
    address: percentDecode(url)
      .replace(/^https?:\/\//, "")
      .split("/")
      .filter(Boolean)
      .join(" › "),
    image: image && "file" in image ? addressOf(image.file) : undefined,
    imageNote:
      image && "url" in image
        ? t("The cover image is on another site, so it is not loaded here.")
        : t("No cover image in the frontmatter"),
    note: isExcerpt ? t("The post has no description, so the start of its text is shown.") : undefined,
  };
}
