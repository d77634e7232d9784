import type { Span } from "../../../base/edits.ts";
import { t } from "../../../base/messages.ts";
import { countsOf } from "../../../post/counts.ts";
import { isRecord } from "../../../post/frontmatter/types.ts";
import { profileOf } from "../../../profile/rules.ts";
import type { Rule, Subject } from "../../rule.ts";
import { profileMayAsk } from "../profile-rules.ts";

interface Range {
  readonly min?: number;
  readonly max?: number;
}

const KEY = /^(?:target[-_]?(?:length|char(?:acter)?s|words|word[-_]?count)|length[-_]?target)$/i;
/** A single number is an aim, not a limit. */
const TOLERANCE = 0.2;

const targetKeyOf = ({ post: { frontmatter } }: Subject) =>
  Object.keys(frontmatter.data).find((key) => KEY.test(key) && (frontmatter.data[key] ?? "") !== "");

export const length: Rule = {
  id: "content/length",
  title: () => t("The length is on target"),
  severity: "warning",
  appliesTo: (subject) =>
    profileMayAsk(subject, (rules) => Boolean(rules.length)) || targetKeyOf(subject) !== undefined,
  check(subject, report) {
    const { site, post } = subject;
    const compare = ({ min = 0, max = Infinity }: Range, isWords: boolean, span: Span, isConfirmed = false) => {
      const count = countsOf(post)[isWords ? "words" : "characters"];
      if (min <= count && count <= max) return;
      const found = isWords ? t("The prose has {0} words.", count) : t("The prose has {0} characters.", count);
      const wanted = count < min ? t("The target is at least {0}.", min) : t("The target is at most {0}.", max);
      report(span, `${found} ${wanted}`, { severity: isConfirmed ? "error" : "warning" });
    };

    const key = targetKeyOf(subject);
    const profile = profileOf(site);
    if (key !== undefined) {
      const value = post.frontmatter.data[key];
      const span = post.frontmatter.field(key)?.span ?? post.frontmatter.opening;
      const range = rangeOf(value);
      if (range) compare(range, /word|단어/i.test(`${key} ${JSON.stringify(value)}`), span);
      else report.unverified(t("`{0}` should be a number or a range, such as `2000-3000`.", key), span);
    } else if (profile.state === "unavailable") {
      report.unverified(t("The profile's length could not be checked. {0}", profile.reason));
    } else if (profile.state === "read") {
      compare(profile.rules.length!, false, post.lines.spanOf(1), profile.rules.confirmed.includes("length"));
    }
  },
};

/** From `2500`, `2,000-3,000자`, `[2000, 3000]` or `{ min: 2000 }`. */
function rangeOf(value: unknown): Range | undefined {
  if (isRecord(value)) {
    const [min, max] = [value.min, value.max].map((limit) => (typeof limit === "number" ? limit : undefined));
    return (min ?? max) === undefined ? undefined : { min, max };
  }
  const typed = [value].flat().join("-").normalize("NFKC").replace(/[, ]/g, "");
  const [, first, second] =
    /^(\d{1,9})(?:자|字)?(?:(?:[-~–〜]|to)(\d{1,9}))?(?:자|文?字|단어|words|char(?:acter)?s)?$/.exec(typed) ?? [];
  if (first === undefined) return undefined;
  const aim = Number(first);
  if (second === undefined) return { min: Math.round(aim * (1 - TOLERANCE)), max: Math.round(aim * (1 + TOLERANCE)) };
  return { min: Math.min(aim, Number(second)), max: Math.max(aim, Number(second)) };
}
