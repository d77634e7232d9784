import { t } from "../../../base/messages.ts";
import { duplicateOf } from "../../../site/search/duplicates.ts";
import type { Rule } from "../../rule.ts";

export const duplicate: Rule = {
  id: "content/duplicate",
  title: () => t("The post does not repeat a published one"),
  severity: "warning",
  check({ site, entry, post }, report) {
    const found = duplicateOf(site, entry);
    if (!found) return;
    report(
      post.frontmatter.field("title")?.span ?? post.lines.spanOf(1),
      t(
        "About {0}% of this text is also in {1}, which is published. Update that post, or link to it.",
        Math.round(found.similarity * 100),
        found.entry.path,
      ),
    );
  },
};
