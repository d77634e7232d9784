import { sliceOf } from "../../../base/edits.ts";
import { t } from "../../../base/messages.ts";
import { formatDate, instantOf, parseDate, type TypedDate } from "../../../post/dates.ts";
import { conventionsFor } from "../../../site/conventions.ts";
import { destinationOf } from "../../../site/destination.ts";
import type { Site } from "../../../site/site.ts";
import { dateKeyOf, type Source } from "../../../site/source.ts";
import { hasFrontmatter, replace, safeFix, type Report, type Rule, type Subject } from "../../rule.ts";
import { schemaTypesFor } from "./schema-types.ts";

// Hugo and Zola read little but ISO 8601. Ruby and JavaScript read most spellings.
const ISO = /^YYYY-MM-DD(?:[T ]HH:mm:ss(?:\.SSS)? ?(?:U|ZZ?)?)?$/;
const READ_BY_HUGO = /^DD MMM YYYY$/;
// `Mon, 02 Jan 2006 15:04:05 +0900` and `2006-01-02 15:04:05 +0900 KST`.
const GO_SPELLINGS =
  /^[A-Z][a-z]{2}, \d\d [A-Z][a-z]{2} \d{4} \d\d:\d\d:\d\d \S+$|^[\d-]{10} [\d:.]{8,18} [+-]\d{4} [A-Z]{3,4}$/;
const HUGO_DATE_KEYS = new Set(["lastmod", "modified", "publishdate", "pubdate", "expirydate", "unpublishdate"]);
const JEKYLL_NAME = /^\d{2,4}-\d\d?-\d\d?-/;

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
      !JEKYLL_NAME.test(entry.path.split("/").at(-1)!)
    ) {
      report(
        frontmatter.opening,
        t(
          "Jekyll skips a post whose file name does not start with its date and a hyphen. Rename it to YYYY-MM-DD-name.",
        ),
      );
    }
    const ownKey = dateKeyOf(frontmatter);
    if (ownKey !== undefined) checkDate(subject, ownKey, report);
    if (site.engine.id !== "hugo") return;
    for (const key of Object.keys(frontmatter.data)) {
      const isText = typeof frontmatter.data[key] === "string";
      if (isText && key !== ownKey && HUGO_DATE_KEYS.has(key.toLowerCase())) checkDate(subject, key, report);
    }
    // Where other posts have it, the site is built by an older Hugo, which took it for a flag.
    if (hasPublishedFlag(entry) && site.derive(withPublishedFlag).every(({ path }) => path === entry.path)) {
      report(
        frontmatter.field("published")!.span,
        t("Today's Hugo reads `published` as a date, and stops the build at `true`. Remove the field."),
        { severity: "warning" },
      );
    }
  },
};

const hasPublishedFlag = ({ frontmatter }: Source) => frontmatter.value("published") === true;
const withPublishedFlag = ({ posts }: Site) => posts.filter(hasPublishedFlag);

function checkDate(subject: Subject, key: string, report: Report): void {
  const { site, entry, post } = subject;
  const typed = post.frontmatter.text(key);
  if (typed === undefined || (site.engine.id === "hugo" && GO_SPELLINGS.test(typed))) return;
  const parsed = parseDate(typed);
  if (parsed && ISO.test(parsed.shape)) return;

  // What else a schema rejects is for `frontmatter/type`. An impossible day fails it, or rolls over into another.
  const declared = schemaTypesFor(subject)?.get(key)?.kind;
  if (declared === "date" ? parsed : declared && declared !== "text") return;

  const isStrict = site.engine.id === "hugo" || site.engine.id === "zola";
  const { span } = post.frontmatter.field(key)!;
  const style = conventionsFor(site, destinationOf(site, entry)).dateStyle;
  if (!parsed) {
    const isAmbiguous = /^\d\d?[-/.]\d\d?[-/.]\d{2,4}\b/.test(typed);
    const problem = isAmbiguous ? t("`{0}` could mean more than one day.", typed) : t("`{0}` is not a date.", typed);
    return report(
      span,
      `${problem} ${t("Write it like {0}.", formatDate(subject.now, style?.shape ?? "YYYY-MM-DD", style?.offset ?? 0))}`,
      { severity: isStrict || declared === "date" || (subject.isUnpublished && !isAmbiguous) ? "error" : "warning" },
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
}

function isHabit({ site, entry }: Subject, shape: string): boolean {
  const conventions = conventionsFor(site, destinationOf(site, entry));
  return conventions.dateStyle?.shape === shape && conventions.countBeside(entry.path) > 0;
}

export function inIsoForm(typed: TypedDate): string {
  const time = typed.shape.includes("HH") ? `THH:mm:ss${typed.offset === undefined ? "" : "Z"}` : "";
  return formatDate(instantOf(typed, "UTC"), `YYYY-MM-DD${time}`, typed.offset ?? 0);
}
