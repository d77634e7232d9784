import { lineEndingOf } from "../../../base/edits.ts";
import { t } from "../../../base/messages.ts";
import { stringLiteral } from "../../../post/frontmatter/edit.ts";
import { plainTextOf } from "../../../post/tree.ts";
import { conventionsFor } from "../../../site/conventions.ts";
import { destinationOf } from "../../../site/destination.ts";
import { stemOf } from "../../../site/source.ts";
import { replace, suggestion, type Rule } from "../../rule.ts";

export const missing: Rule = {
  id: "frontmatter/missing",
  title: () => t("The post has frontmatter"),
  severity: "error",
  check({ site, entry, post, isUnpublished }, report) {
    if (post.frontmatter.state !== "absent") return;
    const [heading] = post.body.nodes("heading");
    const title = heading?.depth === 1 ? plainTextOf(heading) : stemOf(entry.path);
    const isToml = conventionsFor(site, destinationOf(site, entry)).exampleWith("title")?.frontmatter.format === "toml";
    const lines = isToml
      ? ["+++", `title = ${stringLiteral(title, "toml")}`, "+++"]
      : ["---", `title: ${stringLiteral(title, "yaml")}`, "---"];
    report(
      post.lines.spanOf(1),
      t("This file has no frontmatter, so Agent Blog will not publish it. Add a block with at least a title."),
      {
        // Where the engine builds such a file, one that is already out is not broken.
        severity: site.layout.hasFallbackTitle && !isUnpublished ? "warning" : "error",
        fixes: [
          suggestion(
            t("Add frontmatter"),
            replace(post.frontmatter.opening, [...lines, "", ""].join(lineEndingOf(post.text))),
          ),
        ],
      },
    );
  },
};
