import { t } from "../../../base/messages.ts";
import { expectedTranslations } from "../../../site/translations.ts";
import type { Rule, Subject } from "../../rule.ts";

const expectedFor = ({ site, entry }: Subject) => expectedTranslations(site, entry);

export const translation: Rule = {
  id: "content/translation",
  title: () => t("The post has the translations that all others have"),
  severity: "warning",
  appliesTo: (subject) => subject.derive(expectedFor).length > 0,
  check(subject, report) {
    const { post } = subject;
    for (const { language, exists, example } of subject.derive(expectedFor)) {
      if (exists) continue;
      report(
        post.frontmatter.field("title")?.span ?? post.lines.spanOf(1),
        language
          ? t("Every other post has a version in `{0}`, such as {1}. Add one for this post.", language, example.path)
          : t("Every other post has a version in the main language, such as {0}. Add one for this post.", example.path),
      );
    }
  },
};
