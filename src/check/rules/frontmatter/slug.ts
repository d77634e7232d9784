import { t } from "../../../base/messages.ts";
import { setField, stringLiteral, typedValue } from "../../../post/frontmatter/edit.ts";
import { slugFor } from "../../../site/slugs.ts";
import { titleOf } from "../../../site/source.ts";
import { suggestion, type Rule } from "../../rule.ts";

export const slug: Rule = {
  id: "frontmatter/slug",
  title: () => t("The slug is fit for an address"),
  severity: "warning",
  appliesTo: ({ post }) => post.frontmatter.value("slug") !== undefined,
  check({ site, entry, post, isUnpublished }, report) {
    const typed = post.frontmatter.text("slug");
    // An empty slug falls back to the file's name.
    if (typed === undefined || (!/[\s?#%"<>\\^`{|}]|\/\//.test(typed) && typed === typed.normalize("NFC"))) return;
    const better = slugFor(site, /[\p{L}\p{N}]/u.test(typed) ? typed : titleOf(entry));
    const edit = setField(post, "slug", stringLiteral(better, post.frontmatter.format, typedValue(post, "slug")));
    report(
      edit,
      t(
        "The slug `{0}` has characters that a URL must escape. Use words joined by hyphens, such as `{1}`.",
        typed,
        better,
      ),
      {
        // Changing it would move a page that is already out.
        severity: isUnpublished ? "warning" : "info",
        fixes: [suggestion(t("Change to {0}", better), edit)],
      },
    );
  },
};
