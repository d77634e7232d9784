import { existsSync } from "node:fs";
import path from "node:path";
import { BlogError } from "../base/errors.ts";
import { t } from "../base/messages.ts";
import type { Config, TargetConfig } from "./config-schema.ts";
import { ConfigError, readYamlFile } from "./yaml-file.ts";

export { ConfigError, type Config, type TargetConfig };

export const CONFIG_FILE = ".agent-blog/config.yaml";

/** Nothing if the folder has no config. A wrong one stops the work, since guessing could publish to the wrong place. */
export async function readConfig(folder: string): Promise<Config | undefined> {
  const file = path.join(folder, CONFIG_FILE);
  if (!existsSync(file)) {
    const misnamed = file.replace(/yaml$/, "yml");
    if (existsSync(misnamed)) throw new ConfigError(misnamed, 1, t("Rename this file to config.yaml."));
    return undefined;
  }
  const { configSchema } = await import("./config-schema.ts");
  return readYamlFile(file, configSchema).value;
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
