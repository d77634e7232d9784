import { BlogError } from "../../base/errors.ts";
import { t } from "../../base/messages.ts";
import { readToml } from "../../post/frontmatter/toml.ts";
import { isRecord } from "../../post/frontmatter/types.ts";
import { readYaml } from "../../post/frontmatter/yaml.ts";
import { Lines } from "../../post/lines.ts";
import { joinPath, type FileTree } from "../file-tree.ts";

/** A generator's own settings. Keys are matched in any letter case, as Hugo does. */
export class Settings {
  constructor(readonly value: unknown) {}

  static read(files: FileTree, file: string | undefined): Settings {
    const text = files.text(file);
    const { data, problem } = (file?.endsWith(".toml") ? readToml : readYaml)(text, { start: 0, end: text.length });
    if (!problem) return new Settings(data);
    const { line } = new Lines(text).positionAt(problem.span.start);
    throw new BlogError(t("{0} could not be read: {1}", `${files.absolute(file ?? "")}:${line}`, problem.message));
  }

  at(...keys: string[]): Settings {
    const step = (parent: unknown, key: string) =>
      isRecord(parent)
        ? Object.entries(parent).findLast(([name]) => name.toLowerCase() === key.toLowerCase())?.[1]
        : undefined;
    return new Settings(keys.reduce(step, this.value));
  }

  text(...keys: string[]): string | undefined {
    const { value } = this.at(...keys);
    return typeof value === "string" && value !== "" ? value : undefined;
  }

  isOn(...keys: string[]): boolean {
    return /^(?:true|yes)$/i.test(String(this.at(...keys).value));
  }

  flag(...keys: string[]): boolean | undefined {
    return this.isOn(...keys) || (/^(?:false|no)$/i.test(String(this.at(...keys).value)) ? false : undefined);
  }

  list(...keys: string[]): string[] {
    return [this.at(...keys).value].flat().filter((item) => typeof item === "string");
  }

  items(...keys: string[]): Settings[] {
    const { value } = this.at(...keys);
    return Array.isArray(value) ? value.map((item) => new Settings(item)) : [];
  }

  keys(...keys: string[]): string[] {
    const { value } = this.at(...keys);
    return isRecord(value) ? Object.keys(value) : [];
  }
}

export const scriptNames = (stem: string): string[] =>
  ["ts", "mjs", "js", "cjs", "mts"].map((extension) => `${stem}.${extension}`);

/** A script's text without its comments. It is only ever searched, never run. */
export function scriptText(files: FileTree, candidates: readonly string[]): string {
  return files.text(files.firstFile(candidates)).replace(/^[ \t]*(?:\/\/|\/\*|\*).*| \/\/ .*/gm, "");
}

/** The string that a script gives to `key`, if it is a plain literal. */
export function literalIn(script: string, key: string): string | undefined {
  return new RegExp(`\\b${key}["']?\\s{0,9}[:=]\\s{0,9}["'\`]([^"'\`$\\n]*)["'\`]`).exec(script)?.[1];
}

/** Import prefixes from `paths` in tsconfig.json, which may hold comments and so is searched, not parsed. */
export function importAliases(files: FileTree): Record<string, string> {
  const config = scriptText(files, ["tsconfig.json", "jsconfig.json"]);
  const base = literalIn(config, "baseUrl") ?? "";
  const entries = config.matchAll(/"([^"*\n]{1,80})\*"\s{0,9}:\s{0,9}\[\s{0,20}"([^"*\n]{0,200})\*"/g);
  return Object.fromEntries([...entries].map(([, prefix, folder]) => [prefix!, joinPath(base, folder!)]));
}

export function dependsOn(files: FileTree, packageName: string): boolean {
  return files.text("package.json").includes(`"${packageName}"`);
}

/** An origin and a base path as one URL. A site that only states its base path still has one. */
export function siteUrlFrom(origin: string | undefined, basePath = ""): string | undefined {
  const base = joinPath(basePath).replace(/^\/+/, "");
  const host = (origin ?? "").replace(/\/$/, "");
  return (base && !host.endsWith(`/${base}`) ? `${host}/${base}` : host) || undefined;
}
