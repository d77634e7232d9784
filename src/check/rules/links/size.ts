import { statSync } from "node:fs";
import { t } from "../../../base/messages.ts";
import { IMAGE_EXTENSION } from "../../../post/references.ts";
import type { Rule } from "../../rule.ts";
import { resolved } from "./resolved.ts";

const MAX_BYTES = 1_500_000;

export const size: Rule = {
  id: "image/size",
  title: () => t("Images are small enough to load quickly"),
  severity: "warning",
  check(subject, report) {
    for (const { reference, resolution } of subject.derive(resolved)) {
      if (reference.kind !== "image" || resolution.state !== "found" || !IMAGE_EXTENSION.test(resolution.hit.path))
        continue;
      const bytes = statSync(subject.site.files.absolute(resolution.hit.path), { throwIfNoEntry: false })?.size ?? 0;
      if (bytes <= MAX_BYTES) continue;
      report(
        reference.span,
        t("This image is {0} MB. Scale or compress it to under 1.5 MB.", (bytes / 1e6).toFixed(1)),
        { severity: subject.isUnpublished ? "warning" : "info" },
      );
    }
  },
};
