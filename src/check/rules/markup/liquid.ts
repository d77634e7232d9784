import type { Span } from "../../../base/edits.ts";
import type { Post } from "../../../post/post.ts";
import type { Site } from "../../../site/site.ts";
import type { Subject } from "../../rule.ts";
import { settingsText } from "../settings-text.ts";

/** What an author puts into code in order to have it expanded, or to print braces. */
export const MEANT =
  /^(?:\{\{-?\s*(?:["']|(?:site|page|include)\.)|\{%-?\s*(?:(?:end)?highlight|include(?:_relative)?|link|post_url)\b)/;
const JEKYLL_TAG =
  /^\{%-?\s*(?:end)?(?:if|elsif|else|unless|case|when|for|break|continue|cycle|tablerow|assign|capture|increment|decrement|ifchanged|seo|feed_meta|gist)\b/;

export interface Token extends Span {
  readonly isClosed: boolean;
}

/** Hexo is left out: it shields code from Nunjucks. */
export function runsLiquid({ site, post: { frontmatter }, rendering }: Subject): boolean {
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

export function isUnknownTag(site: Site, text: string, { start }: Token): boolean {
  const opening = text.slice(start, start + 40);
  return (
    opening[1] === "%" &&
    !JEKYLL_TAG.test(opening) &&
    !MEANT.test(opening) &&
    !site.derive(jekyllSettings).mayHaveOwnTags
  );
}

/** As Liquid does it: a tag may span lines, and an output ends at its first `}`, which must be one of two. */
export function liquidTokens({ text, body }: Post): { tokens: Token[]; rawTags: number[] } {
  const tokens: Token[] = [];
  const rawTags: number[] = [];
  const opener = /\{\{|\{%(?:-?\s{0,20}(raw|verbatim|comment)\s{0,20}-?%\})?/g;
  const lastCloser = { "}": text.lastIndexOf("}"), "%}": text.lastIndexOf("%}") };
  opener.lastIndex = body.start;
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
