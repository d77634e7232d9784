import type { ZodType } from "zod";
import { BlogError } from "../base/errors.ts";
import { readText } from "../base/files.ts";
import { t } from "../base/messages.ts";
import { readYaml } from "../post/frontmatter/yaml.ts";
import { Lines } from "../post/lines.ts";

export class ConfigError extends BlogError {
  constructor(
    readonly file: string,
    readonly line: number,
    readonly problem: string,
  ) {
    super(`${file}:${line}: ${problem}`);
  }
}

export interface YamlFile<T> {
  readonly value: T;
  /** For a fault that the schema cannot see. */
  readonly errorAt: (key: string, problem: string) => ConfigError;
}

/** A file of settings. Whatever is wrong in it is a `ConfigError` that names the line. */
export function readYamlFile<T>(file: string, schema: ZodType<T>): YamlFile<T> {
  const text = readText(file);
  const fail = (offset: number, problem: string) =>
    new ConfigError(file, new Lines(text).positionAt(offset).line, problem);
  const reading = readYaml(text, { start: text.startsWith("\uFEFF") ? 1 : 0, end: text.length });
  if (reading.problem) throw fail(reading.problem.span.start, reading.problem.message);

  const offsets = new Map<string, number>();
  for (const field of reading.fields()) {
    const offset = (field.keySpan ?? field.span).start;
    if (offsets.has(field.path.join("."))) throw fail(offset, t("`{0}` is set twice.", field.path.join(".")));
    offsets.set(field.path.join("."), offset);
  }
  const errorAt = (key: string, problem: string) => fail(offsets.get(key) ?? 0, `${key}: ${problem}`);

  const result = schema.safeParse(reading.data);
  if (result.success) return { value: result.data, errorAt };
  const issue = result.error.issues[0]!;
  const key = [...issue.path, ...(issue.code === "unrecognized_keys" ? issue.keys.slice(0, 1) : [])].join(".");
  throw errorAt(key, issue.message);
}
