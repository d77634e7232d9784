import { t } from "../../../base/messages.ts";
import { spanOf } from "../../../post/tree.ts";
import { replace, suggestion, type Rule } from "../../rule.ts";

export const headingJump: Rule = {
  id: "markup/heading-jump",
  title: () => t("Heading levels go down one at a time"),
  severity: "warning",
  check({ post }, report) {
    const { text, body } = post;
    let previous = Infinity;
    const seen = new Set<number>();
    for (const heading of body.nodes("heading")) {
      const { depth } = heading;
      const span = spanOf(heading);
      // A heading in a quotation or a list is no part of the outline.
      if (
        (span.start > body.start && text[span.start - 1] !== "\n") ||
        body.code.has(span.start) ||
        body.comments.has(span.start)
      )
        continue;
      // An author who skips a level does so throughout, and needs to hear it once.
      if (depth > previous + 1 && !seen.has(previous * 10 + depth)) {
        seen.add(previous * 10 + depth);
        const marks = "#".repeat(previous + 1);
        report(
          span,
          t("A level {0} heading follows a level {1} heading. Use level {2}.", depth, previous, previous + 1),
          {
            fixes: [
              suggestion(t("Change to {0}", marks), replace({ start: span.start, end: span.start + depth }, marks)),
            ],
          },
        );
      }
      previous = depth;
    }
  },
};
