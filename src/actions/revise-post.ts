import { rm } from "node:fs/promises";
import path from "node:path";
import { z } from "zod";
import { openModels } from "../agents/ask.ts";
import type { PolishResult } from "../agents/polish/types.ts";
import { promptForPost } from "../agents/prompt.ts";
import { revisePost } from "../agents/revise.ts";
import { applyEdits, type TextEdit } from "../base/edits.ts";
import { BlogError, Refusal } from "../base/errors.ts";
import { sha256 } from "../base/hash.ts";
import type { Host } from "../base/host.ts";
import { t } from "../base/messages.ts";
import { readStored, stateFolder, writeStored } from "../base/user-state.ts";
import type { Post } from "../post/post.ts";
import type { Entry } from "../site/entry.ts";
import type { Site } from "../site/site.ts";
import { refuseOpenComment } from "./open-comment.ts";
import type { ProposeOptions } from "./polish-post.ts";

export const noModelToRevise = (): string =>
  t("Revise needs a model. Run Blog: Choose Model, or set AGENT_BLOG_MODEL.");

/** Proposes edits that follow the instruction, and changes no file. */
export async function proposeRevision(
  site: Site,
  entry: Entry,
  instruction: string,
  { selection, ...options }: ProposeOptions = {},
): Promise<PolishResult> {
  if (entry.unreadable !== undefined) throw new BlogError(entry.unreadable);
  if (!instruction.trim()) throw new BlogError(t("The instruction is empty. Say what should change."));
  const models = await openModels(site, options);
  if (!models) throw new BlogError(noModelToRevise());
  refuseOpenComment(site, entry.post);
  const run = await models.runFor("standard");
  const instructions = await promptForPost(site, "revise", entry);
  return revisePost(entry.post, instruction, { ...run, instructions, selection });
}

const heldSchema = z.object({
  version: z.literal(1),
  edits: z.array(z.object({ start: z.number(), end: z.number(), text: z.string() })),
  base: z.string(),
  id: z.string(),
});

const heldFile = ({ env }: Host, file: string) => path.join(stateFolder(env), "revisions", `${sha256(file)}.json`);

/**
 * Keeps the edits that were shown and not `applied`, and returns the id that confirms them. Asked again, a model would
 * propose others, which nobody has seen.
 */
export async function holdRevision(
  host: Host,
  post: Post,
  held: readonly TextEdit[],
  applied: readonly TextEdit[],
): Promise<string> {
  const edits = held.map(({ start, end, text }) => {
    const shift = applied.reduce(
      (sum, edit) => (edit.start < start ? sum + edit.text.length - (edit.end - edit.start) : sum),
      0,
    );
    return { start: start + shift, end: end + shift, text };
  });
  const base = sha256(applyEdits(post.text, applied));
  const id = sha256(JSON.stringify([base, edits])).slice(0, 12);
  const stored: z.infer<typeof heldSchema> = { version: 1, id, base, edits };
  await writeStored(heldFile(host, post.file), stored);
  return id;
}

/** Applies the held edits once, if the post is still as it was. Returns how many they were. */
export async function confirmRevision(host: Host, post: Post, id: string): Promise<number> {
  const file = heldFile(host, post.file);
  const held = readStored(file, heldSchema);
  if (held?.id !== id) throw new Refusal(t("{0} is not the latest revision of this post. Run revise again.", id));
  if (held.base !== sha256(post.text))
    throw new Refusal(t("The post has changed since that revision. Run revise again."));
  await host.applyEdits(post.file, post.text, held.edits);
  await rm(file);
  return held.edits.length;
}
