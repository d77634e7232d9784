import { sliceOf } from "../../../base/edits.ts";
import { t } from "../../../base/messages.ts";
import { obsidianCommentsOf } from "../../../post/obsidian-comments.ts";
import { SpanSet } from "../../../post/span-set.ts";
import { replace, suggestion, type Rule } from "../../rule.ts";
import { usesObsidian } from "../uses-obsidian.ts";

export const obsidianComment: Rule = {
  id: "privacy/obsidian-comment",
  title: () => t("No private `%%` comments"),
  severity: "error",
  appliesTo: ({ site, post }) => post.text.includes("%%") || site.derive(usesObsidian),
  check({ site, post, rendering }, report) {
    const { text, body } = post;
    const comments = obsidianCommentsOf(post);
    if (comments.length === 0) return;
    const isVault = site.derive(usesObsidian);
    const isLeftOffPage = rendering.target === "git" && site.engine.id === "quartz";
    const html = new SpanSet(body.spans("html"));
    for (const comment of comments) {
      const typed = sliceOf(text, comment);
      const standsApart = /^\s?$/.test(text[comment.start - 1] ?? "") && !/\w/.test(text[comment.end] ?? "");
      // Mermaid's settings and comments, in a theme's own wrapper.
      if (typed.startsWith("%%{") || (!isVault && html.has(comment.start))) continue;
      const isBlock = /^%%[ \t]*\r?\n/.test(typed) && /\n[ \t]*%%$/.test(typed);
      const isComment = comment.isClosed
        ? isVault || (standsApart && (isBlock || !typed.includes("\n")))
        : isVault && standsApart;
      if (!isComment) continue;
      const message =
        isLeftOffPage && comment.isClosed
          ? t(
              "Quartz leaves this `%%` comment off the page, but anyone who can see the repository can read it. Remove it.",
            )
          : t("Obsidian hides this `%%` comment, but it would be published. Remove it.");
      const isSure = comment.isClosed && !isLeftOffPage && (isVault || isBlock);
      report(comment, message, {
        severity: isSure ? "error" : "warning",
        fixes: [comment.isClosed ? suggestion(t("Remove the comment"), replace(comment, "")) : undefined],
      });
    }
  },
};
