import { t } from "../../../base/messages.ts";
import { spanOfMatch, type Report, type Rule, type Subject } from "../../rule.ts";
import { isUnknownTag, liquidTokens, runsLiquid } from "./liquid.ts";

const isJekyll = (subject: Subject) => subject.site.engine.id === "jekyll" && runsLiquid(subject);

export const templateSyntax: Rule = {
  id: "markup/template-syntax",
  title: () => t("No braces stop the build"),
  severity: "error",
  appliesTo: (subject) => subject.rendering.templates === "hugo" || isJekyll(subject),
  check: (subject, report) => (isJekyll(subject) ? checkLiquid : checkShortcodes)(subject, report),
};

function checkLiquid({ site, post }: Subject, report: Report): void {
  for (const token of post.derive(liquidTokens).tokens) {
    if (post.body.code.has(token.start)) continue;
    const opening = { start: token.start, end: token.start + 2 };
    if (!token.isClosed)
      report(
        opening,
        t(
          "Liquid finds no end to this, and stops the build. Close it, or put it between `{% raw %}` and `{% endraw %}`.",
        ),
      );
    // A theme may bring tags that its name does not give away.
    else if (isUnknownTag(site, post.text, token))
      report(token, t("Jekyll has no such tag. Unless your theme adds it, the build stops here."), {
        severity: "warning",
      });
  }
}

function checkShortcodes({ post: { text, body } }: Subject, report: Report): void {
  if (!text.includes("{{", body.start)) return;
  let open: RegExpExecArray | undefined;
  const reportOpen = () => {
    if (open && open.index >= body.start)
      report(spanOfMatch(open), t("This shortcode is not closed with `>}}` or `%}}`, which stops Hugo's build."));
  };
  for (const match of text.matchAll(/\{\{[<%](?:\/\*)?|[>%]\}\}/g)) {
    const isOpener = match[0].startsWith("{");
    // One that is shown as typed may quote another.
    if (isOpener && open?.[0].endsWith("*")) continue;
    if (isOpener) reportOpen();
    open = isOpener ? match : undefined;
  }
  reportOpen();
}
