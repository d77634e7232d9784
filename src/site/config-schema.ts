import { z } from "zod";
import { isTimeZone } from "../post/dates.ts";
import { ENGINES } from "./engines/list.ts";

const folders = (description: string) =>
  z
    .union([z.string(), z.array(z.string())])
    .optional()
    .describe(description);
// A leading dash would make git read the name as an option.
const gitName = z.string().regex(/^[^-\s][^\s:]*$/);

const gitTarget = z.strictObject({
  type: z.literal("git"),
  remote: gitName.optional().describe("The remote to push to. Default: the current branch's upstream."),
  branch: gitName
    .optional()
    .describe("The branch that the site is deployed from. Default: the current branch's upstream."),
});

export const configSchema = z.strictObject({
  version: z.literal(1).optional().describe("The version of this file's format."),
  site: z
    .strictObject({
      root: z.string().optional().describe("The site's folder, if it is not found by itself."),
      engine: z.enum(ENGINES.map((engine) => engine.id)).optional(),
      posts: folders("Folders that hold posts, relative to the site."),
      drafts: folders("Folders that hold drafts and are not built."),
      static: folders("Folders whose files are served from /."),
      url: z.url().optional().describe("The public address, with its base path."),
      permalink: z.string().optional().describe("A post's address, from :slug, :path, :year, :month and :day."),
      timeZone: z.string().refine(isTimeZone, "Expected an IANA time zone, such as Asia/Seoul").optional(),
    })
    .nullish(),
  statusKey: z.string().min(1).optional().describe("The frontmatter key that holds a post's status. Default: status."),
  requiredFields: z
    .array(z.string())
    .optional()
    .describe("Fields that every post must have, in place of the learned ones."),
  profile: z
    .boolean()
    .optional()
    .describe("True if this blog has a writing profile. Where it is absent, its checks are unverified."),
  persona: z.string().min(1).optional().describe("The persona that drafts are written as. Default: your own voice."),
  rules: z
    .record(z.string(), z.enum(["off", "info", "warning", "error"]))
    .nullish()
    .describe("Turns a rule or a whole family off, or sets its severity."),
  targets: z.record(z.string(), gitTarget).nullish().describe("Where posts are published. The first is the default."),
});

export const configJsonSchema = () => z.toJSONSchema(configSchema, { target: "draft-7" });

export type Config = z.infer<typeof configSchema>;
export type TargetConfig = z.infer<typeof gitTarget>;
