import { insert, lineEndingOf, type Span, type TextEdit } from "../../../base/edits.ts";
import { t } from "../../../base/messages.ts";
import { addTo } from "../../../base/multimap.ts";
import { suggestion, type Rule } from "../../rule.ts";
import { isUnknownTag, liquidTokens, MEANT, runsLiquid, type Token } from "./liquid.ts";

export const liquidInCode: Rule = {
  id: "markup/liquid-in-code",
  title: () => t("Code is safe from Liquid"),
  severity: "warning",
  appliesTo: runsLiquid,
  check({ site, post }, report) {
    const { text, body } = post;
    const { tokens, rawTags } = post.derive(liquidTokens);
    const byCode = new Map<Span, Token[]>();
    for (const token of tokens) {
      const code = body.code.around(token.start);
      if (!code || /^<(?:script|style)/.test(text.slice(code.start, code.start + 7))) continue;
      if (token.isClosed && MEANT.test(text.slice(token.start, token.start + 40))) continue;
      addTo(byCode, code, token);
    }
    const isJekyll = site.engine.id === "jekyll";
    const withRawTags = new Set(rawTags.map((at) => body.code.around(at)));
    for (const [code, inside] of byCode) {
      const fatal = isJekyll ? inside.find((token) => !token.isClosed || isUnknownTag(site, text, token)) : undefined;
      const message = fatal
        ? t(
            "Liquid cannot read these braces, and stops the build even though they are in code. Wrap the code in `{% raw %}`.",
          )
        : t(
            "The site's templates run in code too, so readers will not see these braces. Wrap the code in `{% raw %}`.",
          );
      const token = fatal ?? inside[0]!;
      // `raw` does not nest, and inside a `highlight` tag it must not take the tag in.
      const isWhole = !withRawTags.has(code) && "`~".includes(text[code.start]!);
      const edits = isWhole ? wrap(text, code) : inside.flatMap(({ start }) => wrap(text, { start, end: start + 2 }));
      report({ start: token.start, end: Math.min(token.end, code.end) }, message, {
        severity: fatal ? "error" : "warning",
        fixes: [suggestion(t("Wrap it in `{% raw %}`"), ...edits)],
      });
    }
  },
};

function wrap(text: string, { start, end }: Span): TextEdit[] {
  const eol = text[start - 1] === "\n" && /^(?:```|~~~)/.test(text.slice(start, start + 3)) ? lineEndingOf(text) : "";
  return [insert(start, `{% raw %}${eol}`), insert(end, `${eol}{% endraw %}`)];
}
