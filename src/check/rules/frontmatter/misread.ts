import { sliceOf } from "../../../base/edits.ts";
import { t } from "../../../base/messages.ts";
import { stringLiteral } from "../../../post/frontmatter/edit.ts";
import type { Field } from "../../../post/frontmatter/types.ts";
import { hasFrontmatter, replace, safeFix, suggestion, type Report, type Rule, type Subject } from "../../rule.ts";
import { quotingFix } from "./quoting.ts";
import { schemaTypesFor } from "./schema-types.ts";

const PROSE_KEY = /^(?:title|subtitle|description|summary|excerpt)$/i;
const LIST_KEY = /^(?:tags|categories|keywords)$/i;
const TEXT_KEY = /^(?:title|subtitle|description|summary|slug|tags|categories|category|series|keywords)$/i;

export const misread: Rule = {
  id: "frontmatter/misread",
  title: () => t("Values mean what they seem to"),
  severity: "warning",
  appliesTo: hasFrontmatter,
  check(subject, report) {
    const { frontmatter } = subject.post;
    checkFlags(subject, report);
    if (frontmatter.format !== "yaml") return;
    for (const field of frontmatter.fields) {
      checkCutAtHash(subject, field, report);
      checkHashtags(subject, field, report);
      checkLostFirstWord(subject, field, report);
      checkNotText(subject, field, report);
    }
  },
};

function checkFlags(subject: Subject, report: Report): void {
  const { site, post } = subject;
  for (const key of new Set([...site.layout.draftFlags.map((flag) => flag.key), "draft"])) {
    const value = post.frontmatter.value(key);
    if (typeof value !== "string" || schemaTypesFor(subject)?.get(key)?.kind === "boolean") continue;
    const meant = post.frontmatter.flag(key);
    const { span } = post.frontmatter.field(key)!;
    // `published` often holds a date, which is no mistake.
    if (meant === undefined && key !== "draft") continue;
    const flag = site.layout.draftFlags.find((known) => known.key === key);
    const read = flag && flagAsRead(subject, key, value);
    const message =
      flag && meant === flag.hiddenWhen && read === !meant
        ? t(
            "`{0}` holds the text `{1}`, so {2} would publish this post. Write {3}, without quotes, to keep it out.",
            key,
            value,
            site.engine.name,
            String(meant),
          )
        : t(
            "`{0}` holds the text `{1}`, which generators read in different ways. Write true or false, without quotes.",
            key,
            value,
          );
    // Safe only where the page is surely built, or left out, just as before.
    const fix = read === meant ? safeFix : suggestion;
    report(span, message, {
      fixes: [meant === undefined ? undefined : fix(t("Change to {0}", String(meant)), replace(span, String(meant)))],
    });
  }
}

/** What the engine makes of text in its draft flag. Nothing where that is up to the site's own code. */
function flagAsRead({ site, post: { frontmatter } }: Subject, key: string, value: string): boolean | undefined {
  if (site.engine.id === "hugo") return /^(?:1|t|T|true|True|TRUE)$/.test(value);
  // Ruby's YAML knows a bare `no` and `off`. Any other text is true.
  if (site.engine.id === "jekyll") return !(frontmatter.isBare(key) && frontmatter.flag(key) === false);
  return undefined;
}

/** `title: Fix #12 today` is the title `Fix` and a comment. */
function checkCutAtHash({ post }: Subject, { path, span }: Field, report: Report): void {
  if (path.length !== 1 || !PROSE_KEY.test(String(path[0]))) return;
  const rest = post.text.slice(span.end, post.lines.lineAround(span.end).end).trimEnd();
  if (!/^\s*#\S/.test(rest) || /^["'|>]/.test(sliceOf(post.text, span))) return;
  const whole = { start: span.start, end: span.end + rest.length };
  report(
    whole,
    t(
      "YAML takes ` #` for the start of a comment, so this reads as `{0}`. Put the value in quotes.",
      sliceOf(post.text, span),
    ),
    {
      fixes: [quotingFix(post.text, whole)],
    },
  );
}

/** `tags: #java #spring` is a comment, and no tags. */
function checkHashtags({ post }: Subject, { path, span, value }: Field, report: Report): void {
  if (value !== null || path.length !== 1 || !LIST_KEY.test(String(path[0]))) return;
  const rest = post.text.slice(span.end, post.lines.lineAround(span.end).end).trimEnd();
  const typed = rest.trimStart();
  const words = typed.split(/[\s,]+/);
  if (!words.every((word) => /^#[^#]/.test(word))) return;
  const whole = { start: span.end + rest.length - typed.length, end: span.end + rest.length };
  const list = `[${words.map((word) => stringLiteral(word.slice(1), "yaml")).join(", ")}]`;
  report(whole, t("YAML takes `#` for the start of a comment, so `{0}` is empty. Write a list.", String(path[0])), {
    fixes: [suggestion(t("Change to {0}", list), replace(whole, list))],
  });
}

/** `!important` at the start of a value is a YAML tag, and `&nbsp` an anchor. */
function checkLostFirstWord({ post }: Subject, { path, span, keySpan }: Field, report: Report): void {
  if (!keySpan || path.length !== 1 || !TEXT_KEY.test(String(path[0]))) return;
  const typed = post.text.slice(keySpan.end, span.end).trimEnd();
  // Exporters write `!!str`, or a tag before a quoted value or a block, and mean it.
  const [, lead, word] = /^(:[ \t]+)([!&][^\s!]\S*)(?:[ \t]+[^\s"'|>[{].*)?$/.exec(typed) ?? [];
  if (!lead || !word) return;
  if (word.startsWith("&") && sliceOf(post.text, post.frontmatter.content).includes(`*${word.slice(1)}`)) return;
  const whole = { start: keySpan.end + lead.length, end: keySpan.end + typed.length };
  report(whole, t("YAML takes `{0}` for an instruction, not for text. Put the value in quotes.", word), {
    fixes: [quotingFix(post.text, whole)],
  });
}

/** `1.10` is the number 1.1, `01234` loses its zero, and to Jekyll `no` is false. */
function checkNotText({ site, post }: Subject, { path, span, value }: Field, report: Report): void {
  const isText =
    TEXT_KEY.test(String(path[0])) && (path.length === 1 || typeof path[1] === "number") && path.length <= 2;
  if (typeof value === "string" && !isText) return;
  const typed = sliceOf(post.text, span);
  const isOldYamlFlag = isText && site.engine.id === "jekyll" && /^(?:yes|no|on|off)$/i.test(typed);
  const losesDigits =
    typeof value === "number" && String(value) !== typed && (isText || /^0\d|\.\d*[1-9]0+$|^\d{17}/.test(typed));
  const isListTitle = path.length === 1 && PROSE_KEY.test(String(path[0])) && /^[[{]/.test(typed);
  if (!isOldYamlFlag && !losesDigits && !isListTitle) return;
  const reading = isOldYamlFlag ? String(/^(?:yes|on)$/i.test(typed)) : JSON.stringify(value);
  report(span, t("YAML reads `{0}` as `{1}`, not as text. Put it in quotes.", typed, reading), {
    fixes: [(isText ? safeFix : suggestion)(t("Put the value in quotes"), replace(span, JSON.stringify(typed)))],
  });
}
