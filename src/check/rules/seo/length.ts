import { t } from "../../../base/messages.ts";
import { displayWidthOf } from "../../../post/counts.ts";
import type { Frontmatter } from "../../../post/frontmatter/frontmatter.ts";
import { spreadOver } from "../../../site/search/spread.ts";
import type { Site } from "../../../site/site.ts";
import { descriptionKeyOf } from "../../../site/source.ts";
import { isUnpublished } from "../../../site/status.ts";
import type { Rule } from "../../rule.ts";

/** About what a search result shows, in the widths of a Latin letter. */
const TITLE_WIDTH = 60;
const DESCRIPTION_WIDTH = 160;
const SHORT_DESCRIPTION = 40;

const titleIn = (frontmatter: Frontmatter) => frontmatter.text("title");
/** A subtitle is meant to be short, and is no description for search results. */
function descriptionIn(frontmatter: Frontmatter): string | undefined {
  const key = descriptionKeyOf(frontmatter);
  return key === undefined || key === "subtitle" ? undefined : frontmatter.text(key);
}

export const titleLength: Rule = {
  id: "seo/title-length",
  title: () => t("The title fits a search result"),
  severity: "info",
  appliesTo: ({ post }) => titleIn(post.frontmatter) !== undefined,
  check({ site, post: { frontmatter } }, report) {
    const title = titleIn(frontmatter)!;
    if (title.length * (/[^ -~]/.test(title) ? 2 : 1) <= TITLE_WIDTH) return;
    const width = displayWidthOf(title);
    if (width <= TITLE_WIDTH || width <= site.derive(usualTitles).max) return;
    report(
      frontmatter.field("title")?.span ?? frontmatter.opening,
      t(
        "The title is {0} wide, counting a wide character as two. Search results cut it at about {1}.",
        width,
        TITLE_WIDTH,
      ),
    );
  },
};

export const descriptionLength: Rule = {
  id: "seo/description-length",
  title: () => t("The description fits a search result"),
  severity: "info",
  appliesTo: ({ post }) => descriptionIn(post.frontmatter) !== undefined,
  check({ site, post: { frontmatter } }, report) {
    const width = displayWidthOf(descriptionIn(frontmatter)!);
    const isLong = width > DESCRIPTION_WIDTH && width > site.derive(usualDescriptions).max;
    const isShort = width < SHORT_DESCRIPTION && width < site.derive(usualDescriptions).min;
    if (!isLong && !isShort) return;
    const found = t("The description is {0} wide, counting a wide character as two.", width);
    const advice = isLong
      ? t("Search results cut it at about {0}.", DESCRIPTION_WIDTH)
      : t("Say more: search results have room for about {0}.", DESCRIPTION_WIDTH);
    report(frontmatter.field(descriptionKeyOf(frontmatter)!)?.span ?? frontmatter.opening, `${found} ${advice}`);
  },
};

const SAMPLED_POSTS = 100;
const MIN_POSTS = 5;
const MARGIN = 1.2;

const usualTitles = (site: Site) => usualWidths(site, titleIn);
const usualDescriptions = (site: Site) => usualWidths(site, descriptionIn);

/** The widths that this blog is used to: all but the outer tenths, and a little more. None on a young blog. */
function usualWidths(site: Site, read: (frontmatter: Frontmatter) => string | undefined) {
  const widths = spreadOver(site.posts, SAMPLED_POSTS)
    .flatMap((entry) => (isUnpublished(site, entry) ? [] : (read(entry.frontmatter) ?? [])))
    .map(displayWidthOf)
    .sort((a, b) => a - b);
  if (widths.length < MIN_POSTS) return { min: Infinity, max: 0 };
  const outer = Math.ceil(widths.length / 10);
  return { min: widths[outer]! / MARGIN, max: widths.at(-1 - outer)! * MARGIN };
}
