import { sliceOf } from "../../../base/edits.ts";
import { t } from "../../../base/messages.ts";
import { formatDate, instantOf, parseDate, type TypedDate } from "../../../post/dates.ts";
import { conventionsFor } from "../../../site/conventions.ts";
import { destinationOf } from "../../../site/destination.ts";
import { DATE_PREFIX, dateKeyOf } from "../../../site/source.ts";
import { hasFrontmatter, replace, safeFix, type Rule, type Subject } from "../../rule.ts";

// Hugo and Zola read little but ISO 8601. Ruby and JavaScript read most spellings.
const ISO = /^YYYY-MM-DD(?:[T ]HH:mm:ss(?:\.SSS)? ?(?:U|ZZ?)?)?$/;
const READ_BY_HUGO = /^DD MMM YYYY$/;

export const date: Rule = {
  id: "frontmatter/date",
  title: () => t("The date can be read"),
  severity: "error",
  appliesTo: hasFrontmatter,
  check(subject, report) {
    const { site, entry, post } = subject;
    const { frontmatter } = post;
    if (
      site.engine.id === "jekyll" &&
      /(?:^|\/)_posts\//.test(entry.path) &&
      !DATE_PREFIX.test(entry.path.split("/").at(-1)!)
    ) {
      report(
        frontmatter.opening,
        t("Jekyll skips a post whose file name does not start with its date. Rename it to YYYY-MM-DD-name."),
      );
    }
    const key = dateKeyOf(frontmatter);
    const typed = frontmatter.text(key ?? "");
    if (key === undefined || typed === undefined) return;
    const parsed = parseDate(typed);
    if (parsed && ISO.test(parsed.shape)) return;

    const isStrict = site.engine.id === "hugo" || site.engine.id === "zola";
    const { span } = frontmatter.field(key)!;
    const style = conventionsFor(site, destinationOf(site, entry)).dateStyle;
    if (!parsed) {
      const isAmbiguous = /^\d\d?[-/.]\d\d?[-/.]\d{2,4}\b/.test(typed);
      const problem = isAmbiguous ? t("`{0}` could mean more than one day.", typed) : t("`{0}` is not a date.", typed);
      return report(
        span,
        `${problem} ${t("Write it like {0}.", formatDate(subject.now, style?.shape ?? "YYYY-MM-DD", style?.offset ?? 0))}`,
        { severity: isStrict || (subject.isUnpublished && !isAmbiguous) ? "error" : "warning" },
      );
    }
    const isUnreadable = isStrict
      ? !READ_BY_HUGO.test(parsed.shape)
      : /[년年]|\. /.test(parsed.shape) && !isHabit(subject, parsed.shape);
    if (!isUnreadable) return;
    const iso = inIsoForm(parsed);
    const literal = sliceOf(post.text, span).replace(typed, iso);
    report(span, t("{0} cannot read the date `{1}`. Write it as {2}.", site.engine.name, typed, iso), {
      severity: isStrict ? "error" : "warning",
      fixes: [safeFix(t("Change to {0}", iso), replace(span, literal))],
    });
  },
};

function isHabit({ site, entry }: Subject, shape: string): boolean {
  const style = conventionsFor(site, destinationOf(site, entry)).dateStyle;
  return style?.shape === shape && conventionsFor(site, destinationOf(site, entry)).countBeside(entry.path) > 0;
}

function inIsoForm(typed: TypedDate): string {
  const time = typed.shape.includes("HH") ? `THH:mm:ss${typed.offset === undefined ? "" : "Z"}` : "";
  return formatDate(instantOf(typed, "UTC"), `YYYY-MM-DD${time}`, typed.offset ?? 0);
}
