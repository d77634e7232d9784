import { t } from "../../../base/messages.ts";
import type { Reference } from "../../../post/references.ts";
import { percentDecode } from "../../../site/links/address.ts";
import { respell, withRealEnding } from "../../../site/links/suggest.ts";
import type { Rule } from "../../rule.ts";
import { changeTarget, resolved } from "./resolved.ts";

export const imageSpelling = spellingRule("image", () => t("Image names are spelled as on disk"));
export const linkSpelling = spellingRule("link", () => t("Linked files are spelled as on disk"));

/** macOS and Windows forgive these differences, and the server that hosts the site does not. */
function spellingRule(kind: Reference["kind"], title: () => string): Rule {
  return {
    id: `${kind}/spelling`,
    title,
    severity: "error",
    check(subject, report) {
      for (const { reference, resolution } of subject.derive(resolved)) {
        if (reference.kind !== kind || resolution.state !== "found") continue;
        if (!resolution.hit.isFile && resolution.hit.servedAs === undefined) continue;
        const real = respell(reference, resolution.hit);
        const ended = withRealEnding(subject.site, { ...reference, target: real ?? reference.target }, resolution.hit);
        if (ended !== undefined) {
          report(
            reference.span,
            t("The page is built as `{0}`, and most hosts do not find it at `{1}`.", ended, reference.target),
            {
              severity: "warning",
              fixes: [changeTarget(subject, reference, ended, true)],
            },
          );
          continue;
        }
        if (real === undefined) continue;
        const isOnlyForm = percentDecode(real).normalize("NFC") === percentDecode(reference.target).normalize("NFC");
        const message = isOnlyForm
          ? t(
              "`{0}` and the file's name look the same but differ in Unicode form (NFC and NFD). Use the file's form.",
              reference.target,
            )
          : t(
              "`{0}` differs in letter case from `{1}`, and a server will not find it.",
              reference.target,
              resolution.hit.isFile ? resolution.hit.path : resolution.hit.servedAs!,
            );
        // Some hosts fold the case of a page's address.
        const severity = resolution.hit.isFile ? "error" : "warning";
        report(reference.span, message, { severity, fixes: [changeTarget(subject, reference, real, true)] });
      }
    },
  };
}
