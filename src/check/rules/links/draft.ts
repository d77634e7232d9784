import { t } from "../../../base/messages.ts";
import { entryOf } from "../../../site/entry.ts";
import { usesOf } from "../../../site/prepare/uses.ts";
import { isHidden, isUnpublished } from "../../../site/status.ts";
import type { Rule } from "../../rule.ts";
import { resolved } from "./resolved.ts";

export const draft: Rule = {
  id: "link/draft",
  title: () => t("Linked posts are published"),
  severity: "error",
  check(subject, report) {
    const { site, entry } = subject;
    for (const { reference, resolution } of subject.derive(resolved)) {
      const linked =
        resolution.state === "found" && resolution.hit.path !== entry.path
          ? site.entryAt(resolution.hit.path)
          : undefined;
      if (!linked || !isUnpublished(site, linked)) continue;
      const isDraft = isHidden(site, linked);
      const message = isDraft
        ? t("{0} is a draft, so this link leads nowhere. Publish it first, or remove the link.", linked.path)
        : t("{0} was never pushed, so this link leads nowhere until it is.", linked.path);
      const breaksBuild = reference.lookup !== undefined;
      // Two drafts that link to each other must not block each other, and a wiki shows such a link as plain text.
      const isTolerable = () =>
        reference.form === "wikilink" ||
        usesOf(site, entryOf(linked.path, linked.post.copy())).some(({ hit }) => hit.path === entry.path);
      report(reference.span, message, { severity: isDraft && (breaksBuild || !isTolerable()) ? "error" : "warning" });
    }
  },
};
