import { t } from "../../../base/messages.ts";
import type { Rule } from "../../rule.ts";
import { imageFiles } from "./resolved.ts";

const MAX_BYTES = 1_500_000;

export const size: Rule = {
  id: "image/size",
  title: () => t("Images are small enough to load quickly"),
  severity: "warning",
  check(subject, report) {
    for (const { reference, stats } of subject.derive(imageFiles)) {
      if (reference.kind !== "image" || stats.size <= MAX_BYTES) continue;
      report(
        reference.span,
        t("This image is {0} MB. Scale or compress it to under 1.5 MB.", (stats.size / 1e6).toFixed(1)),
        { severity: subject.isUnpublished ? "warning" : "info" },
      );
    }
  },
};
