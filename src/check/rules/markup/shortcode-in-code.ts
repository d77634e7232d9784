import { insert, type Span } from "../../../base/edits.ts";
import { t } from "../../../base/messages.ts";
import { SpanSet } from "../../../post/span-set.ts";
import { suggestion, type Rule } from "../../rule.ts";
import { hugoTemplates } from "./site-features.ts";

const BUILT_IN =
  /^(?:comment|details|figure|gist|highlight|instagram|param|qr|ref|relref|tweet|twitter|vimeo|x|youtube)$/;
/** Shortcodes that are there to fill code in. */
const MEANT = /include|read|import|snippet|source|param|version|\.inline$/i;

export const shortcodeInCode: Rule = {
  id: "markup/shortcode-in-code",
  title: () => t("No shortcode runs inside code"),
  severity: "warning",
  appliesTo: ({ rendering }) => rendering.templates === "hugo",
  check({ site, post: { body } }, report) {
    const tags = body.templateTags.filter((tag) => tag.kind === "shortcode" && tag.name && body.code.has(tag.start));
    if (tags.length === 0) return;
    const { source } = body;
    // Indented lines between a shortcode's tags, and HTML, are where shortcodes are meant to run.
    const isFenced = ({ start, end }: Span) => "`~".includes(source[start]!) && source[end - 1] === source[start];
    const code = new SpanSet(body.spans("code", "inlineCode").filter(isFenced));
    const { names, isComplete } = site.derive(hugoTemplates);
    for (const tag of tags) {
      const name = tag.name.replace(/^\//, "");
      if (!code.has(tag.start) || MEANT.test(name)) continue;
      const isUnknown = isComplete && !BUILT_IN.test(name) && !names.has(`shortcodes/${name.toLowerCase()}`);
      const message = isUnknown
        ? t(
            "Hugo runs shortcodes in code too, and stops the build at this unknown one. Put `/*` and `*/` inside its braces.",
          )
        : t("Hugo runs shortcodes in code too. To show this one as typed, put `/*` and `*/` inside its braces.");
      report(tag, message, {
        severity: isUnknown ? "error" : "warning",
        fixes: [suggestion(t("Show it as typed"), insert(tag.start + 3, "/*"), insert(tag.end - 3, "*/"))],
      });
    }
  },
};
