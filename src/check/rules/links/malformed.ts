import { t } from "../../../base/messages.ts";
import type { Reference } from "../../../post/references.ts";
import { replace, suggestion, type Rule } from "../../rule.ts";
import { changeTarget, resolved } from "./resolved.ts";
import { unparsed } from "./unparsed.ts";

export const imageMalformed = malformedRule("image", () => t("Image addresses are well formed"));
export const linkMalformed = malformedRule("link", () => t("Link addresses are well formed"));

function malformedRule(kind: Reference["kind"], title: () => string): Rule {
  return {
    id: `${kind}/malformed`,
    title,
    severity: "error",
    check(subject, report) {
      for (const { reference, flaw } of subject.derive(resolved)) {
        if (reference.kind !== kind || !flaw) continue;
        const { span } = reference;
        const fix = flaw.corrected === undefined ? undefined : changeTarget(subject, reference, flaw.corrected, true);
        // An empty address has no text of its own to underline.
        report(span.end > span.start ? span : { start: span.start - 1, end: span.end + 1 }, flaw.message, {
          severity: flaw.severity,
          fixes: [fix],
        });
      }
      for (const { kind: meant, span, message, severity, corrected } of subject.derive(unparsed)) {
        if (meant !== kind) continue;
        const fix =
          corrected === undefined ? undefined : suggestion(t("Change to {0}", corrected), replace(span, corrected));
        report(span, message, { severity, fixes: [fix] });
      }
    },
  };
}
