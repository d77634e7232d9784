import { existsSync } from "node:fs";
import { BlogError, Refusal } from "../base/errors.ts";
import { t } from "../base/messages.ts";
import { Frontmatter } from "../post/frontmatter/frontmatter.ts";
import { conventionsFor } from "./conventions.ts";
import { destinationOf, draftHomeFor, requirePostFolder } from "./destination.ts";
import type { Entry } from "./entry.ts";
import { foldName, joinPath } from "./file-tree.ts";
import { datedLead, dayOf, withoutDate } from "./homes.ts";
import { DESCRIPTION, newFields } from "./new-draft/fields.ts";
import { draftFolderFor, honoursFlag, mayBeBuilt, shieldFor } from "./new-draft/hiding.ts";
import { languageCode, languageOfTitle, peersFor, type Filing } from "./new-draft/peers.ts";
import { spellPost, type NewField } from "./new-draft/spelling.ts";
import { dateLiteral } from "./new-values.ts";
import type { Site } from "./site.ts";
import { slugFor } from "./slugs.ts";
import { isBundle, pagePath, stemOf } from "./source.ts";
import { Tally } from "./tally.ts";
import { versionOf } from "./translations.ts";

export interface DraftRequest extends Filing {
  readonly title: string;
  readonly slug?: string;
  /** What to make the slug from, if not from the title. */
  readonly name?: string;
  readonly description?: string;
  readonly body?: string;
  /** Keeps it in a draft folder even where a flag would hide it. */
  readonly isByModel?: boolean;
  readonly now?: number;
}

/** A draft that has not been written yet. Paths are relative to the site. */
export interface NewDraft {
  readonly path: string;
  readonly text: string;
  /** Where Publish will put it. */
  readonly destination: string;
  /** A file that has to be written first, to keep the draft folder out of the built site. */
  readonly shield?: { readonly path: string; readonly text: string };
}

const SLUG = /^[\p{L}\p{N}][\p{L}\p{M}\p{N}_.-]{0,79}(?<!\.)$/u;
/** Names that mean something else to an engine, or to Windows. */
const RESERVED = /^(?:index|page|readme|con|prn|aux|nul|com\d|lpt\d)$/i;

/** A new post that looks like this blog's latest ones, under a name that nothing has, and out of the built site. */
export function planDraft(site: Site, request: DraftRequest): NewDraft {
  requirePostFolder(site);
  const title = request.title
    .normalize("NFC")
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim();
  if (title === "") throw new BlogError(t("A draft needs a title."));
  const given = request.slug?.normalize("NFC");
  if (given !== undefined && !SLUG.test(given))
    throw new BlogError(
      t("`{0}` cannot be a slug. Use words joined by hyphens, such as `{1}`.", given, slugFor(site, given)),
    );

  const language = request.language === undefined ? languageOfTitle(site, title) : languageCode(request.language);
  const { home, peers } = peersFor(site, { ...request, language });
  const wording = request.name ?? title;
  const ending = new Tally(peers.map(({ path }) => endingOf(path))).commonest ?? ".md";
  for (let attempt = 1; ; attempt++) {
    const numbered = (name: string) => (attempt === 1 ? name : `${name}-${attempt}`);
    const slug = numbered(given ?? slugFor(site, wording));
    const name =
      given === undefined && isNamedByTitle(peers) ? numbered(fileNameFor(wording) || slugFor(site, wording)) : slug;
    const draft = compose(site, { ...request, title, language, slug }, home, peers, name + ending);
    const rival = RESERVED.test(name) ? name : rivalOf(site, draft, slug);
    if (rival === undefined) return draft;
    if (given !== undefined) throw new Refusal(t("The slug `{0}` is taken by {1}. Choose another.", given, rival));
  }
}

function compose(
  site: Site,
  request: DraftRequest & { slug: string },
  home: string,
  peers: readonly Entry[],
  name: string,
): NewDraft {
  const { layout, engine, config } = site;
  const { now = Date.now(), body = "" } = request;
  const sibling = peers[0]?.path ?? joinPath(home, name);
  const conventions = conventionsFor(site, sibling);
  const parsed = peers.filter(({ frontmatter }) => frontmatter.state === "parsed");
  const format =
    new Tally(parsed.map(({ frontmatter }) => frontmatter.format)).commonest ??
    (engine.id === "zola" ? "toml" : "yaml");
  const schema = layout.schemaOf(sibling);
  const required = [...(typeof schema === "object" ? schema.required : []), ...(config.requiredFields ?? [])];
  const date = dateLiteral(site, sibling, format, now);
  const dated = spellPost([{ path: ["date"], value: date }], "", format, []);
  const day = dayOf(site, { path: "", frontmatter: Frontmatter.read(dated) }, now);
  const fieldsWith = (flags: typeof layout.draftFlags) =>
    newFields({ ...request, site, peers: parsed, conventions, required, format, day, dateLiteral: date, flags });

  if (!request.isByModel && config.site?.drafts === undefined && site.derive(honoursFlag)) {
    const fields = fieldsWith(layout.draftFlags);
    const path = joinPath(home, datedLead(site, home, day) + name);
    // These two validate a draft's frontmatter too, and a blank cover would stop the build.
    const mayBreakBuild = ["astro", "docusaurus"].includes(engine.id) && fields.some(isBlank);
    if (!mayBreakBuild) return { path, destination: path, text: spellPost(fields, body, format, peers) };
  }
  const folder = draftFolderFor(site, home);
  const path = joinPath(draftHomeFor(site, folder, home), name);
  const text = spellPost(
    fieldsWith(mayBeBuilt(site, folder) ? layout.draftFlags.slice(0, 1) : []),
    body,
    format,
    peers,
  );
  const destination = destinationOf(site, { path, frontmatter: Frontmatter.read(text) }, now);
  return { path, text, destination, shield: shieldFor(site, folder) };
}

const isBlank = ({ path, value }: NewField): boolean =>
  typeof value === "string"
    ? /^(?:""|'')$/.test(value) && !DESCRIPTION.test(path.at(-1)!)
    : value.length === 0 || value.some(isBlank);

/** What follows the slug in a post's path: `.md`, `.en.mdx` or `/index.md`. */
function endingOf(path: string): string {
  const ending = path.slice(pagePath(path).length);
  const { language } = versionOf({ path: stemOf(path) + ending, frontmatter: Frontmatter.read("") });
  return isBundle(path) || language === "" ? ending : path.slice(-ending.length - language.length - 1);
}

/** As in a wiki, where links go by a note's name. */
function isNamedByTitle(peers: readonly Entry[]): boolean {
  const named = peers.filter(
    ({ path, frontmatter }) => foldName(stemOf(path)) === foldName(frontmatter.text("title") ?? ""),
  );
  return named.length * 2 > peers.length && named.some(({ path }) => /[ A-Z]/.test(stemOf(path)));
}

function fileNameFor(title: string): string {
  const words = title.split(/[\s\\/:*?"<>|#^[\].%_]+/).filter(Boolean);
  return /^.{0,60}/u.exec(words.join(" "))![0].trim();
}

/** A file in the draft's way, or a post of the same slug and language, which could end up at the same address. */
function rivalOf(site: Site, { path, destination, text }: NewDraft, slug: string): string | undefined {
  const places = [path, destination].map((file) => (isBundle(file) ? pagePath(file) : file));
  const { language } = versionOf({ path: destination, frontmatter: Frontmatter.read(text) });
  const hasSlug = (entry: Entry) =>
    [
      entry.frontmatter.text("slug"),
      withoutDate(entry.path.slice(0, -endingOf(entry.path).length).split("/").at(-1)!),
    ].some((name) => name !== undefined && foldName(name) === foldName(slug));
  return (
    // The editor's list of files may be a moment behind the disk.
    places.find((file) => site.files.locate(file) ?? existsSync(site.files.absolute(file))) ??
    site.posts.find(
      (entry) => hasSlug(entry) && versionOf({ ...entry, path: destinationOf(site, entry) }).language === language,
    )?.path
  );
}
