import { t } from "../../../base/messages.ts";
import { profileOf } from "../../../profile/rules.ts";
import { romanized } from "../../../site/slugs.ts";
import { findPrivateTerms } from "../../privacy/private-spans.ts";
import type { Rule } from "../../rule.ts";
import { profileMayAsk } from "../profile-rules.ts";

export const privateTerm: Rule = {
  id: "privacy/private-term",
  title: () => t("None of your private terms"),
  severity: "error",
  appliesTo: (subject) => profileMayAsk(subject, (rules) => rules.privateTerms.length > 0),
  check({ site, entry, post }, report) {
    const profile = profileOf(site);
    if (profile.state === "none") return;
    if (profile.state === "unavailable" && !profile.hasAllTerms) report.unverified(profile.reason);
    const terms = profile.state === "read" ? profile.rules.privateTerms : profile.privateTerms;
    for (const span of findPrivateTerms(post.text, terms))
      report(span, t("This is one of the private terms in your profile. Remove or reword it."));
    const inSlugs = [...terms, ...terms.map(romanized)];
    if (findPrivateTerms(entry.path, inSlugs).length > 0)
      report(post.frontmatter.opening, t("The file's path has one of the private terms in your profile. Rename it."));
  },
};
