import { t } from "../../../base/messages.ts";
import { spanOf } from "../../../post/tree.ts";
import type { Rule } from "../../rule.ts";
import { profileMayAsk, profileRules, severityFor } from "../profile-rules.ts";

export const codeLineLength: Rule = {
  id: "markup/code-line-length",
  title: () => t("Code lines are within your limit"),
  severity: "warning",
  appliesTo: (subject) => profileMayAsk(subject, (rules) => rules.codeLineLength !== undefined),
  check(subject, report) {
    const { text, body, lines } = subject.post;
    const rules = profileRules(subject, report);
    const limit = rules?.codeLineLength;
    if (limit === undefined) return;
    for (const node of body.nodes("code")) {
      const { start } = spanOf(node);
      // A diagram is drawn, not shown as code.
      if (node.lang === "mermaid" || body.comments.has(start)) continue;
      const firstLine = lines.positionAt(start).line + (/^(?:```|~~~)/.test(text.slice(start, start + 3)) ? 1 : 0);
      node.value.split(/\r?\n/).forEach((line, index) => {
        if (line.length <= limit || Array.from(line.trimEnd().normalize("NFC")).length <= limit) return;
        const { end } = lines.spanOf(firstLine + index);
        report(
          { start: end - line.length + limit, end },
          t("This line of code is longer than your limit of {0} characters. Break it.", limit),
          {
            severity: severityFor(rules, "codeLineLength"),
          },
        );
      });
    }
  },
};
