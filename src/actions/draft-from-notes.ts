import { existsSync } from "node:fs";
import path from "node:path";
import { openModels, type ModelsOptions } from "../agents/ask.ts";
import { askDrafter } from "../agents/drafter.ts";
import { Notes } from "../agents/drafter/notes.ts";
import { describeFallback, type Fallback } from "../agents/fallback.ts";
import type { Usage } from "../agents/usage.ts";
import { BlogError } from "../base/errors.ts";
import { readText } from "../base/files.ts";
import { t } from "../base/messages.ts";
import { usesObsidian } from "../check/rules/uses-obsidian.ts";
import { languageOf } from "../post/language.ts";
import { Post } from "../post/post.ts";
import { planDraft } from "../site/new-draft.ts";
import { languageCode, type Filing } from "../site/new-draft/peers.ts";
import type { Site } from "../site/site.ts";
import { createDraft, type CreatedDraft } from "./new-draft.ts";

export interface NotesRequest extends Filing, ModelsOptions {
  /** Absolute paths. They are only read. */
  readonly files?: readonly string[];
  /** A note that is no file, such as a selection. */
  readonly text?: string;
  /** The file that `text` was taken from, which tells how its comments are written. */
  readonly textFrom?: string;
  readonly topic?: string;
  /** Gets the body so far, before code has checked it. */
  readonly onText?: (body: string) => void;
  readonly now?: number;
}

export interface DraftFromNotes extends CreatedDraft {
  /** The numbers and addresses that the notes do not hold. */
  readonly unfounded: readonly string[];
  readonly todos: number;
  readonly model: string;
  readonly fallbacks: readonly Fallback[];
  readonly usage: Usage;
}

const MAX_LENGTH = 200_000;

/** Nothing if no model is chosen. The file is written only once the whole draft has arrived and been vetted. */
export async function draftFromNotes(site: Site, request: NotesRequest): Promise<DraftFromNotes | undefined> {
  const { files = [], text = "", textFrom, topic, category, home, onText, now } = request;
  const isObsidian = site.derive(usesObsidian);
  const given = [
    ...files.map((file) => ({
      text: site.host.unsavedText(file) ?? readText(file),
      name: path.basename(file),
      isObsidian: isObsidian || isInVault(file),
    })),
    { text, name: t("your text"), isObsidian: isObsidian || (textFrom !== undefined && isInVault(textFrom)) },
  ];
  if (given.reduce((sum, note) => sum + note.text.length, 0) > MAX_LENGTH)
    throw new BlogError(t("These notes are longer than 200,000 characters. Choose fewer, or select a part."));
  const notes = new Notes(given, topic);
  if (notes.text === "")
    throw new BlogError([t("The notes are empty. Write some, or give a topic."), ...notes.leftOut].join(" "));
  const models = await openModels(site, request);
  if (!models) return undefined;

  const language =
    request.language === undefined ? languageOf(new Post("notes.md", notes.text)) : languageCode(request.language);
  const filing = { language, category, home, now, isByModel: true };
  // Whatever keeps a draft from being written should do so before the model is paid.
  const { destination } = planDraft(site, { ...filing, title: "Draft" });
  const { value, model, fallbacks } = await askDrafter(site, models, { notes: notes.text, language, category, onText });

  const { vetDraft } = await import("../agents/drafter/vet.ts");
  const { unfounded, ...draft } = vetDraft(value, notes, {
    // Docusaurus reads `.md` as MDX too.
    isMdx: destination.endsWith(".mdx") || site.engine.id === "docusaurus",
    hasTemplates: site.layout.templates !== undefined || site.engine.id === "zola",
  });
  request.signal?.throwIfAborted();
  const created = await createDraft(site, { ...filing, ...draft });
  const todos = readText(created.file).split("TODO:").length - 1;
  return {
    ...created,
    notes: [...notes.leftOut, ...fallbacks.map(describeFallback), ...created.notes],
    unfounded,
    todos,
    model,
    fallbacks,
    usage: models.usage,
  };
}

function isInVault(file: string): boolean {
  const folder = path.dirname(file);
  return folder !== file && (existsSync(path.join(folder, ".obsidian")) || isInVault(folder));
}
