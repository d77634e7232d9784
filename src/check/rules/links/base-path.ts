import { t } from "../../../base/messages.ts";
import type { Layout } from "../../../site/engines/layout.ts";
import { splitSiteUrl } from "../../../site/links/address.ts";
import type { Rule } from "../../rule.ts";
import { changeTarget, resolved } from "./resolved.ts";

const AFTER_URL = /^(\{\{ ?site\.url ?\}\})(\/.*)/;
const AFTER_BASE = /^((?:\{\{ ?site\.url ?\}\})?\{\{ ?site\.baseurl ?\}\})([^/{#?].*)/;

export const basePath: Rule = {
  id: "link/base-path",
  title: () => t("Addresses include the site's base path"),
  severity: "warning",
  // The other engines add the base path themselves, or commonly have a plugin that does.
  appliesTo: ({ site }) =>
    ["jekyll", "hugo"].includes(site.engine.id) && splitSiteUrl(site.layout.siteUrl).basePath !== "",
  check(subject, report) {
    const { layout, engine } = subject.site;
    const base = splitSiteUrl(layout.siteUrl).basePath;
    for (const { reference, resolution } of subject.derive(resolved)) {
      const { form, target } = reference;
      if ((form !== "markdown" && form !== "html") || resolution.state !== "found" || /\.md(?:#|$)/.test(target))
        continue;
      const slashed = withSlashAfterBase(target, layout);
      const corrected = slashed ?? withBase(target, base, layout);
      if (corrected === undefined || !layout.omitsBasePath(reference)) continue;
      const message = slashed
        ? t("`site.baseurl` does not end in a slash. Put `/` after it.")
        : t("The site is served under `{0}`, and {1} does not add that to this address. Put it in.", base, engine.name);
      report(reference.span, message, { fixes: [changeTarget(subject, reference, corrected, false)] });
    }
  },
};

function withBase(target: string, base: string, { siteVariables }: Layout): string | undefined {
  const [, variable = "", path = target] = AFTER_URL.exec(target) ?? [];
  if (!/^\/(?![/{])/.test(path) || `${path}/`.startsWith(`${base}/`)) return undefined;
  if (!variable) return base + path;
  return siteVariables?.baseurl && !siteVariables.url.includes(base, "https://".length)
    ? `${variable}{{ site.baseurl }}${path}`
    : undefined;
}

function withSlashAfterBase(target: string, { siteVariables }: Layout): string | undefined {
  const [, variables, rest] = AFTER_BASE.exec(target) ?? [];
  return variables && /[^/]$/.test(siteVariables?.baseurl ?? "") ? `${variables}/${rest}` : undefined;
}
