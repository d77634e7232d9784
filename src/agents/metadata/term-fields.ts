import type { TextEdit } from "../../base/edits.ts";
import { addItem, fieldAt, setField, stringLiteral, typedValue } from "../../post/frontmatter/edit.ts";
import type { Entry } from "../../site/entry.ts";
import type { Site } from "../../site/site.ts";
import { termsOf } from "../../site/terms.ts";
import { conventionsOf } from "./draft.ts";

export type Taxonomy = "tag" | "category";

const KEYS = { tag: ["tags", "tag"], category: ["categories", "category"] };

/** A post's tags or categories, with `tags: a, b` and Jekyll's `tags: a b` taken apart. */
export function namesOf(site: Site, { frontmatter }: Entry, taxonomy: Taxonomy): string[] {
  return termsOf(frontmatter)
    .filter((term) => term.taxonomy === taxonomy)
    .flatMap(({ key, name }) => {
      const separator = frontmatter.data[key] === name ? separatorIn(site, key, name) : undefined;
      return separator
        ? name
            .split(separator.trim() || /\s+/)
            .map((part) => part.trim())
            .filter(Boolean)
        : [name];
    });
}

function separatorIn(site: Site, key: string, value: string): string | undefined {
  if (!key.endsWith("s")) return undefined;
  return value.includes(",") ? ", " : site.engine.id === "jekyll" && value.includes(" ") ? " " : undefined;
}

/** Adds a term under the key, and in the form, that the post or else the blog uses. */
export function addTerm(site: Site, entry: Entry, taxonomy: Taxonomy, name: string): TextEdit | undefined {
  const { post, frontmatter } = entry;
  const conventions = conventionsOf(site, entry);
  const paths = KEYS[taxonomy].flatMap((key) => [[key], ["taxonomies", key]]);
  const uses = (path: string[]) => conventions.posts.filter((other) => holds(other, path)).length;
  const fallback = site.engine.id === "zola" ? paths[1]! : paths[0]!;
  const path =
    paths.find((candidate) => fieldAt(post, candidate)) ??
    paths.reduce((best, candidate) => (uses(candidate) > uses(best) ? candidate : best), fallback);
  const key = path[0]!;
  const current = frontmatter.text(key);
  const example = conventions.exampleWith(key)?.post;
  const setText = (value: string, like?: string) => setField(post, key, stringLiteral(value, frontmatter.format, like));

  const isText = (conventions.typesOf(key).commonest ?? (key.endsWith("s") ? "list" : "text")) === "text";
  const usual = isText ? separatorIn(site, key, example?.frontmatter.text(key) ?? "") : undefined;
  const separator = current === undefined ? undefined : (separatorIn(site, key, current) ?? usual);
  if (separator) {
    return name.includes(separator[0]!) ? undefined : setText(current + separator + name, typedValue(post, key));
  }
  const isSingle = isText && !separatorIn(site, key, name) && frontmatter.list(key).length === 0;
  return isSingle ? setText(name, example && typedValue(example, key)) : addItem(post, path, name, example);
}

const holds = ({ frontmatter }: Entry, path: readonly string[]) =>
  path.reduce<unknown>((parent, step) => (parent as Record<string, unknown> | undefined)?.[step], frontmatter.data) !==
  undefined;
