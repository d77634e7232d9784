import { existsSync } from "node:fs";
import path from "node:path";
import { BlogError } from "../base/errors.ts";
import { readText } from "../base/files.ts";
import { t } from "../base/messages.ts";
import { readYaml } from "../post/frontmatter/yaml.ts";
import { Lines } from "../post/lines.ts";
import type { Config, TargetConfig } from "./config-schema.ts";

export type { Config, TargetConfig };

export const CONFIG_FILE = ".agent-blog/config.yaml";

export class ConfigError extends BlogError {
  constructor(
    readonly file: string,
    readonly line: number,
    readonly problem: string,
  ) {
    super(`${file}:${line}: ${problem}`);
  }
}

/** Nothing if the folder has no config. A wrong one stops the work, since guessing could publish to the wrong place. */
export async function readConfig(folder: string): Promise<Config | undefined> {
  const file = path.join(folder, CONFIG_FILE);
  if (!existsSync(file)) {
    const misnamed = file.replace(/yaml$/, "yml");
    if (existsSync(misnamed)) throw new ConfigError(misnamed, 1, t("Rename this file to config.yaml."));
    return undefined;
  }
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

  const { configSchema } = await import("./config-schema.ts");
  const result = configSchema.safeParse(reading.data);
  if (result.success) return result.data;
  const issue = result.error.issues[0]!;
  const key = [...issue.path, ...(issue.code === "unrecognized_keys" ? issue.keys.slice(0, 1) : [])].join(".");
  throw fail(offsets.get(key) ?? 0, `${key}: ${issue.message}`);
}

/** The named target, or the default one. Without config, that is the current branch's upstream, named `git`. */
export function targetOf(config: Config, name?: string): TargetConfig & { name: string } {
  const targets = Object.entries(config.targets ?? {});
  if (targets.length === 0) targets.push(["git", { type: "git" }]);
  const found = name === undefined ? targets[0] : targets.find(([known]) => known === name);
  if (!found)
    throw new BlogError(
      t("There is no target `{0}`. This blog has: {1}.", name ?? "", targets.map(([known]) => known).join(", ")),
    );
  return { name: found[0], ...found[1] };
}
