import { sliceOf } from "../../../base/edits.ts";
import { t } from "../../../base/messages.ts";
import { formatDate, instantOf, offsetAt } from "../../../post/dates.ts";
import { conventionsFor } from "../../../site/conventions.ts";
import { destinationOf } from "../../../site/destination.ts";
import { dateKeyOf, dateOf } from "../../../site/source.ts";
import { HUGO_START_KEYS, hugoDate, isSkippedAsFuture } from "../../../site/status.ts";
import { hasFrontmatter, replace, suggestion, type Report, type Rule, type Subject } from "../../rule.ts";

const HUGO_END_KEYS = ["expiryDate", "unpublishDate"];

export const futureDate: Rule = {
  id: "frontmatter/future-date",
  title: () => t("The host will not skip the post for its date"),
  severity: "warning",
  appliesTo: (subject) =>
    hasFrontmatter(subject) &&
    (subject.site.layout.skipsFuturePosts || hugoDate(subject.site, subject.entry, HUGO_END_KEYS) !== undefined),
  check(subject, report) {
    const { site, entry, post, now } = subject;
    const { frontmatter } = post;
    checkExpiry(subject, report);
    if (!isSkippedAsFuture(site, entry, now)) return;
    const start = hugoDate(site, entry, HUGO_START_KEYS);
    const date = start?.date ?? dateOf(entry)!;
    const field = frontmatter.field(start?.key ?? dateKeyOf(frontmatter) ?? "");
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

function checkExpiry(subject: Subject, report: Report): void {
  const end = hugoDate(subject.site, subject.entry, HUGO_END_KEYS);
  // Year 1 is how Go writes that there is no date.
  if (!end || end.instant > subject.now || end.date.year <= 1) return;
  report(
    subject.post.frontmatter.field(end.key)!.span,
    t("`{0}` has passed, so Hugo skips the post unless `buildExpired` is on. Remove it to keep the post.", end.key),
  );
}
