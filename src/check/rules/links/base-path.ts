import { t } from "../../../base/messages.ts";
import { splitSiteUrl } from "../../../site/links/address.ts";
import type { Rule } from "../../rule.ts";
import { changeTarget, resolved } from "./resolved.ts";

export const basePath: Rule = {
  id: "link/base-path",
  title: () => t("Links include the site's base path"),
  severity: "warning",
  // The other engines add the base path themselves, or commonly have a plugin that does.
  appliesTo: ({ site }) => site.engine.id === "jekyll" && splitSiteUrl(site.layout.siteUrl).basePath !== "",
  check(subject, report) {
    const base = splitSiteUrl(subject.site.layout.siteUrl).basePath;
    for (const { reference, resolution } of subject.derive(resolved)) {
      const { kind, target, lookup } = reference;
      if (
        kind !== "link" ||
        lookup ||
        resolution.state !== "found" ||
        !/^\/(?!\/)/.test(target) ||
        `${target}/`.startsWith(`${base}/`) ||
        /\.md(?:#|$)/.test(target)
      )
        continue;
      report(reference.span, t("The site is served under `{0}`, and Jekyll does not add that to a link.", base), {
        fixes: [changeTarget(subject, reference, base + target, false)],
      });
    }
  },
};
