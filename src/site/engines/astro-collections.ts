import { joinPath, type FileTree } from "../file-tree.ts";
import { literalIn, scriptNames, scriptText } from "./settings.ts";

export interface FieldType {
  readonly kind: "text" | "number" | "boolean" | "date" | "list";
  /** What a list holds. */
  readonly item?: FieldType;
}

export interface Schema {
  readonly required: readonly string[];
  /** Only the fields whose type is beyond doubt. */
  readonly types: ReadonlyMap<string, FieldType>;
}

const KINDS = { string: "text", number: "number", boolean: "boolean", date: "date", array: "list" } as const;
// Any other call, such as `coerce`, `or` or `catch`, may let another type through.
const PLAIN_TYPE =
  /^z\.(string|number|boolean|date|array)\(\)(?:\.(?:optional|nullable|nullish|default|describe|min|max|length|nonempty|trim|url|int|positive)\(\))*$/;
const PLAIN_OBJECT = /^schema:(?:\(\)=>)?z\.object\(\)(?:\.(?:strict|passthrough|refine|superRefine|transform)\(\))*$/;

export interface Collection {
  readonly name: string;
  readonly folder: string;
  /** Absent if the schema is not written out where the collection is defined. */
  readonly schema?: Schema;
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

function readSchema(definition: string): Schema | undefined {
  const object = /\bschema:[^.]{0,80}z\s{0,20}\.object\(\{/.exec(definition);
  if (!object || /\.partial\(/.test(definition)) return undefined;
  const required: string[] = [];
  const types = new Map<string, FieldType>();
  for (const entry of splitArguments(definition, object.index + object[0].length)) {
    // A spread may redefine the fields above it.
    if (entry.trimStart().startsWith("...")) types.clear();
    const [, key, type = ""] = /^\s*["']?([\w-]+)["']?:\s*([^]*)/.exec(entry) ?? [];
    if (!key) continue;
    // Only the outermost calls decide; an optional field inside an object does not make the object optional.
    const isRequired =
      /^(?:z\b|image\(|reference\()/.test(type) &&
      !/\.(?:optional|default|nullish|catch|any|unknown|preprocess|or|union)\b/.test(outerCalls(type));
    if (isRequired) required.push(key);
    const plain = plainType(type);
    if (plain) types.set(key, plain);
  }
  // A loader of the site's own may change the values before the schema sees them.
  const seesValuesAsTyped =
    PLAIN_OBJECT.test(outerCalls(definition, object.index)) && !/\bloader\b(?!:\s{0,20}glob\()/.test(definition);
  return { required, types: seesValuesAsTyped ? types : new Map() };
}

function plainType(type: string, isItem = false): FieldType | undefined {
  const name = PLAIN_TYPE.exec(outerCalls(type))?.[1] as keyof typeof KINDS | undefined;
  if (name !== "array" || isItem) return name && { kind: KINDS[name] };
  return { kind: "list", item: plainType(splitArguments(type, type.indexOf("(") + 1)[0]!, true) };
}

/** `z.array().optional()` for `z.array(z.string()).optional()`. */
const outerCalls = (script: string, start = 0): string => splitArguments(script, start, true)[0]!.replace(/\s/g, "");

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
