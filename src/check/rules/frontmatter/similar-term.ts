import { sliceOf } from "../../../base/edits.ts";
import { t } from "../../../base/messages.ts";
import { stringLiteral } from "../../../post/frontmatter/edit.ts";
import { slipsBetween } from "../../../site/similar.ts";
import type { Site } from "../../../site/site.ts";
import { termKey, termsOf, termUses, type Taxonomy, type Term } from "../../../site/terms.ts";
import { hasFrontmatter, replace, suggestion, type Rule } from "../../rule.ts";

export const similarTerm: Rule = {
  id: "frontmatter/similar-term",
  title: () => t("Tags, categories, series and authors are spelled as elsewhere"),
  severity: "warning",
  appliesTo: hasFrontmatter,
  check({ site, entry, post, isUnpublished }, report) {
    const { frontmatter } = post;
    const counted = isUnpublished ? undefined : site.entryAt(entry.path)?.frontmatter;
    for (const term of termsOf(frontmatter)) {
      const uses = site.derive(termUses)[term.taxonomy].count(term.name);
      // A spelling that other posts use too is established, whatever else exists.
      if (uses > 1 || (uses === 1 && !(counted && termsOf(counted).some(({ name }) => name === term.name)))) continue;
      const usual = establishedSpelling(site, term, isUnpublished ? 1 : 2);
      const field =
        usual === undefined
          ? undefined
          : frontmatter.fields.find(({ path, value }) => value === term.name && path.includes(term.key));
      if (usual === undefined || !field) continue;
      report(
        field.span,
        t(
          "`{0}` is new in `{1}`, and close to `{2}`, which other posts use. Use that, so that they are listed together.",
          term.name,
          term.key,
          usual,
        ),
        {
          fixes: [
            suggestion(
              t("Change to {0}", usual),
              replace(field.span, stringLiteral(usual, frontmatter.format, sliceOf(post.text, field.span))),
            ),
          ],
        },
      );
    }
  },
};

/** Each taxonomy's terms, most used first. Decomposed, so that one wrong jamo is one slip. */
function spellings(site: Site) {
  const entries = Object.entries(site.derive(termUses)).map(([taxonomy, uses]) => [
    taxonomy,
    [...uses]
      .sort((a, b) => b[1] - a[1])
      .map(([name, count]) => ({ name, count, key: termKey(name).normalize("NFD") })),
  ]);
  return Object.fromEntries(entries) as Record<Taxonomy, { name: string; count: number; key: string }[]>;
}

function establishedSpelling(site: Site, { taxonomy, name }: Term, minUses: number): string | undefined {
  const typed = termKey(name).normalize("NFD");
  // Three syllables of Korean are too few: 스트링 is no slip for 스프링.
  const minLength = /[\u1100-\u11ff]/.test(typed) ? 10 : 6;
  const digitsOf = (text: string) => text.replace(/[^\d+#]/g, "");
  const isNear = (key: string) =>
    key === typed ||
    (key.length > 2 && (key === `${typed}s` || typed === `${key}s`)) ||
    // `react` and `preact` differ at the start, `python2` and `python3` by a number: neither is a slip.
    (key[0] === typed[0] &&
      Math.min(key.length, typed.length) >= minLength &&
      slipsBetween(typed, key, 1) <= 1 &&
      digitsOf(key) === digitsOf(typed));
  return site
    .derive(spellings)
    [taxonomy].find((other) => other.name !== name && other.count >= minUses && isNear(other.key))?.name;
}
