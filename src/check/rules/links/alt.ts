import { t } from "../../../base/messages.ts";
import { htmlTagsOf } from "../../../post/html-tags.ts";
import { spanOf } from "../../../post/tree.ts";
import type { Rule } from "../../rule.ts";

export const alt: Rule = {
  id: "image/alt",
  title: () => t("Images have alt text"),
  severity: "warning",
  check({ post, isUnpublished }, report) {
    const { body } = post;
    const markdown = [...body.nodes("image"), ...body.nodes("imageReference")]
      .filter((image) => !image.alt?.trim())
      .map(spanOf);
    // In HTML, `alt=""` is how an author marks an image as decoration.
    const html = post.text.includes("<img")
      ? htmlTagsOf(post).filter(({ name, attributes }) => name === "img" && !attributes.has("alt"))
      : [];
    for (const span of [...markdown, ...html]) {
      if (!body.isLiteral(span.start))
        report(span, t("This image has no alt text. Say what it shows, for those who cannot see it."), {
          severity: isUnpublished ? "warning" : "info",
        });
    }
  },
};
