import { statSync } from "node:fs";
import path from "node:path";
import { contains, lineEndingOf, type Span, type TextEdit } from "../../base/edits.ts";
import { t } from "../../base/messages.ts";
import { hasGpsPosition } from "../../check/privacy/exif.ts";
import { readable } from "../../post/counts.ts";
import { htmlTagsOf } from "../../post/html-tags.ts";
import { IMAGE_EXTENSION } from "../../post/references.ts";
import { spanOf } from "../../post/tree.ts";
import { foldName, joinPath } from "../../site/file-tree.ts";
import { percentDecode } from "../../site/links/address.ts";
import { ownFilesOf, ownFolderOf } from "../../site/prepare/own-folder.ts";
import { usersOf, usesOf } from "../../site/prepare/uses.ts";
import { runsIn } from "../../site/search/words.ts";
import { folderOf, withoutExtension } from "../../site/source.ts";
import { shorten, type Draft } from "./draft.ts";
import { relativeAddress } from "./link-form.ts";
import { leadsTo } from "./links.ts";
import type { Idea } from "./types.ts";
import { isEnglishWord, isTopical, whyUnfit } from "./words.ts";

const MAX_IMAGES = 20;
const CREDIT = /^(?:source|credit|photo by|출처|出典|©)/i;
const IMAGE_FOLDERS = ["images", "img", "assets", "attachments"];
const SAYS_NOTHING =
  /^(?:img|image|dsc[fn]?|pxl|photo|pic|picture|screen|shot|screenshot|capture|pasted|untitled|copy|final|cover|figure|fig|at|[ap]m|kakaotalk|스크린샷|이미지|사진|그림|캡처|화면|오[전후]|スクリーンショット|画像)$/;

/** The images beside the post that no post uses, newest first. */
export function unusedImages(draft: Draft): Idea[] {
  const { site, entry } = draft;
  const { files } = site;
  const folder = folderOf(entry.path);
  const inFolder = (name: string) =>
    [...files.list(name)].flatMap(([file, kind]) => (kind === "file" ? [joinPath(name, file)] : []));
  // Next to published posts, such a folder holds the whole blog's images.
  const below = site.isInDraftFolder(entry.path)
    ? files.existingFolders(IMAGE_FOLDERS.map((name) => joinPath(folder, name)))
    : [];
  const beside =
    ownFolderOf(site, entry.path) === undefined ? [folder, ...below].flatMap(inFolder) : ownFilesOf(site, entry.path);
  const used = new Set(usesOf(site, entry).map(({ hit }) => hit.path));
  // A theme's own tag may name an image in a way that we cannot resolve.
  const text = foldName(percentDecode(entry.post.text));
  const candidates = beside
    .filter((file) => IMAGE_EXTENSION.test(file) && !used.has(file))
    .flatMap((file) => {
      const stats = statSync(files.absolute(file), { throwIfNoEntry: false });
      return stats && !mentions(text, foldName(path.posix.basename(file))) ? [{ file, stats }] : [];
    })
    .sort((a, b) => b.stats.mtimeMs - a.stats.mtimeMs)
    .slice(0, MAX_IMAGES);
  const users = usersOf(
    site,
    candidates.map(({ file }) => file),
    entry.path,
  );
  return candidates
    .filter(({ file }) => users.get(file)!.length === 0)
    .map(({ file, stats }) => {
      const edit = embedding(draft, file);
      const what = edit
        ? t("No post uses it. Adds it at the end of the post.")
        : t("No post uses it, and the site would not serve it from there. Move it to where the blog keeps images.");
      const warning = hasGpsPosition(files.absolute(file), stats.size) ? ` ${t("It tells where it was taken.")}` : "";
      const label = path.posix.relative(`/${folder}`, `/${file}`);
      return { kind: "image", label, detail: what + warning, change: edit && { type: "edits", edits: [edit] } };
    });
}

const mentions = (text: string, name: string) =>
  ["/", '"', "'", " ", "(", "["].some((lead) => text.includes(lead + name));

function embedding(draft: Draft, file: string): TextEdit | undefined {
  const { site, entry } = draft;
  const { text } = entry.post;
  const eol = lineEndingOf(text);
  const alt = escaped(wordsInName(draft, file) ?? "");
  const own = ownFolderOf(site, entry.path);
  const addresses = [
    relativeAddress(entry, file),
    ...(own ? [relativeAddress({ ...entry, path: `${own}/index.md` }, file)] : []),
  ];
  const lead = text.endsWith("\n") ? eol : eol + eol;
  return addresses
    .map((address) => ({ start: text.length, end: text.length, text: `${lead}![${alt}](${address})${eol}` }))
    .find((edit) => leadsTo(draft, edit, file));
}

/** What a file's name says, unless a camera or a clipboard chose it. */
function wordsInName(draft: Draft, address: string): string | undefined {
  const name = withoutExtension(fileNameIn(address));
  const words = readable(name.replace(/[-_.]+/g, " "))
    .split(" ")
    .filter((word) => !SAYS_NOTHING.test(word.toLowerCase()) && !/\d/.test(word));
  const isTelling = runsIn(words.join(" ")).some(
    (run) => isTopical(run) && (run > "\u3040" || (run.length > 2 && isEnglishWord(run))),
  );
  return isTelling && !draft.isPrivate(words.join(" ")) ? words.join(" ") : undefined;
}

/** Also inside a template tag, as in `{{ "/a.png" | relative_url }}`. */
function fileNameIn(address: string): string {
  const parts = address.split(/["'{}?#]/);
  return path.posix.basename(percentDecode(parts.find((part) => IMAGE_EXTENSION.test(part)) ?? parts[0]!));
}

const escaped = (alt: string) => alt.replace(/[\\[\]`*_|{}<>]/g, "\\$&");

/** An image without alt text, and all that the post says about it. */
export interface BareImage extends Span {
  readonly file: string;
  readonly clues: {
    readonly name?: string;
    readonly title?: string;
    readonly before?: string;
    readonly after?: string;
  };
  readonly write: (alt: string) => TextEdit;
}

export function bareImages(draft: Draft): BareImage[] {
  const { post } = draft.entry;
  const { body, text } = post;
  const markdown = [...body.nodes("image"), ...body.nodes("imageReference")]
    .filter((node) => !node.alt?.trim())
    .map((node) => {
      const { start, end } = spanOf(node);
      const source =
        node.type === "image"
          ? node
          : body.nodes("definition").find(({ identifier }) => identifier === node.identifier);
      const write = (alt: string) => ({ start: start + 2, end: text.indexOf("]", start), text: escaped(alt) });
      return { start, end, address: source?.url ?? "", title: source?.title ?? undefined, write };
    });
  const html = htmlTagsOf(post)
    .filter(({ name, attributes }) => name === "img" && !attributes.has("alt"))
    .map(({ start, end, attributes }) => {
      const [address = "", title] = ["src", "title"].map((name) =>
        attributes.has(name) ? draft.textAt(attributes.get(name)!) : undefined,
      );
      const at = start + "<img".length;
      const write = (alt: string) => ({
        start: at,
        end: at,
        text: ` alt="${alt.replaceAll("&", "&amp;").replaceAll('"', "&quot;")}"`,
      });
      return { start, end, address, title, write };
    });
  return [...markdown, ...html]
    .filter(({ start }) => !body.isLiteral(start) && !draft.hidden.has(start))
    .sort((a, b) => a.start - b.start)
    .slice(0, MAX_IMAGES)
    .map(({ address, title, ...image }) => {
      const before = draft.blocks
        .findLast(({ end }) => end <= image.start)
        ?.text.slice(-200)
        .replace(/^[\udc00-\udfff]/, "");
      const after = draft.blocks.find((block) => contains(block, image) || block.start >= image.end)?.text;
      const clues = {
        name: wordsInName(draft, address),
        title: title && readable(title),
        before,
        after: after && shorten(after, 200),
      };
      const file = fileNameIn(address);
      return { ...image, file: draft.isPrivate(address) ? "…" : shorten(file, 40), clues };
    });
}

/** A model never sees the image, so it must quote what in the post it went by. */
export function vetAlt(draft: Draft, image: BareImage | undefined, alt: string, basis: string): Idea | string {
  if (!image) return t("The post has no such image.");
  const clues = Object.values(image.clues).filter(Boolean).join("\n");
  if (!runsIn(basis).some(isTopical) || !foldName(clues).includes(foldName(basis)))
    return t("Nothing around the image says this.");
  if (!runsIn(alt).some(isTopical) || alt.length > 150) return t("It is not a few telling words.");
  return (
    whyUnfit(draft, alt, clues) ??
    altIdea(
      image,
      alt,
      t("Based on “{0}”. The image itself was not seen.", draft.isPrivate(basis) ? "…" : shorten(basis, 60)),
    )
  );
}

export function altFromClues(draft: Draft, image: BareImage): Idea {
  const { name, title } = image.clues;
  if (title && !CREDIT.test(title) && !whyUnfit(draft, title, title))
    return altIdea(image, title, t("Based on its title. The image itself was not seen."));
  if (name) return altIdea(image, name, t("Based on its file name. The image itself was not seen."));
  const detail = t("It has no alt text, and its name does not say what it shows. Only you can write one.");
  return { kind: "alt", label: image.file, detail, span: { start: image.start, end: image.end } };
}

function altIdea({ start, end, file, write }: BareImage, alt: string, detail: string): Idea {
  return {
    kind: "alt",
    label: `${file}: ${alt}`,
    detail,
    span: { start, end },
    change: { type: "edits", edits: [write(alt)] },
  };
}
