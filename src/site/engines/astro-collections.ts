import { joinPath, type FileTree } from "../file-tree.ts";
import { literalIn, scriptNames, scriptText } from "./settings.ts";

export interface Collection {
  readonly name: string;
  readonly folder: string;
  /** Absent if the schema is not written out where the collection is defined. */
  readonly schema?: { readonly required: readonly string[] };
}

/** Reads what is literal in Astro's content config. */
export function readCollections(files: FileTree, source: string): Collection[] {
  const script = scriptText(files, [
    ...scriptNames(`${source}/content.config`),
    ...scriptNames(`${source}/content/config`),
  ]);
  return [...script.matchAll(/\b(\w{1,60}) ?[:=] ?defineCollection\(/g)].map((match) => {
    const definition = splitArguments(script, match.index + match[0].length).join(",");
    const name = new RegExp(`["']?([\\w-]{1,60})["']?: ?${match[1]}\\b`).exec(script)?.[1] ?? match[1]!;
    const baseConstant = /\bbase: ?(?:`\.\/\$\{)?(\w+)/.exec(definition)?.[1];
    const base = literalIn(definition, "base") ?? (baseConstant && literalIn(script, baseConstant));
    return { name, folder: joinPath(base ?? `${source}/content/${name}`), schema: readSchema(definition) };
  });
}

function readSchema(definition: string): Collection["schema"] {
  const object = /\bschema:[^.]{0,80}z\s{0,20}\.object\(\{/.exec(definition);
  if (!object || /\.partial\(/.test(definition)) return undefined;
  const required = splitArguments(definition, object.index + object[0].length).flatMap((entry) => {
    const [, key, type = ""] = /^\s*["']?([\w-]+)["']?:\s*([^]*)/.exec(entry) ?? [];
    // Only the outermost calls decide; an optional field inside an object does not make the object optional.
    const outerCalls = splitArguments(type, 0, true).join("");
    const isRequired =
      /^(?:z\b|image\(|reference\()/.test(type) &&
      !/\.(?:optional|default|nullish|catch|any|unknown|preprocess|or|union)\b/.test(outerCalls);
    return key && isRequired ? [key] : [];
  });
  return { required };
}

/** The comma-separated parts from `start` to the bracket that closes them; with `outerOnly`, without nested parts. */
function splitArguments(script: string, start: number, outerOnly = false): string[] {
  const parts = [""];
  let depth = 0;
  for (const [token] of script.slice(start).matchAll(/"[^"\n]*"|'[^'\n]*'|[^]/g)) {
    if (")]}".includes(token) && --depth < 0) break;
    if (token === "," && depth === 0) parts.push("");
    else if (!outerOnly || depth === 0) parts[parts.length - 1] += token;
    if ("([{".includes(token)) depth++;
  }
  return parts;
}
