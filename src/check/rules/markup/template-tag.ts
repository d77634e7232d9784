import { t } from "../../../base/messages.ts";
import type { TemplateTag } from "../../../post/template-tags.ts";
import type { Site } from "../../../site/site.ts";
import type { Rule } from "../../rule.ts";
import { hasPlugin, isCommon } from "./site-features.ts";

type Kind = TemplateTag["kind"];

/** The kinds of tag that the site's own build expands. */
function expandedKinds(site: Site): readonly Kind[] {
  if (site.layout.templates === "hugo") return ["shortcode"];
  if (site.layout.templates || site.engine.id === "zola") return ["tag", "output"];
  // The generator may be one that we do not know.
  if (isCommon(site, /^\{\{[<%]/m, 0.1)) return ["shortcode"];
  return hasPlugin(site, /markdoc/) || isCommon(site, /^\{%|\(\{\{/m, 0.1) ? ["tag", "output"] : [];
}

export const templateTag: Rule = {
  id: "markup/template-tag",
  title: () => t("No template tag is printed as typed"),
  severity: "warning",
  check({ site, post: { body }, rendering }, report) {
    const isWordPress = rendering.target === "wordpress";
    for (const tag of body.templateTags) {
      const isOwn = site.derive(expandedKinds).includes(tag.kind);
      if (isOwn ? !isWordPress : site.layout.templates && site.layout.templates !== "hugo") continue;
      // Double braces are also just text, as in a post about Vue.
      if (!tag.name || (tag.kind === "output" && !isOwn && !/^(?:site|page)\./.test(tag.name))) continue;
      const literal = body.code.around(tag.start) ?? body.comments.around(tag.start) ?? body.math.around(tag.start);
      const isShown = literal && literal.start !== tag.start && literal.end !== tag.end;
      if (isShown && !(isOwn && /^(?:end)?raw$/.test(tag.name))) continue;
      report(
        tag,
        t(
          "{0} does not run this template tag, and would print it as typed. Replace it with Markdown or HTML.",
          rendering.name,
        ),
        {
          severity: isWordPress && isOwn && tag.kind !== "output" ? "error" : "warning",
        },
      );
    }
  },
};
