import { sliceOf } from "../../../base/edits.ts";
import { t } from "../../../base/messages.ts";
import type { Field } from "../../../post/frontmatter/types.ts";
import { hasFrontmatter, replace, safeFix, suggestion, type Report, type Rule, type Subject } from "../../rule.ts";

const PROSE_KEY = /^(?:title|subtitle|description|summary|excerpt)$/i;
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
      checkNotText(subject, field, report);
    }
  },
};

function checkFlags({ site, post }: Subject, report: Report): void {
  for (const key of new Set([...site.layout.draftFlags.map((flag) => flag.key), "draft"])) {
    const value = post.frontmatter.value(key);
    if (typeof value !== "string") continue;
    const meant = post.frontmatter.flag(key);
    const { span } = post.frontmatter.field(key)!;
    // `published` often holds a date, which is no mistake.
    if (meant === undefined && key !== "draft") continue;
    report(
      span,
      t(
        "`{0}` holds the text `{1}`, which generators read in different ways. Write true or false, without quotes.",
        key,
        value,
      ),
      {
        fixes: [
          meant === undefined ? undefined : safeFix(t("Change to {0}", String(meant)), replace(span, String(meant))),
        ],
      },
    );
  }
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
      fixes: [safeFix(t("Put the value in quotes"), replace(whole, JSON.stringify(sliceOf(post.text, whole))))],
    },
  );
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
