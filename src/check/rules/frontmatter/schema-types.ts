import { destinationOf } from "../../../site/destination.ts";
import type { Schema } from "../../../site/engines/astro-collections.ts";
import type { Subject } from "../../rule.ts";

/** The types that the build insists on, where the collection's schema spells them out. */
export function schemaTypesFor({ site, entry }: Subject): Schema["types"] | undefined {
  const schema = site.layout.schemaOf(destinationOf(site, entry));
  return typeof schema === "object" ? schema.types : undefined;
}
