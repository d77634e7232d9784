import type { Site } from "../../../site/site.ts";
import { isUnpublished } from "../../../site/status.ts";
import { settingsText } from "../settings-text.ts";

const MIN_POSTS = 5;

export const hasPlugin = (site: Site, name: RegExp): boolean => name.test(site.derive(settingsText));

/** Before version 13, and so in MDX 1, remark was no CommonMark parser, and accepted nearly anything. */
export const usesOldRemark = (site: Site): boolean =>
  hasPlugin(
    site,
    /"(?:@docusaurus\/core": ?"\D?[12]|@mdx-js\/\w+": ?"\D?1|gatsby-(?:plugin-mdx|transformer-remark)": ?"\D?[1-3])\./,
  );

/** A construct that many published posts have is one that the site renders, by whatever means. No post is parsed. */
export function isCommon(site: Site, construct: RegExp, share = 0): boolean {
  const published = site.posts.filter((entry) => !isUnpublished(site, entry));
  const users = published.filter(({ post }) => construct.test(post.text));
  return users.length >= Math.max(MIN_POSTS, published.length * share);
}

/** Hugo's shortcodes and render hooks, such as `shortcodes/note`. Not complete where a theme's files are elsewhere. */
export function hugoTemplates(site: Site): { names: ReadonlySet<string>; isComplete: boolean } {
  const { files } = site;
  const themes = files.subfolders("themes");
  const names = ["layouts", ...themes.map((theme) => `${theme}/layouts`)]
    .flatMap((folder) => [...files.walk(folder)])
    .flatMap((file) => /shortcodes\/[^.]+|render-\w+/.exec(file.toLowerCase()) ?? []);
  const hasThemes = themes.length > 0 && themes.every((theme) => files.has(`${theme}/layouts`, "folder"));
  const usesModules = files.has("go.mod") || hasPlugin(site, /^\[*module\b/m);
  return { names: new Set(names), isComplete: !usesModules && (hasThemes || !hasPlugin(site, /^"?theme"? ?[:=]/m)) };
}
