import { sliceOf } from "../../../base/edits.ts";
import { t } from "../../../base/messages.ts";
import { stringLiteral } from "../../../post/frontmatter/edit.ts";
import { conventionsFor, typeOf, type ValueType } from "../../../site/conventions.ts";
import { destinationOf } from "../../../site/destination.ts";
import { DATE_KEYS } from "../../../site/source.ts";
import { hasFrontmatter, replace, suggestion, type Rule, type Subject } from "../../rule.ts";

const MIN_POSTS = 3;
const NEARLY_ALL = 0.95;

export const type: Rule = {
  id: "frontmatter/type",
  title: () => t("Fields have the type that this blog gives them"),
  severity: "warning",
  appliesTo: hasFrontmatter,
  check(subject, report) {
    const { site, entry, post } = subject;
    const conventions = conventionsFor(site, destinationOf(site, entry));
    for (const [key, value] of Object.entries(post.frontmatter.data)) {
      const found = typeOf(value);
      const types = conventions.typesOf(key);
      const usual = types.commonest;
      if (!usual || usual === found || found === "empty" || isAnotherRules(subject, key, found, usual)) continue;
      const count = types.count(usual);
      // This post may be one of those counted.
      const exceptions = types.total - count - (subject.isUnpublished ? 0 : 1);
      if (count < MIN_POSTS || count < (count + exceptions) * NEARLY_ALL) continue;

      const { span } = post.frontmatter.field(key)!;
      const names = {
        text: t("text"),
        date: t("a date"),
        number: t("a number"),
        boolean: t("true or false"),
        list: t("a list"),
        table: t("a table of keys"),
        empty: "",
      };
      const literal = converted(value, sliceOf(post.text, span), usual, subject);
      report(span, t("`{0}` is {1} here, but {2} in {3} other posts.", key, names[found], names[usual], count), {
        severity:
          exceptions <= 0 && site.layout.schemaOf(destinationOf(site, entry)) !== undefined ? "error" : "warning",
        fixes: [literal === undefined ? undefined : suggestion(t("Change to {0}", literal), replace(span, literal))],
      });
    }
  },
};

function isAnotherRules({ site }: Subject, key: string, found: ValueType, usual: ValueType): boolean {
  const isFlag = key === "draft" || site.layout.draftFlags.some((flag) => flag.key === key);
  // A date is text too, and only a schema minds a number in the place of text.
  const isTextAnyway =
    (usual === "text" && (found === "date" || (found === "number" && site.engine.id !== "astro"))) ||
    (usual === "number" && found === "text" && site.engine.id !== "astro");
  return isTextAnyway || (isFlag && found === "text") || (DATE_KEYS.includes(key) && usual === "date");
}

function converted(value: unknown, typed: string, wanted: ValueType, { post }: Subject): string | undefined {
  const literal = (text: string) => stringLiteral(text.trim(), post.frontmatter.format);
  if (typeof value === "object") return undefined;
  if (wanted === "list" && typeof value === "string")
    return `[${value
      .split(",")
      .filter((item) => item.trim())
      .map(literal)
      .join(", ")}]`;
  if (wanted === "text") return JSON.stringify(typed);
  const pattern = wanted === "boolean" ? /^(?:true|false)$/ : wanted === "number" ? /^\d+$/ : undefined;
  return typeof value === "string" && pattern?.test(value) ? value : undefined;
}
