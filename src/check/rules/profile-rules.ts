import { profileOf, type ProfileKey, type ProfileRules } from "../../profile/rules.ts";
import type { Severity } from "../finding.ts";
import type { Report, Subject } from "../rule.ts";

/** The profile's rules, if there are any. A profile that cannot be read is reported as unverified. */
export function profileRules({ site }: Subject, report: Report): ProfileRules | undefined {
  const profile = profileOf(site);
  if (profile.state === "unavailable") report.unverified(profile.reason);
  return profile.state === "read" ? profile.rules : undefined;
}

/** Whether the profile asks for a check, or might if it could be read. */
export function profileMayAsk({ site }: Subject, asks: (rules: ProfileRules) => boolean): boolean {
  const profile = profileOf(site);
  return profile.state === "read" ? asks(profile.rules) : profile.state === "unavailable";
}

export const severityFor = (rules: ProfileRules | undefined, key: ProfileKey): Severity =>
  rules?.confirmed.includes(key) ? "error" : "warning";
