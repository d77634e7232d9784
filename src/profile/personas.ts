import path from "node:path";
import { t } from "../base/messages.ts";
import { CONFIG_FILE } from "../site/config.ts";
import type { Site } from "../site/site.ts";
import { readYamlFile } from "../site/yaml-file.ts";
import type { PersonaFile } from "./library-schemas.ts";
import { inForce, libraryFiles, sameName, type LibraryFile } from "./library.ts";

export interface Persona extends LibraryFile, PersonaFile {
  readonly name: string;
}

/** The persona that the config names. Without one, the author writes as themselves. */
export async function personaOf(site: Site): Promise<Persona | undefined> {
  const wanted = site.config.persona;
  if (wanted === undefined) return undefined;
  const files = inForce(libraryFiles(site, "personas"));
  const source = files.find(({ id }) => sameName(id, wanted));
  if (!source) {
    const { configSchema } = await import("../site/config-schema.ts");
    const problem = t("There is no `{0}`. There are: {1}.", wanted, files.map(({ id }) => id).join(", "));
    throw readYamlFile(path.join(site.home, CONFIG_FILE), configSchema).errorAt("persona", problem);
  }
  const { personaSchema } = await import("./library-schemas.ts");
  const { value } = readYamlFile(source.file, personaSchema);
  return { ...source, ...value, name: value.name ?? source.id };
}
