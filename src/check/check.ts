import { byPosition } from "../base/edits.ts";
import { messageOf } from "../base/errors.ts";
import { Memo } from "../base/memo.ts";
import { t } from "../base/messages.ts";
import type { Entry } from "../site/entry.ts";
import { renderingOf, type TargetType } from "../site/rendering.ts";
import type { Site } from "../site/site.ts";
import { isUnpublished } from "../site/status.ts";
import type { CheckResult, Finding, Severity, Unverified } from "./finding.ts";
import { presentable } from "./presentable.ts";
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
  const silenced = new Set<string>();

  let current: ConfiguredRule;
  const report: Report = (span, message, { severity = current.rule.severity, fixes = [] } = {}) => {
    const { id } = current.rule;
    if (isSilenced(id, span)) return void silenced.add(id);
    findings.push({
      rule: id,
      severity: (current.override as Severity | undefined) ?? severity,
      message: presentable(message, subject),
      span: { start: span.start, end: span.end },
      fixes: fixes
        .filter((fix) => fix !== undefined)
        .map((fix) => ({ ...fix, title: presentable(fix.title, subject) })),
    });
  };
  report.unverified = (message, span) => {
    const { id } = current.rule;
    if (isSilenced(id, span ?? { start: 0, end: 0 })) silenced.add(id);
    else unverified.push({ rule: id, message: presentable(message, subject), span });
  };

  for (current of site.derive(configuredRules)) {
    const { rule } = current;
    const reported = findings.length + unverified.length + silenced.size;
    try {
      if (current.override === "off") silenced.add(rule.id);
      else if (rule.appliesTo?.(subject) === false) continue;
      else rule.check(subject, report);
    } catch (error) {
      unverified.push({ rule: rule.id, message: t("This check failed to run: {0}", causeOf(error, subject)) });
    }
    if (findings.length + unverified.length + silenced.size === reported) passed.push(rule.id);
  }
  findings.sort((a, b) => byPosition(a.span, b.span));
  return { ...scoreOf(findings), findings, unverified, passed, silenced: [...silenced] };
}

function causeOf(error: unknown, subject: Subject): string {
  try {
    return presentable(messageOf(error), subject).slice(0, 200);
  } catch {
    // The search for keys is what failed, so no text is known to be safe to show.
    return "…";
  }
}

interface ConfiguredRule {
  readonly rule: Rule;
  readonly override: ReturnType<typeof configuredSeverity>;
}

const configuredRules = ({ config }: Site): ConfiguredRule[] =>
  RULES.map((rule) => ({ rule, override: configuredSeverity(config, rule.id) }));

function whyUnparsable({ post }: Entry): string | undefined {
  try {
    post.body.nodes("root");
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
