import { insert } from "../../../base/edits.ts";
import { t } from "../../../base/messages.ts";
import type { Site } from "../../../site/site.ts";
import { safeFix, type Rule } from "../../rule.ts";
import { hasPlugin, usesOldRemark } from "./site-features.ts";

/** kramdown and markdown-it want two tildes, and pulldown-cmark takes none from inside a word. */
function strikesWithOneTilde(site: Site): boolean {
  if (!["goldmark", "remark", "marked"].includes(site.layout.renderer ?? "") || usesOldRemark(site)) return false;
  if (hasPlugin(site, /\b(?:singleTilde|strikethrough|gfm)"? ?[:=] ?false/)) return false;
  // Next.js has no Markdown of its own, and remark strikes nothing through without this plugin.
  return site.engine.id !== "next" || hasPlugin(site, /"(?:remark-gfm|marked|velite|nextra)"/);
}

export const tilde: Rule = {
  id: "markup/tilde",
  title: () => t("No range is struck through"),
  severity: "warning",
  appliesTo: ({ site, rendering }) => rendering.target === "git" && site.derive(strikesWithOneTilde),
  check({ post: { text, body } }, report) {
    for (const span of body.spans("delete")) {
      const { start, end } = span;
      if (text[start + 1] === "~" || body.isLiteral(start) || body.isLiteral(end - 1)) continue;
      // Text that is struck through on purpose starts a word, and is not followed by a number.
      if (/[\s(*_>["']/.test(text[start - 1] ?? " ") && !/\d/.test(text[end] ?? "")) continue;
      report(span, t("The text between these two tildes will be struck through. Write each as `\\~`."), {
        fixes: [safeFix(t("Escape the tildes"), insert(start, "\\"), insert(end - 1, "\\"))],
      });
    }
  },
};
