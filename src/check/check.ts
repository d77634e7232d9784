import { byPosition, sliceOf } from "../base/edits.ts";
import { messageOf } from "../base/errors.ts";
import { Memo } from "../base/memo.ts";
import { t } from "../base/messages.ts";
import type { Entry } from "../site/entry.ts";
import { renderingOf, type TargetType } from "../site/rendering.ts";
import type { Site } from "../site/site.ts";
import { isUnpublished } from "../site/status.ts";
import type { CheckResult, Finding, Unverified } from "./finding.ts";
import { secretsOf } from "./privacy/secrets.ts";
import type { Report, Rule, Subject } from "./rule.ts";
import { RULES, UNREADABLE } from "./rules/list.ts";
import { scoreOf } from "./score.ts";
import { configuredSeverity, silencesIn } from "./silence.ts";

export interface CheckOptions {
  readonly target?: TargetType;
  readonly now?: number;
  /** From `askExternalUrls`. */
  readonly answers?: Subject["answers"];
}

/** Checks one version of one post. It reads no network and runs no project code. */
export function checkPost(site: Site, entry: Entry, options: CheckOptions = {}): CheckResult {
  const unreadable = entry.unreadable ?? whyUnparsable(entry);
  if (unreadable !== undefined) {
    const finding: Finding = {
      rule: UNREADABLE.id,
      severity: "error",
      message: unreadable,
      span: { start: 0, end: 0 },
      fixes: [],
    };
    const unverified = [{ rule: UNREADABLE.id, message: t("Nothing else could be checked.") }];
    return { ...scoreOf([finding]), findings: [finding], unverified, passed: [], silenced: [] };
  }

  const subject = subjectOf(site, entry, options);
  const isSilenced = silencesIn(entry.post);
  const findings: Finding[] = [];
  const unverified: Unverified[] = [];
  const passed: string[] = [];
  const silenced: string[] = [];
  for (const rule of RULES) {
    const override = configuredSeverity(site.config, rule.id);
    const outcome = override === "off" ? undefined : runRule(rule, subject);
    const kept = outcome?.findings.filter((finding) => !isSilenced(rule.id, finding.span)) ?? [];
    for (const finding of kept)
      findings.push(override && override !== "off" ? { ...finding, severity: override } : finding);
    for (const item of outcome?.unverified ?? []) unverified.push(item);
    if (override === "off" || kept.length < (outcome?.findings.length ?? 0)) silenced.push(rule.id);
    else if (outcome?.findings.length === 0 && outcome.unverified.length === 0) passed.push(rule.id);
  }
  findings.sort((a, b) => byPosition(a.span, b.span));
  return { ...scoreOf(findings), findings, unverified, passed, silenced };
}

function whyUnparsable({ post }: Entry): string | undefined {
  try {
    void post.body;
    return undefined;
  } catch (error) {
    return messageOf(error);
  }
}

function subjectOf(site: Site, entry: Entry, { target = "git", now = Date.now(), answers }: CheckOptions): Subject {
  const subject: Subject = {
    site,
    entry,
    post: entry.post,
    rendering: renderingOf(site, target),
    now,
    answers,
    isUnpublished: isUnpublished(site, entry),
    derive: (work) => memo.get(work),
  };
  const memo = new Memo(subject);
  return subject;
}

function runRule(rule: Rule, subject: Subject): { findings: Finding[]; unverified: Unverified[] } | undefined {
  const findings: Finding[] = [];
  const unverified: Unverified[] = [];
  // A message may quote an address or a value, and a key can be part of either.
  const withoutSecrets = (message: string) =>
    secretsOf(subject.post).reduce((text, secret) => text.replaceAll(sliceOf(subject.post.text, secret), "…"), message);
  const report: Report = (span, message, { severity = rule.severity, fixes = [] } = {}) => {
    const offered = fixes
      .filter((fix) => fix !== undefined)
      .map((fix) => ({ ...fix, title: withoutSecrets(fix.title) }));
    findings.push({
      rule: rule.id,
      severity,
      message: withoutSecrets(message),
      span: { start: span.start, end: span.end },
      fixes: offered,
    });
  };
  report.unverified = (message, span) => unverified.push({ rule: rule.id, message: withoutSecrets(message), span });
  try {
    if (rule.appliesTo?.(subject) === false) return undefined;
    rule.check(subject, report);
  } catch (error) {
    unverified.push({ rule: rule.id, message: t("This check failed to run: {0}", messageOf(error)) });
  }
  return { findings, unverified };
}
