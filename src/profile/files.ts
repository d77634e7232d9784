import { existsSync, realpathSync } from "node:fs";
import path from "node:path";
import { writeFile } from "atomically";
import { isMap, parseDocument } from "yaml";
import { applyEdits, lineEndingOf } from "../base/edits.ts";
import { Refusal } from "../base/errors.ts";
import { isInside, readText } from "../base/files.ts";
import { Git } from "../base/git.ts";
import { t } from "../base/messages.ts";
import { replaceFile } from "../base/safe-write.ts";
import { setField } from "../post/frontmatter/edit.ts";
import { Post } from "../post/post.ts";
import { NEW_CONFIG } from "../site/config-edit.ts";
import { CONFIG_FILE } from "../site/config.ts";
import type { Site } from "../site/site.ts";
import { withFrontmatter } from "./edit-rules.ts";
import { INVENTORY_FILE, type Inventory } from "./inventory.ts";
import { HIDING_FIELDS, PROFILE_FILE, rulesIn } from "./rules.ts";
import { SECTIONS } from "./statements.ts";

const IGNORE_FILE = ".agent-blog/.gitignore";

/** Changes the saved profile, or a new one. A change that would make it unreadable is not written. */
export async function changeProfile(site: Site, change: (text: string) => string): Promise<string> {
  const checked = (text = newProfile()) => {
    rulesIn(text);
    const changed = change(site.engine.id === "eleventy" ? keptOffTheSite(text) : text);
    rulesIn(changed);
    return changed;
  };
  await changeFile(site, IGNORE_FILE, withIgnored);
  const text = await changeFile(site, PROFILE_FILE, checked);
  if (site.config.profile === undefined && (await isShared(site))) await changeFile(site, CONFIG_FILE, withProfileKey);
  return text;
}

export async function writeInventory(site: Site, inventory: Inventory): Promise<void> {
  await writeFile(writable(site, INVENTORY_FILE), JSON.stringify(inventory, undefined, 2) + "\n");
}

const keptOffTheSite = (text: string) =>
  Object.entries(HIDING_FIELDS).reduce((all, [key, literal]) => {
    const post = new Post(PROFILE_FILE, withFrontmatter(all));
    return applyEdits(post.text, [setField(post, key, literal)]);
  }, text);

function newProfile(): string {
  const guide = t(
    "Edit this freely: reword a line, delete it or add your own, and Initialize will keep that. The check enforces the rules at the top, and only those listed under `confirmed` block. Audience, Voice, Structure and Safety go to your model. Your own lines under Publication are shown before you publish.",
  );
  return withFrontmatter(
    ["# Writing profile", `> ${guide}`, ...SECTIONS.map((name) => `## ${name}`)].join("\n\n") + "\n",
  );
}

/** The check reads what is saved, so these files are written on disk and not through the editor. */
async function changeFile(site: Site, name: string, change: (text: string | undefined) => string): Promise<string> {
  const file = writable(site, name);
  const before = existsSync(file) ? readText(file) : undefined;
  const after = change(before);
  if (after === before) return after;
  if (site.host.unsavedText(file) !== undefined)
    throw new Refusal(t("{0} has unsaved changes, so it was left as it is. Save it and try again.", name));
  await (before === undefined ? writeFile(file, after) : replaceFile(site.host.env, file, before, after));
  return after;
}

/** A repository may bring a link under one of these names, and writing would follow it. */
function writable({ home }: Site, name: string): string {
  const file = path.join(home, name);
  const existing = [file, path.dirname(file)].find((candidate) => existsSync(candidate));
  if (existing && !isInside(realpathSync(home), realpathSync(existing)))
    throw new Refusal(t("{0} leads out of the blog's folder through a link, so it was not written.", name));
  return file;
}

/** A name that is there with a `!` is the author's choice to commit that file. */
function withIgnored(text = ""): string {
  const listed = new Set(text.split("\n").map((line) => line.trim().replace(/^!?\/?/, "")));
  const missing = [PROFILE_FILE, INVENTORY_FILE].map((name) => path.basename(name)).filter((name) => !listed.has(name));
  return missing.reduce((all, name) => withLine(all, `/${name}`), text);
}

const withLine = (text: string, line: string) =>
  text + (/[^\n\uFEFF]$/.test(text) ? lineEndingOf(text) : "") + line + lineEndingOf(text);

async function isShared({ home, host }: Site): Promise<boolean> {
  if (existsSync(path.join(home, CONFIG_FILE))) return true;
  const remotes = host.isTrusted() && (await new Git(home, host.env).attempt(["remote"]).catch(() => undefined));
  return Boolean(remotes && remotes.ok && remotes.stdout.trim());
}

function withProfileKey(text = NEW_CONFIG): string {
  const { contents } = parseDocument(text);
  if (!isMap(contents)) return withLine(text, "profile: true");
  if (contents.has("profile")) return text;
  const [start, end] = contents.range;
  if (contents.flow) return applyEdits(text, [{ start: start + 1, end: start + 1, text: " profile: true," }]);
  const indent = text.slice(text.lastIndexOf("\n", start) + 1, start).replace("\uFEFF", "");
  const at = text.indexOf("\n", end - 1) + 1 || text.length;
  return withLine(text.slice(0, at), `${indent}profile: true`) + text.slice(at);
}
