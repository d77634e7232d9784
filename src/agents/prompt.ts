import path from "node:path";
import { BlogError } from "../base/errors.ts";
import { readText } from "../base/files.ts";
import type { Host } from "../base/host.ts";
import { t } from "../base/messages.ts";

/**
 * A role's instructions, from `profiles/prompts/`, with each `{{name}}` filled. It is one pass, so a value cannot bring
 * a placeholder of its own. The text to work on is no value: it travels apart, as the request's input.
 */
export function loadPrompt(host: Host, role: string, values: Readonly<Record<string, string>>): string {
  const file = path.join(host.packageRoot, "profiles", "prompts", `${role}.md`);
  const template = readText(file).trim().replaceAll("\r\n", "\n");
  return template.replace(/\{\{ ?([\w-]+) ?\}\}/g, (placeholder, name: string) => {
    if (Object.hasOwn(values, name)) return values[name]!;
    throw new BlogError(
      t("{0} has the placeholder {1}, which nothing fills. Correct or remove it.", file, placeholder),
    );
  });
}
