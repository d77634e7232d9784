import { sliceOf } from "../../../base/edits.ts";
import { t } from "../../../base/messages.ts";
import { parseDate } from "../../../post/dates.ts";
import { stringLiteral } from "../../../post/frontmatter/edit.ts";
import type { Field } from "../../../post/frontmatter/types.ts";
import { conventionsFor, typeOf, type ValueType } from "../../../site/conventions.ts";
import { destinationOf } from "../../../site/destination.ts";
import type { FieldType } from "../../../site/engines/astro-collections.ts";
import { DATE_KEYS, dateKeyOf } from "../../../site/source.ts";
import { hasFrontmatter, replace, suggestion, type Report, type Rule, type Subject } from "../../rule.ts";
import { inIsoForm } from "./date.ts";
import { schemaTypesFor } from "./schema-types.ts";

const MIN_POSTS = 3;
const NEARLY_ALL = 0.95;
// What Astro's YAML parser makes a date of, if it is not in quotes.
const TIMESTAMP =
  /^\d{4}-(?:\d\d-\d\d|\d\d?-\d\d?(?:[Tt]|[ \t]+)\d\d?:\d\d:\d\d(?:\.\d*)?(?:[ \t]*(?:Z|[-+]\d\d?(?::\d\d)?))?)$/;

const typeNames = () => ({
  text: t("text"),
  date: t("a date"),
  number: t("a number"),
  boolean: t("true or false"),
  list: t("a list"),
  table: t("a table of keys"),
  empty: "",
});

export const type: Rule = {
  id: "frontmatter/type",
  title: () => t("Fields have the type that this blog gives them"),
  severity: "warning",
  appliesTo: hasFrontmatter,
  check(subject, report) {
    const { site, entry, post } = subject;
    const conventions = conventionsFor(site, destinationOf(site, entry));
    const schemaTypes = post.frontmatter.format === "yaml" ? schemaTypesFor(subject) : undefined;
    if (schemaTypes) {
      for (const field of post.frontmatter.fields) {
        const [key, step] = field.path;
        const declared = schemaTypes.get(String(key));
        const isItem = field.path.length === 2 && typeof step === "number";
        const wanted = step === undefined ? declared : isItem ? declared?.item : undefined;
        if (wanted) checkAgainstSchema(subject, field, wanted.kind, report);
      }
    }
    for (const [key, value] of Object.entries(post.frontmatter.data)) {
      if (schemaTypes?.has(key)) continue;
      const found = typeOf(value);
      const types = conventions.typesOf(key);
      const usual = types.commonest;
      if (!usual || usual === found || found === "empty" || isAnotherRules(subject, key, found, usual)) continue;
      const count = types.count(usual);
      // This post may be one of those counted.
      const exceptions = types.total - count - (subject.isUnpublished ? 0 : 1);
      if (count < MIN_POSTS || count < (count + exceptions) * NEARLY_ALL) continue;

      const { span } = post.frontmatter.field(key)!;
      const names = typeNames();
      const literal = converted(value, sliceOf(post.text, span), usual, subject);
      report(span, t("`{0}` is {1} here, but {2} in {3} other posts.", key, names[found], names[usual], count), {
        severity:
          exceptions <= 0 && site.layout.schemaOf(destinationOf(site, entry)) !== undefined ? "error" : "warning",
        fixes: [literal === undefined ? undefined : suggestion(t("Change to {0}", literal), replace(span, literal))],
      });
    }
  },
};

function checkAgainstSchema(subject: Subject, field: Field, wanted: FieldType["kind"], report: Report): void {
  const { site, post } = subject;
  const { path, span, value } = field;
  const typed = sliceOf(post.text, span);
  if (value === null || value === undefined || typed.startsWith("*")) return;
  const found = typeof value !== "string" ? typeOf(value) : TIMESTAMP.test(typed) ? "date" : "text";
  if (found === wanted) return;
  const key = String(path[0]);
  const date = wanted === "date" && typeof value === "string" ? parseDate(value.trim()) : undefined;
  // What is no date in any spelling is left to `frontmatter/date`.
  if (wanted === "date" && !date && key === dateKeyOf(post.frontmatter) && post.frontmatter.text(key)) return;

  const flag = wanted === "boolean" && path.length === 1 ? post.frontmatter.flag(key) : undefined;
  const literal = date ? inIsoForm(date) : (flag?.toString() ?? converted(value, typed, wanted, subject));
  const names = typeNames();
  report(
    span,
    t(
      "`{0}` holds {1} where the collection's schema wants {2}, so the {3} build would fail.",
      key,
      names[found],
      names[wanted],
      site.engine.name,
    ),
    {
      severity: "error",
      fixes: [literal === undefined ? undefined : suggestion(t("Change to {0}", literal), replace(span, literal))],
    },
  );
}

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
