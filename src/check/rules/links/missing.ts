import { t } from "../../../base/messages.ts";
import type { Reference } from "../../../post/references.ts";
import type { Rule } from "../../rule.ts";
import { changeTarget, resolved, suggester } from "./resolved.ts";

export const imageMissing = missingRule("image", () => t("Local images exist"));
export const linkMissing = missingRule("link", () => t("Local links lead somewhere"));

function missingRule(kind: Reference["kind"], title: () => string): Rule {
  return {
    id: `${kind}/missing`,
    title,
    severity: "error",
    check(subject, report) {
      for (const { reference, resolution, flaw } of subject.derive(resolved)) {
        if (reference.kind !== kind || resolution.state === "found" || resolution.state === "elsewhere") continue;
        if (flaw && !flaw.isLocal) continue;
        const { target } = reference;
        if (resolution.state === "unknown") {
          report.unverified(
            t("`{0}` may be a page that the site generates; no source file is behind it.", target),
            reference.span,
          );
          continue;
        }

        const suggestions = subject.derive(suggester);
        const meant =
          resolution.state === "misread"
            ? suggestions.forHit(reference, resolution.hit)
            : suggestions.forMissing(reference, resolution.address);
        const problem =
          resolution.state === "misread"
            ? t(
                "{0} does not find `{1}` at `{2}` on the built page.",
                subject.site.engine.name,
                resolution.hit.path,
                target,
              )
            : kind === "image"
              ? t("There is no image at `{0}`.", target)
              : t("There is no page or file at `{0}`.", target);
        const advice =
          meant === undefined
            ? t("Correct the address, or put the file where the site serves it.")
            : t("Did you mean `{0}`?", meant);
        // A site's own plugin may follow such a link.
        const isDoubtful = kind === "link" && (resolution.state === "misread" || resolution.isDoubtful);
        report(reference.span, `${problem} ${advice}`, {
          severity: isDoubtful ? "warning" : "error",
          fixes: [meant === undefined ? undefined : changeTarget(subject, reference, meant, false)],
        });
      }
    },
  };
}
