import { z } from "zod";

const text = (description: string) => z.string().optional().describe(description);
const list = (description: string) => z.array(z.string()).optional().describe(description);
const version = z.literal(1).optional().describe("The version of this file's format.");
const section = <Shape extends z.ZodRawShape>(description: string, shape: Shape) =>
  z
    .strictObject({ ...shape, notes: text("Anything else that this role should know.") })
    .nullish()
    .describe(description);

export const categorySchema = z.strictObject({
  version,
  extends: text("The file to inherit from, without .yaml. A key that is set here replaces the inherited one."),
  name: text("The category as posts name it. Default: the file's name."),
  description: text("What belongs in this category."),
  seo: section("For titles, descriptions and tags.", {
    angles: list("Ways to approach a topic."),
    title_style: text("How a title should read."),
  }),
  researcher: section("For gathering sources.", { sources: list("The kinds of source to prefer.") }),
  writer: section("For drafts and revisions.", {
    tone: text("How the post should sound."),
    structure: text("The usual order of its parts."),
    code_density: z.enum(["none", "low", "medium", "high"]).optional().describe("How much code it shows."),
    target_words: z.union([z.string(), z.number()]).optional().describe("Its length, such as 800-1500."),
  }),
  art_director: section("For images.", {
    style: text("What the images look like."),
    scene_metaphors: list("Scenes that can stand for a topic."),
  }),
  editor: section("For polishing and revising.", {
    focus: list("What to look at most closely."),
    visual_patterns: list("The kinds of figure that suit the category."),
  }),
  supervisor: section("For the review of a draft.", { checks: list("What a draft must get right.") }),
  translator: section("For translations.", { keep: list("What stays untranslated.") }),
});

export const personaSchema = z.strictObject({
  version,
  name: text("What the persona is called. Default: the file's name."),
  description: text("Its character, in any language that it has no voice for as well."),
  voice: z
    .strictObject({
      ko: text("In Korean."),
      en: text("In English."),
      ja: text("In Japanese."),
      zh: text("In Chinese."),
    })
    .refine((voices) => Object.values(voices).some(Boolean), "Expected a voice for at least one language")
    .describe("How the persona writes, per language."),
  character: text("How the persona looks, for image prompts."),
  emoji: z
    .record(z.string(), z.string().nullable())
    .nullish()
    .describe("Moods, each with the path of its image in the blog, or empty until you have one."),
});

export const profileJsonSchemas = () => ({
  category: z.toJSONSchema(categorySchema, { target: "draft-7" }),
  persona: z.toJSONSchema(personaSchema, { target: "draft-7" }),
});

export type CategoryFile = z.infer<typeof categorySchema>;
export type PersonaFile = z.infer<typeof personaSchema>;
