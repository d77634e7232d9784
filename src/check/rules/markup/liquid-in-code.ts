import { lineEndingOf, type Span, type TextEdit } from "../../../base/edits.ts";
import { t } from "../../../base/messages.ts";
import type { Site } from "../../../site/site.ts";
import { suggestion, type Rule, type Subject } from "../../rule.ts";
import { settingsText } from "../settings-text.ts";

/** What an author puts into code in order to have it expanded, or to print braces. */
const MEANT =
  /^(?:\{\{-?\s*(?:["']|(?:site|page|include)\.)|\{%-?\s*(?:(?:end)?highlight|include(?:_relative)?|link|post_url)\b)/;
const JEKYLL_TAG =
  /^\{%-?\s*(?:end)?(?:if|elsif|else|unless|case|when|for|break|continue|cycle|tablerow|assign|capture|increment|decrement|ifchanged|seo|feed_meta|gist)\b/;

interface Token extends Span {
  readonly isClosed: boolean;
}

/** Hexo is left out: it shields code from Nunjucks. */
function runsLiquid({ site, post: { frontmatter }, rendering }: Subject): boolean {
  if (rendering.templates !== "liquid") return false;
  if (site.engine.id !== "jekyll") return /liquid|njk/.test(frontmatter.text("templateEngineOverride") ?? "liquid");
  const { isOffByDefault, isJekyll3 } = site.derive(jekyllSettings);
  return isJekyll3 || (frontmatter.flag("render_with_liquid") ?? !isOffByDefault);
}

function jekyllSettings(site: Site) {
  const settings = site.derive(settingsText);
  return {
    isOffByDefault: /^[^#\n]{0,80}render_with_liquid: ?false/m.test(settings),
    // GitHub Pages' own Jekyll is too old to know `render_with_liquid`.
    isJekyll3: /^ {0,8}gem ["']github-pages/m.test(settings),
    mayHaveOwnTags:
      site.files.has("_plugins", "folder") ||
      /jekyll[-_](?!feed|seo|sitemap|paginate|archives|redirect|include|theme)/.test(settings),
  };
}

export const liquidInCode: Rule = {
  id: "markup/liquid-in-code",
  title: () => t("Code is safe from Liquid"),
  severity: "warning",
  appliesTo: runsLiquid,
  check({ site, post }, report) {
    const { text, body } = post;
    const { tokens, rawTags } = tokenize(text, body.start);
    const byCode = new Map<Span, Token[]>();
    for (const token of tokens) {
      const code = body.code.around(token.start);
      if (!code || /^<(?:script|style)/.test(text.slice(code.start, code.start + 7))) continue;
      if (token.isClosed && MEANT.test(text.slice(token.start, token.start + 40))) continue;
      if (!byCode.get(code)?.push(token)) byCode.set(code, [token]);
    }
    const isJekyll = site.engine.id === "jekyll";
    const isUnknownTag = ({ start }: Token) =>
      text[start + 1] === "%" &&
      !JEKYLL_TAG.test(text.slice(start, start + 40)) &&
      !site.derive(jekyllSettings).mayHaveOwnTags;
    const withRawTags = new Set(rawTags.map((at) => body.code.around(at)));
    for (const [code, inside] of byCode) {
      const fatal = isJekyll ? inside.find((token) => !token.isClosed || isUnknownTag(token)) : undefined;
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
  return [
    { start, end: start, text: `{% raw %}${eol}` },
    { start: end, end, text: `${eol}{% endraw %}` },
  ];
}

/** As Liquid does it: a tag may span lines, and an output ends at its first `}`, which must be one of two. */
function tokenize(text: string, from: number): { tokens: Token[]; rawTags: number[] } {
  const tokens: Token[] = [];
  const rawTags: number[] = [];
  const opener = /\{\{|\{%(?:-?\s{0,20}(raw|verbatim|comment)\s{0,20}-?%\})?/g;
  const lastCloser = { "}": text.lastIndexOf("}"), "%}": text.lastIndexOf("%}") };
  opener.lastIndex = from;
  for (let match; (match = opener.exec(text));) {
    const start = match.index;
    if (match[1]) {
      const ending = new RegExp(`\\{%-?\\s{0,20}end${match[1]}\\s{0,20}-?%\\}`, "g");
      ending.lastIndex = opener.lastIndex;
      const end = ending.exec(text);
      if (!end) return { tokens: [...tokens, { start, end: opener.lastIndex, isClosed: false }], rawTags };
      rawTags.push(start, end.index);
      opener.lastIndex = ending.lastIndex;
      continue;
    }
    const closer = match[0] === "{{" ? "}" : "%}";
    const close = lastCloser[closer] < start + 2 ? -1 : text.indexOf(closer, start + 2);
    const isClosed = close >= 0 && text[close + 1] === "}";
    tokens.push({ start, end: (opener.lastIndex = isClosed ? close + 2 : Math.max(start + 2, close + 1)), isClosed });
  }
  return { tokens, rawTags };
}
