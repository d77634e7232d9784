import { t } from "../../../base/messages.ts";
import { setField, stringLiteral } from "../../../post/frontmatter/edit.ts";
import { conventionsFor } from "../../../site/conventions.ts";
import { destinationOf } from "../../../site/destination.ts";
import { dateLiteral } from "../../../site/new-values.ts";
import { publishedFields } from "../../../site/prepare/fields.ts";
import { slipsBetween } from "../../../site/similar.ts";
import { slugFor } from "../../../site/slugs.ts";
import { DATE_KEYS, DATE_PREFIX, dateKeyOf, stemOf, titleOf } from "../../../site/source.ts";
import { statusKeyOf } from "../../../site/status.ts";
import type { Fix, Severity } from "../../finding.ts";
import { hasFrontmatter, replace, safeFix, suggestion, type Rule, type Subject } from "../../rule.ts";

const NEARLY_ALL = 0.9;
const MIN_POSTS = 2;
const CORE_KEYS = new Set(["title", "description", ...DATE_KEYS]);
// An empty one would move the page, often onto the home page.
const ADDRESS_KEY = /^(?:path|url|uri|permalink|abbrlink|id|redirect_to|canonical.*|.+slug)$/i;

interface Requirement {
  readonly severity: Severity;
  readonly reason: string;
}

export const required: Rule = {
  id: "frontmatter/required",
  title: () => t("The fields that this blog uses are there"),
  severity: "warning",
  appliesTo: hasFrontmatter,
  check(subject, report) {
    const { site, entry, now } = subject;
    const { frontmatter } = subject.post;
    for (const [key, { severity, reason }] of requirements(subject)) {
      const typedKey = frontmatter.keyFor(key);
      if (typedKey === key || (typedKey !== undefined && site.layout.ignoresKeyCase)) {
        const value = frontmatter.value(key);
        // An empty description or tag list is a common choice. An empty title or date is not.
        const isEmpty = (key === "title" || DATE_KEYS.includes(key)) && !isFilled(value);
        if (isEmpty || (value === null && severity === "error")) {
          report(frontmatter.field(key)?.keySpan ?? frontmatter.opening, `${t("`{0}` is empty.", key)} ${reason}`, {
            severity,
          });
        }
        continue;
      }
      // A file in a draft folder is not built, and gets its date when it is published.
      if (site.isInDraftFolder(entry.path) && publishedFields(site, entry, now).some(([set]) => set === key)) continue;
      const standIn = typedKey ?? misnamedKey(subject, key);
      const keySpan = standIn === undefined ? undefined : frontmatter.field(standIn)?.keySpan;
      if (standIn !== undefined && keySpan) {
        const rename = (typedKey ? safeFix : suggestion)(
          t("Rename `{0}` to `{1}`", standIn, key),
          replace(keySpan, key),
        );
        report(keySpan, `${t("`{0}` is missing; the post has `{1}` instead.", key, standIn)} ${reason}`, {
          severity,
          fixes: [rename],
        });
      } else {
        report(frontmatter.opening, `${t("`{0}` is missing.", key)} ${reason}`, {
          severity,
          fixes: [addField(subject, key)],
        });
      }
    }
  },
};

const isFilled = (value: unknown) => value !== undefined && value !== null && value !== "";

function requirements({ site, entry }: Subject): Map<string, Requirement> {
  const { layout, config, engine } = site;
  const wanted = new Map<string, Requirement>();
  const conventions = conventionsFor(site, destinationOf(site, entry));
  const schema = layout.schemaOf(destinationOf(site, entry));
  const others = conventions.countBeside(entry.path);
  const ownKeys = others < conventions.posts.length ? site.entryAt(entry.path)!.frontmatter.data : {};
  const optional = new Set([statusKeyOf(site), ...layout.draftFlags.map((flag) => flag.key)]);
  const readsDateInName = engine.id === "jekyll" || engine.id === "zola";
  if (readsDateInName && entry.frontmatter.data.date === undefined && DATE_PREFIX.test(stemOf(entry.path)))
    optional.add("date");

  if (!config.requiredFields && others >= MIN_POSTS) {
    for (const [key, total] of conventions.keys) {
      // A field that the post has can only be reported if it is empty.
      if (total < others * NEARLY_ALL || isFilled(entry.frontmatter.data[key])) continue;
      const count = total - (Object.hasOwn(ownKeys, key) ? 1 : 0);
      if (count < others * NEARLY_ALL || optional.has(key)) continue;
      // A schema that we cannot read almost surely asks for a core field that no post lacks.
      const breaksBuild = schema === "unknown" && count === others && CORE_KEYS.has(key);
      wanted.set(key, {
        severity: breaksBuild ? "error" : "warning",
        reason: t("{0} of the {1} other posts have it.", count, others),
      });
    }
  }
  const needsTitle = !layout.hasFallbackTitle && entry.frontmatter.value("template") === undefined;
  if (needsTitle && (wanted.has("title") || (others < MIN_POSTS && !config.requiredFields))) {
    wanted.set("title", { severity: "error", reason: t("The page would have no title.") });
  }
  for (const key of typeof schema === "object" ? schema.required : []) {
    wanted.set(key, {
      severity: "error",
      reason: t("The collection's schema requires it, so the {0} build would fail.", engine.name),
    });
  }
  for (const key of config.requiredFields ?? [])
    wanted.set(key, { severity: "error", reason: t("This blog's config requires it.") });
  return wanted;
}

/** A key that this blog does not use, and that was probably meant to be `key`. */
function misnamedKey({ site, entry, post }: Subject, key: string): string | undefined {
  const { keys } = conventionsFor(site, destinationOf(site, entry));
  const dateKey = DATE_KEYS.includes(key) ? dateKeyOf(post.frontmatter) : undefined;
  return Object.keys(post.frontmatter.data).find(
    (typed) => keys.count(typed) <= 1 && (typed === dateKey || (key.length > 3 && slipsBetween(typed, key, 1) <= 1)),
  );
}

function addField({ site, entry, post, now }: Subject, key: string): Fix | undefined {
  const conventions = conventionsFor(site, destinationOf(site, entry));
  const type = DATE_KEYS.includes(key) && key !== "published" ? "date" : (conventions.typesOf(key).commonest ?? "text");
  if (type === "table" || type === "number" || ADDRESS_KEY.test(key)) return undefined;
  const literals = {
    date: () => dateLiteral(site, destinationOf(site, entry), post.frontmatter.format, now),
    list: () => "[]",
    boolean: () => "false",
    text: () => (key === "slug" ? stringLiteral(slugFor(site, titleOf(entry)), post.frontmatter.format) : '""'),
    empty: () => '""',
  };
  return suggestion(t("Add `{0}`", key), setField(post, key, literals[type]()));
}
