import { z } from "zod";
import { t } from "../base/messages.ts";
import { languageOf, type Language } from "../post/language.ts";
import { Post } from "../post/post.ts";
import type { Site } from "../site/site.ts";
import type { Answered, Models } from "./ask.ts";
import { promptFor } from "./prompt.ts";

const answer = z.object({ title: z.string(), description: z.string(), body: z.string() });
export type Drafted = z.infer<typeof answer>;

export interface Assignment {
  readonly notes: string;
  /** A code such as `ko`. Default: that of the notes. */
  readonly language?: string;
  readonly category?: string;
  /** Gets the body so far, which nothing has checked. */
  readonly onText?: (body: string) => void;
}

const JUDGED: readonly Language[] = ["ko", "ja", "zh", "en"];

/** The model's draft as it came. Pass it through `vetDraft` before it reaches a file. */
export async function askDrafter(
  site: Site,
  models: Models,
  { notes, language, category, onText }: Assignment,
): Promise<Answered<Drafted>> {
  const known = JUDGED.find((code) => code === language);
  const name = language ? new Intl.DisplayNames("en", { type: "language" }).of(language)! : "the language of the notes";
  const instructions = await promptFor(site, "drafter", { language: known, category, values: { language: name } });
  const accept = ({ title, body }: Drafted) => {
    if (![title, body].every((text) => /[\p{L}\p{N}]/u.test(text.replace(/<[^<>]*>/g, ""))))
      return t("Its draft had no title or no text.");
    const written = languageOf(new Post("draft.md", body));
    return known && written && written !== known ? t("It wrote in `{0}`, not in `{1}`.", written, known) : undefined;
  };
  return models.ask("writer", { instructions, input: notes, answer }, { accept, onText, field: "body" });
}
