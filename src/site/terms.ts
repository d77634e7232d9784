import type { Frontmatter } from "../post/frontmatter/frontmatter.ts";
import { isRecord } from "../post/frontmatter/types.ts";
import { foldName } from "./file-tree.ts";
import type { Site } from "./site.ts";
import { isUnpublished } from "./status.ts";
import { Tally } from "./tally.ts";

export type Taxonomy = "tag" | "category" | "series" | "author";

const TAXONOMIES = new Map<string, Taxonomy>([
  ["tags", "tag"],
  ["tag", "tag"],
  ["categories", "category"],
  ["category", "category"],
  ["series", "series"],
  ["authors", "author"],
  ["author", "author"],
]);

export interface Term {
  readonly taxonomy: Taxonomy;
  readonly key: string;
  readonly name: string;
}

/** A post's tags, categories, series and authors. Zola keeps them in a table of their own. */
export function termsOf({ data }: Frontmatter): Term[] {
  const terms: Term[] = [];
  for (const table of isRecord(data.taxonomies) ? [data, data.taxonomies] : [data]) {
    for (const key in table) {
      const taxonomy = TAXONOMIES.get(key.toLowerCase());
      if (!taxonomy) continue;
      for (const name of [table[key]].flat(2))
        if (typeof name === "string" && name) terms.push({ taxonomy, key, name });
    }
  }
  return terms;
}

/** How many published posts use each term. Use it through `site.derive`. */
export function termUses(site: Site): Record<Taxonomy, Tally<string>> {
  const uses = {
    tag: new Tally<string>(),
    category: new Tally<string>(),
    series: new Tally<string>(),
    author: new Tally<string>(),
  };
  for (const entry of site.posts) {
    if (!isUnpublished(site, entry))
      for (const { taxonomy, name } of termsOf(entry.frontmatter)) uses[taxonomy].add(name);
  }
  return uses;
}

/** Without case and separators. `C`, `C++` and `C#` stay apart. */
export const termKey = (name: string): string => foldName(name).replace(/[\s_-]|(?<=\D)\.(?=\D)/g, "");

const termKeys = (site: Site) =>
  new Set(Object.values(site.derive(termUses)).flatMap((uses) => [...uses].map(([name]) => termKey(name))));

/** Whether a step of a URL names one of the blog's terms. */
export const isTerm = (site: Site, step: string): boolean => site.derive(termKeys).has(termKey(step));
