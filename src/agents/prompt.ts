import { readText } from "../base/files.ts";
import { t } from "../base/messages.ts";
import { languageOf, type Language } from "../post/language.ts";
import { Lines } from "../post/lines.ts";
import { categoryFor, type Category, type CategoryRole } from "../profile/categories.ts";
import { libraryFiles, sameName } from "../profile/library.ts";
import { personaOf, type Persona } from "../profile/personas.ts";
import { voiceOf } from "../profile/voice.ts";
import type { Entry } from "../site/entry.ts";
import type { Site } from "../site/site.ts";
import { termsOf } from "../site/terms.ts";
import { ConfigError } from "../site/yaml-file.ts";

export interface PromptOptions {
  readonly language?: Language;
  readonly author?: string;
  /** A category's name. One that has no profile is no error. */
  readonly category?: string;
  /** The role's own placeholders. The text to work on is no value: it travels apart, as the request's input. */
  readonly values?: Readonly<Record<string, string>>;
}

/** The sections of a category profile that each prompt gets. */
const SECTIONS: Readonly<Record<string, readonly CategoryRole[]>> = {
  drafter: ["writer"],
  metadata: ["seo"],
  polish: ["editor"],
  revise: ["writer", "editor"],
  slugs: ["seo"],
  tags: ["seo"],
};

// Whatever stands in double braces counts, so that a misspelt name is never sent as it is. `{{< x >}}` is a shortcode.
const PLACEHOLDER = /\{\{ {0,3}([\p{L}\p{N}_.-]{1,60}) {0,3}\}\}/gu;

/** A role's instructions, with each `{{name}}` filled. It is one pass, so a value cannot bring a placeholder of its own. */
export async function promptFor(site: Site, role: string, options: PromptOptions = {}): Promise<string> {
  const source = libraryFiles(site, "prompts").find(({ id }) => sameName(id, role));
  if (!source) throw new RangeError(`There is no prompt for ${role}`);
  const template = readText(source.file).replaceAll("\r\n", "\n");
  if (!template.trim()) throw new ConfigError(source.file, 1, t("This prompt is empty. Write it, or delete the file."));

  const category = options.category === undefined ? undefined : await categoryFor(site, options.category);
  const values: Record<string, string> = {
    voice: await voiceText(site, options),
    category_profile: categoryText(category, SECTIONS[role] ?? []),
    ...options.values,
  };
  const fill = (placeholder: string, name: string, offset: number) => {
    if (Object.hasOwn(values, name)) return values[name]!;
    const problem = t("Nothing fills {0}. This prompt can use: {1}.", placeholder, Object.keys(values).join(", "));
    throw new ConfigError(source.file, new Lines(template).positionAt(offset).line, problem);
  };
  return template.replace(PLACEHOLDER, fill).trim();
}

/** For a role that works on one post: in its language, its author's voice and its category. */
export async function promptForPost(site: Site, role: string, entry: Entry): Promise<string> {
  return promptFor(site, role, {
    language: languageOf(entry.post),
    author: termsOf(entry.frontmatter).find(({ taxonomy }) => taxonomy === "author")?.name,
    category: (await categoryFor(site, entry))?.id,
    values: { format: entry.post.isMdx ? "MDX" : "Markdown" },
  });
}

async function voiceText(site: Site, { language, author }: PromptOptions): Promise<string> {
  const persona = await personaOf(site);
  const own = voiceOf(site, { language, author });
  if (!persona) return own || "This blog has no writing profile. Follow the voice of the author's own text.";
  // The profile also says what must not be told, and that holds whoever speaks.
  const rest = own && `\n\nThe persona decides the tone and the speech level. In all else, follow this.\n\n${own}`;
  return personaText(persona, language) + rest;
}

function personaText({ name, description, voice }: Persona, language: Language | undefined): string {
  const voices = Object.entries(voice).filter(([code]) => !language || !voice[language] || code === language);
  return [
    `This blog is written as the persona "${name}". A persona is a way of writing, and has no experiences of its own.`,
    ...(description ? [description.trim()] : []),
    ...voices.map(([code, text]) => `- Voice (${code}): ${text.trim()}`),
  ].join("\n");
}

function categoryText(category: Category | undefined, roles: readonly CategoryRole[]): string {
  const lines = roles
    .flatMap((role) => Object.entries(category?.sections[role] ?? {}))
    .map(([key, value]) => `- ${key.replaceAll("_", " ")}: ${[value].flat().join("; ").trim()}`);
  if (!category || lines.length === 0) return "No category profile applies.";
  return [
    `The category is "${category.name}". Where this differs from the voice, the voice comes first.`,
    ...lines,
  ].join("\n");
}
