import { t } from "../../../base/messages.ts";
import { htmlTagsOf } from "../../../post/html-tags.ts";
import type { Rule } from "../../rule.ts";
import { profileMayAsk, profileRules, severityFor } from "../profile-rules.ts";

export const styleTag: Rule = {
  id: "markup/style-tag",
  title: () => t("No `<style>` or `<script>` where it is not wanted"),
  severity: "warning",
  appliesTo: (subject) =>
    subject.rendering.target === "wordpress" || profileMayAsk(subject, (rules) => rules.styleTags === false),
  check(subject, report) {
    const rules = profileRules(subject, report);
    for (const tag of htmlTagsOf(subject.post)) {
      if (tag.name === "style" && rules?.styleTags === false) {
        report(tag, t("Your profile allows no `<style>` in a post. Move the rules to the site's style sheet."), {
          severity: severityFor(rules, "styleTags"),
        });
      } else if ((tag.name === "style" || tag.name === "script") && subject.rendering.target === "wordpress") {
        report(
          tag,
          t("For most accounts WordPress removes `<{0}>` and prints what is in it. Move it to the theme.", tag.name),
        );
      }
    }
  },
};
