import { lineEndingOf } from "../../../base/edits.ts";
import { t } from "../../../base/messages.ts";
import type { Site } from "../../../site/site.ts";
import { replace, suggestion, type Rule } from "../../rule.ts";
import { hasPlugin, hugoTemplates, isCommon } from "./site-features.ts";

const MARKER = /(> ?)\[!([\w-]{1,40})\](?![([])[+-]?[ \t]*(.*)/y;

export function rendersCallouts(site: Site): boolean | "unknown" {
  const plugin =
    /(?:remark|rehype|markdown-it|jekyll|hexo|marked|astro|plugin)[\w/-]{0,40}(?:callout|admonition|alert|obsidian)/i;
  if (hasPlugin(site, plugin) || hasPlugin(site, /github_alerts ?= ?true/) || isCommon(site, /^> ?\[!\w/m)) return true;
  if (site.layout.templates !== "hugo") return false;
  const { names, isComplete } = site.derive(hugoTemplates);
  return names.has("render-blockquote") || (isComplete ? false : "unknown");
}

export const callout: Rule = {
  id: "markup/callout",
  title: () => t("No callout marker is printed as typed"),
  severity: "warning",
  appliesTo: ({ rendering }) => !rendering.hasWikilinks,
  check({ site, post, rendering }, report) {
    const { text, body } = post;
    for (const quote of body.spans("blockquote")) {
      MARKER.lastIndex = quote.start;
      const [, lead = "", type, typedTitle = ""] = MARKER.exec(text) ?? [];
      if (type === undefined || body.isLiteral(quote.start)) continue;
      const span = { start: quote.start + lead.length, end: MARKER.lastIndex };
      const isRendered = rendering.target === "git" && site.derive(rendersCallouts);
      if (isRendered === "unknown")
        report.unverified(t("The theme's files are not here, so it is not known whether it renders callouts."), span);
      if (isRendered) return;
      const title = typedTitle.replaceAll("**", "").trim() || type[0]!.toUpperCase() + type.slice(1).toLowerCase();
      const prefix = text.slice(post.lines.lineAround(quote.start).start, quote.start).replace(/[^\s>]/g, " ");
      const gap = span.end < quote.end ? `${lineEndingOf(text)}${prefix}>` : "";
      report(
        span,
        t("{0} prints a callout's marker as typed. Make it a quotation with a bold title.", rendering.name),
        {
          fixes: [suggestion(t("Convert it to a quotation"), replace(span, `**${title}**${gap}`))],
        },
      );
    }
  },
};
