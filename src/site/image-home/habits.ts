import { sliceOf } from "../../base/edits.ts";
import { IMAGE_EXTENSION, type Reference } from "../../post/references.ts";
import { destinationOf } from "../destination.ts";
import { entryOf, type Entry } from "../entry.ts";
import { isUnder, joinPath } from "../file-tree.ts";
import { dayOf, filedPosts, homeOf, RECENT, redate, withoutDate } from "../homes.ts";
import { HAS_SCHEME, percentDecode, splitSiteUrl } from "../links/address.ts";
import { referencesOf } from "../links/references.ts";
import { resolveReference } from "../links/resolve.ts";
import type { Site } from "../site.ts";
import { slugFor } from "../slugs.ts";
import { folderOf, isBundle, pagePath, stemOf, type Source } from "../source.ts";
import { Tally } from "../tally.ts";

/** An image's address is `lead`, its path from `base`, and `trail`. */
export interface ImageHabit {
  readonly form: "markdown" | "html" | "wikilink" | "figure" | "asset_img";
  readonly folder: string;
  /** Absent where the address starts from the post's file. */
  readonly base?: string;
  readonly lead: string;
  readonly trail: string;
  /** The post's. */
  readonly slug: string;
}

/** One image of another post, as evidence. */
interface Sample extends Omit<ImageHabit, "slug"> {
  readonly post: string;
}

const IMAGE: Reference = { kind: "image", form: "markdown", target: "a.png", span: { start: 0, end: 0 } };
const MENTIONS_IMAGE = /\.(?:png|jpe?g|gif|webp|avif|svg)\b/i;
/** Bounds the wait on a large blog whose images are all hosted elsewhere. */
const MAX_PARSED = 150;

/** What most of the latest posts with images do, carried over to this post. Else what the engine suggests. */
export function imageHabitFor(site: Site, post: Source, now: number): ImageHabit {
  const destination = destinationOf(site, post, now);
  const slug = slugFor(site, withoutDate(stemOf(destination)));
  const all = site.derive(sampleImages);
  const target = { path: post.path, destination, slug, day: dayOf(site, post, now) };
  const carried = all.flatMap((sample) => {
    const habit = carryOver(site, sample, all, target);
    return habit ? [{ habit, isNear: homeOf(sample.post) === homeOf(destination) }] : [];
  });
  const near = carried.filter(({ isNear }) => isNear);
  const habits = (near.length > 2 ? near : carried).map(({ habit }) => habit);
  // The folder is settled first, so that two ways to link into it do not split its votes.
  const folder = new Tally(habits.map((habit) => habit.folder)).commonest;
  const usual = new Tally(habits.filter((habit) => habit.folder === folder).map((habit) => JSON.stringify(habit)))
    .commonest;
  return { ...(usual ? (JSON.parse(usual) as ImageHabit) : engineHabit(site, post.path, slug)), slug };
}

function sampleImages(site: Site): Sample[] {
  const samples: Sample[] = [];
  const mentioning = site
    .derive(filedPosts)
    .filter(({ post }) => MENTIONS_IMAGE.test(post.text.slice(post.frontmatter.bodyStart)));
  for (const { path, post } of mentioning.slice(0, MAX_PARSED)) {
    const sample = firstImageOf(site, entryOf(path, post.copy()));
    if (sample && samples.push(sample) === RECENT) break;
  }
  return samples;
}

function firstImageOf(site: Site, entry: Entry): Sample | undefined {
  for (const reference of readableReferences(site, entry)) {
    if (reference.kind !== "image" || reference.form === "frontmatter" || reference.form === "import") continue;
    const form = formOf(entry, reference);
    // A site's own tag may want arguments that we cannot know, so it counts only if Markdown would do as well.
    const resolution = resolveReference(site, entry, form === "markdown" ? { ...reference, form } : reference);
    if (resolution.state !== "found" || !IMAGE_EXTENSION.test(resolution.hit.path)) continue;
    const file = resolution.hit.path;
    const typed = percentDecode(reference.target);
    const name = file.slice(file.lastIndexOf("/") + 1);
    const at = typed.lastIndexOf(name);
    if (at < 0 || file.startsWith("../")) continue;

    const common = {
      post: entry.path,
      form,
      folder: folderOf(file),
      trail: typed.includes("{{") ? typed.slice(at + name.length) : "",
    };
    const isRelative = form !== "wikilink" && !typed.startsWith("/") && !HAS_SCHEME.test(typed);
    if (isRelative && joinPath(folderOf(entry.path), resolution.address.path) === file)
      return { ...common, lead: typed.startsWith("./") ? "./" : "" };
    let [base, lead] = [folderOf(file), typed.slice(0, at)];
    for (let step; (step = base.split("/").at(-1)) && `/${lead}`.endsWith(`/${step}/`);) {
      [base, lead] = [folderOf(base), lead.slice(0, -step.length - 1)];
    }
    return { ...common, base, lead };
  }
  return undefined;
}

/** A post that is too large or too deeply nested to parse is no evidence. */
function readableReferences(site: Site, { post }: Entry): readonly Reference[] {
  try {
    return referencesOf(post, site.layout);
  } catch {
    return [];
  }
}

function formOf({ post }: Entry, { form, lookup, span }: Reference): ImageHabit["form"] {
  if (form === "wikilink") return form;
  if (lookup === "asset_img") return lookup;
  if (form === "html") return "html";
  const tag = post.body.templateTags.find(({ start, end }) => start < span.start && span.end < end);
  return tag && /^\{\{< ?figure /.test(sliceOf(post.text, tag)) ? "figure" : "markdown";
}

interface Target {
  readonly path: string;
  readonly destination: string;
  readonly slug: string;
  readonly day: string;
}

/** The sample's way for another post, or nothing if it would not work there. */
function carryOver(
  site: Site,
  sample: Sample,
  all: readonly Sample[],
  target: Target,
): Omit<ImageHabit, "slug"> | undefined {
  const { post, form, folder, base, lead, trail } = sample;
  const [here, page] = [folderOf(post), pagePath(post)];
  const isIn = (outer: string) => isUnder(outer, `${folder}/`);
  const readsFromFile = site.layout.originsOf(IMAGE).includes("file");
  const names = new Map([
    [withoutDate(stemOf(post)), target.slug],
    [stemOf(post), stemOf(post) === withoutDate(stemOf(post)) ? target.slug : stemOf(target.destination)],
  ]);
  const renamed = (path: string) =>
    redate(path, target.day)
      .split("/")
      .map((step, index) => names.get(path.split("/")[index]!) ?? step)
      .join("/");

  if (base === undefined && isIn(here) && (isBundle(post) || here !== "")) {
    if (!readsFromFile && !(isBundle(post) && isBundle(target.path))) return undefined;
    return { form, folder: joinPath(folderOf(target.path), renamed(folder.slice(here.length))), lead, trail };
  }
  // The address starts from the page's URL, below which the folder of the post's name is served.
  if (base === page && !lead.startsWith("/") && form !== "wikilink") {
    const isCarried = !site.isInDraftFolder(target.path) || site.layout.resourceFolderOf(target.path) !== undefined;
    const own = pagePath(target.path);
    return isCarried ? { form, folder: own + folder.slice(page.length), base: own, lead, trail } : undefined;
  }
  if (base === undefined && !readsFromFile) return undefined;
  const place = isIn(page)
    ? pagePath(target.destination) + folder.slice(page.length)
    : sharedPart(sample, all, renamed, target);
  if (base === undefined) return { form, folder: place, lead, trail };
  // Any other relative address depends on the site's own code, or on how deep the page lies.
  const isPortable = form === "wikilink" || /^(?:[/@~{]|https?:)/.test(lead);
  if (form === "wikilink" && base === folder) return { form, folder: place, base: place, lead, trail };
  return isPortable && isUnder(base, `${place}/`) ? { form, folder: place, base, lead, trail } : undefined;
}

/** A folder that no other post uses is that post's own, whatever it is called. */
function sharedPart(
  sample: Sample,
  all: readonly Sample[],
  renamed: (path: string) => string,
  { slug, day }: Target,
): string {
  const others = all.filter((other) => other !== sample).map(({ folder }) => `${redate(folder, day)}/`);
  let shared = redate(sample.folder, day);
  while (shared !== "" && !others.some((other) => isUnder(shared, other))) shared = folderOf(shared);
  const whole = renamed(sample.folder);
  const isAsItIs =
    shared === whole || shared.length <= (sample.base ?? "").length || whole !== redate(sample.folder, day);
  return isAsItIs ? whole : joinPath(shared, slug);
}

function engineHabit(site: Site, path: string, slug: string): Omit<ImageHabit, "slug"> {
  const { layout, engine } = site;
  const plain = { form: "markdown", trail: "" } as const;
  const own = layout.resourceFolderOf(path);
  if (own !== undefined)
    return { ...plain, form: engine.id === "hexo" ? "asset_img" : "markdown", folder: own, base: own, lead: "" };
  if (layout.hasWikilinks) {
    const [content = ""] = layout.postFolders;
    return { ...plain, form: "wikilink", folder: joinPath(content, "attachments"), base: content, lead: "" };
  }
  if (layout.originsOf(IMAGE)[0] === "file" && (isBundle(path) || engine.id === "plain"))
    return { ...plain, folder: joinPath(folderOf(path), isBundle(path) ? "" : "images"), lead: "./" };

  // Eleventy copies only what its config names, which is `public` by custom.
  const base =
    site.files.existingFolders(engine.id === "eleventy" ? ["public"] : [])[0] ?? layout.staticFolders[0] ?? "";
  const usual = ["images", "img", "assets/images", "assets/img"].map((name) => joinPath(base, name));
  const folder = site.files.existingFolders(usual)[0] ?? usual[engine.id === "jekyll" ? 2 : 0]!;
  return { ...plain, folder: joinPath(folder, slug), base, lead: rootOf(site) };
}

/** Docusaurus and Hexo add the base path by themselves. */
function rootOf({ layout, engine }: Site): string {
  const { basePath } = splitSiteUrl(layout.siteUrl);
  if (basePath === "" || engine.id === "docusaurus" || engine.id === "hexo") return "/";
  return engine.id === "jekyll" ? "{{ site.baseurl }}/" : `${basePath}/`;
}
