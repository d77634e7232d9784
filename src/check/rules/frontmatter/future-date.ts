import { sliceOf } from "../../../base/edits.ts";
import { t } from "../../../base/messages.ts";
import { formatDate, instantOf, offsetAt } from "../../../post/dates.ts";
import { conventionsFor } from "../../../site/conventions.ts";
import { destinationOf } from "../../../site/destination.ts";
import { dateKeyOf, dateOf } from "../../../site/source.ts";
import { isDatedAfter } from "../../../site/status.ts";
import { hasFrontmatter, replace, suggestion, type Rule } from "../../rule.ts";

export const futureDate: Rule = {
  id: "frontmatter/future-date",
  title: () => t("The host will not skip the post as a future one"),
  severity: "warning",
  appliesTo: (subject) => hasFrontmatter(subject) && subject.site.layout.skipsFuturePosts,
  check({ site, entry, post, now }, report) {
    if (!isDatedAfter(site, entry, now)) return;
    const { frontmatter } = post;
    const date = dateOf(entry)!;
    const field = frontmatter.field(dateKeyOf(frontmatter) ?? "");
    const span = field?.span ?? frontmatter.opening;

    // The author's own clock: the site's zone, this machine's, or the offset that their other posts state.
    const offset =
      offsetAt(now, site.layout.timeZone) || (conventionsFor(site, destinationOf(site, entry)).dateStyle?.offset ?? 0);
    const meant = instantOf(date, "UTC") - offset * 60_000;
    if (date.offset !== undefined || meant > now) {
      return report(
        span,
        t("This date is in the future, so {0} skips the post until a build after that time.", site.engine.name),
      );
    }
    const withOffset = formatDate(meant, "YYYY-MM-DDTHH:mm:ssZ", offset);
    const quote = /^["']/.exec(sliceOf(post.text, span))?.[0] ?? "";
    report(
      span,
      t(
        "The host reads this date as UTC, where it is still in the future, so {0} would skip the post. Add your offset: {1}.",
        site.engine.name,
        withOffset,
      ),
      {
        fixes: [field && suggestion(t("Change to {0}", withOffset), replace(span, quote + withOffset + quote))],
      },
    );
  },
};
