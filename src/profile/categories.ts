import { t } from "../base/messages.ts";
import type { Entry } from "../site/entry.ts";
import type { Site } from "../site/site.ts";
import { termsOf } from "../site/terms.ts";
import { readYamlFile } from "../site/yaml-file.ts";
import type { CategoryFile } from "./library-schemas.ts";
import { inForce, libraryFiles, sameName, type LibraryFile } from "./library.ts";

export type CategoryRole = Exclude<keyof CategoryFile, "version" | "extends" | "name" | "description">;
export type CategorySections = Pick<CategoryFile, CategoryRole>;

/** A category profile, with all that it inherits. */
export interface Category extends LibraryFile {
  readonly name: string;
  readonly description?: string;
  readonly sections: CategorySections;
}

/** The workspace's profiles, then the built-in ones. A file whose name starts with `_` is only there to be extended. */
export async function categoriesOf(site: Site): Promise<Category[]> {
  const { categorySchema } = await import("./library-schemas.ts");
  const files = libraryFiles(site, "categories");

  const resolve = (source: LibraryFile, heirs: readonly LibraryFile[]): Category => {
    const { value, errorAt } = readYamlFile(source.file, categorySchema);
    const { version: _version, extends: parentId, name = source.id, description, ...own } = value;
    if (parentId === undefined) return { ...source, name, description, sections: own };

    // A file that replaces a built-in one can extend it by their common name.
    const named = files.filter(({ id }) => sameName(id, parentId));
    const parent = named.find((candidate) => candidate !== source) ?? named[0];
    if (!parent)
      throw errorAt("extends", t("There is no `{0}`. There are: {1}.", parentId, idsOf(inForce(files), ", ")));
    const line = [...heirs, source];
    if (line.includes(parent)) {
      // A built-in file cannot be corrected, so the error points at the user's.
      const culprit = line.findLast(({ isBuiltIn }) => !isBuiltIn) ?? source;
      const cycle = idsOf([...line.slice(line.indexOf(parent)), parent], " → ");
      throw readYamlFile(culprit.file, categorySchema).errorAt("extends", t("This makes a cycle: {0}.", cycle));
    }
    return { ...source, name, description, sections: merged(resolve(parent, line).sections, own) };
  };
  return inForce(files)
    .map((file) => resolve(file, []))
    .filter(({ id }) => !id.startsWith("_"));
}

/** The profile that this name, or one of this post's categories, names. Most of a blog's own categories have none. */
export async function categoryFor(site: Site, nameOrEntry: string | Entry): Promise<Category | undefined> {
  const categories = await categoriesOf(site);
  const names =
    typeof nameOrEntry === "string"
      ? [nameOrEntry]
      : termsOf(nameOrEntry.frontmatter).flatMap(({ taxonomy, name }) => (taxonomy === "category" ? [name] : []));
  const named = names.flatMap((wanted) =>
    categories.filter(({ id, name }) => sameName(id, wanted) || sameName(name, wanted)),
  );
  return named.find(({ isBuiltIn }) => !isBuiltIn) ?? named[0];
}

const idsOf = (files: readonly LibraryFile[], separator: string) => files.map(({ id }) => id).join(separator);

function merged(inherited: CategorySections, own: CategorySections): CategorySections {
  const roles = Object.keys({ ...inherited, ...own }) as CategoryRole[];
  return Object.fromEntries(roles.map((role) => [role, { ...inherited[role], ...own[role] }]));
}
