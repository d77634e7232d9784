import path from "node:path";
import { POST_EXTENSION } from "../../post/post.ts";
import { isMediaPath, type Reference } from "../../post/references.ts";
import { below, rooted } from "../engines/permalinks.ts";
import { foldName, isUnder, joinPath } from "../file-tree.ts";
import { closestTo } from "../similar.ts";
import type { Site } from "../site.ts";
import { folderOf, pagePath, withoutExtension, type Source } from "../source.ts";
import { encodePath, pageKey, percentDecode, splitSiteUrl, withoutIndex, type Address } from "./address.ts";
import { predictUrl } from "./habits.ts";
import { bundleOf, byName, filesByName, firstOf, urlsMeantBy, type Hit } from "./locate.ts";
import { pageAt, postPages, urlsOf } from "./pages.ts";
import { resolveReference } from "./resolve.ts";
import { siblingsOf } from "./unknown-pages.ts";

const lastStep = (address: string) => path.posix.basename(address);
const MAX_SUGGESTIONS = 50;

/** Addresses that were probably meant, each tried against the site before it is offered. */
export class Suggester {
  private attempts = 0;

  constructor(
    private readonly site: Site,
    private readonly from: Source,
  ) {}

  /** For an address that leads nowhere: a name that is spelled nearly the same, or the same name in another folder. */
  forMissing(reference: Reference, address: Address): string | undefined {
    // Each one searches the whole site, and past a point they help no one.
    if (++this.attempts > MAX_SUGGESTIONS) return undefined;
    const name = lastStep(address.path);
    const neighbours = this.neighboursOf(reference, address);
    const sameStem = isMediaPath(name)
      ? neighbours.find(
          (other) => isMediaPath(other) && foldName(withoutExtension(other)) === foldName(withoutExtension(name)),
        )
      : undefined;
    const near = sameStem ?? closestTo(name, neighbours);
    const respelled = near === undefined ? undefined : this.ifItResolves(reference, withSteps(reference, [near]));
    const stem = name.replace(/\.html$/, "");
    const [elsewhere, another] = [...byName(this.site, stem), ...this.pagesNamed(stem)].filter(
      (hit, index, hits) => hits.findIndex(({ path }) => path === hit.path) === index,
    );
    return (elsewhere && !another ? this.forHit(reference, elsewhere) : undefined) ?? respelled;
  }

  /** An address that does lead to a file on this site. */
  forHit(reference: Reference, hit: Hit): string | undefined {
    const { site, from } = this;
    const { staticFolders, postFolders, siteUrl } = site.layout;
    const page = pageAt(site, hit.path);
    const bundle = page ? undefined : bundleOf(site, hit.path);
    const urls = page
      ? [predictUrl(site, page)]
      : bundle
        ? [rooted(`${withoutIndex(predictUrl(site, bundle)!)}/${below([folderOf(bundle.path)], hit.path)}`)]
        : staticFolders
            .filter((folder) => isUnder(folder, hit.path))
            .map((folder) => rooted(below([folder], hit.path)));
    const relative = path.posix.relative(`/${folderOf(from.path)}`, `/${hit.path}`);
    const inContent = below(postFolders, hit.path);
    const { basePath } = splitSiteUrl(siteUrl);
    const prefix =
      /^(?:\{\{[^}]*\}\})+/.exec(reference.target)?.[0] ??
      (page || reference.target.startsWith(`${basePath}/`) ? basePath : "");
    const candidates =
      reference.lookup || reference.form === "wikilink"
        ? [reference.lookup?.endsWith("ref") ? `/${inContent}` : page ? withoutExtension(inContent) : inContent]
        : [
            ...urls.flatMap((url) => (url === undefined ? [] : prefix + encodePath(url))),
            encodePath(relative.startsWith(".") ? relative : `./${relative}`),
          ];
    const anchor = /#.*/.exec(reference.target)?.[0] ?? "";
    return firstOf(candidates, (candidate) => this.ifItResolves(reference, candidate + anchor));
  }

  /** Posts whose URL ends with the name, as after a change of date or category. */
  private pagesNamed(name: string): Hit[] {
    const pages = this.site.derive(postPages);
    const ending = `/${foldName(name)}`;
    return [...pages.keys]
      .filter((key) => key.endsWith(ending))
      .flatMap((key) => pages.pathsAt(key).map((path) => ({ path, isFile: false })));
  }

  private ifItResolves(reference: Reference, target: string): string | undefined {
    const { state } = resolveReference(this.site, this.from, { ...reference, target });
    return state === "found" || state === "elsewhere" ? target : undefined;
  }

  /** The names that exist in the places where the address's last step was looked for. */
  private neighboursOf(reference: Reference, address: Address): string[] {
    const { site, from } = this;
    const { staticFolders, postFolders, aliases } = site.layout;
    if (reference.lookup?.startsWith("asset")) return [...site.files.list(withoutExtension(from.path)).keys()];
    if (reference.kind === "link" && (reference.lookup || reference.form === "wikilink")) {
      return site.posts.map((post) => lastStep(POST_EXTENSION.test(address.path) ? post.path : pagePath(post.path)));
    }
    if (reference.form === "wikilink") return [...site.derive(filesByName).values()].flat().map(lastStep);
    const urls = urlsMeantBy(site, from, address.path);
    const folder = folderOf(address.path);
    const folders = [
      joinPath(folderOf(from.path), folder),
      ...[...postFolders, ...staticFolders].map((root) => joinPath(root, folder)),
      ...urls.flatMap((url) => staticFolders.map((root) => joinPath(root, folderOf(url)))),
      ...urls
        .flatMap((url) => site.derive(postPages).pathsAt(folderOf(url)))
        .flatMap((owner) => site.layout.resourceFolderOf(owner) ?? []),
      ...Object.entries(aliases).flatMap(([prefix, root]) =>
        address.path.startsWith(prefix) ? joinPath(root, folder.slice(prefix.length)) : [],
      ),
    ];
    const files = [...new Set(folders)].flatMap((candidate) => [
      ...site.files.list(site.files.locate(candidate)?.path ?? candidate).keys(),
    ]);
    if (reference.kind === "image") return files;
    const pages = urls.flatMap((url) => siblingsOf(site, pageKey(url)));
    return [...pages.map((key) => lastStep(key) + (address.path.endsWith(".html") ? ".html" : "")), ...files];
  }
}

/** The steps of a target's path, and what stands around them: an anchor, a query, or a Liquid filter. */
function dissect(target: string): { before: string; steps: string[]; after: string } {
  const before = /^\{\{-? ?["']/.exec(target)?.[0] ?? "";
  const path = target
    .slice(before.length)
    .split(before ? /["'?#]/ : /[?#]/, 1)[0]!
    .replace(/\/$/, "");
  return { before, steps: path.split("/"), after: target.slice(before.length + path.length) };
}

/** The target with its last steps replaced, and all else as typed. */
function withSteps({ target, form, lookup }: Reference, names: readonly string[]): string {
  const { before, steps, after } = dissect(target);
  const isUrl = form !== "wikilink" && form !== "import" && form !== "frontmatter" && !lookup;
  const written = names.map((name) => (isUrl ? encodePath(name) : name));
  return before + [...steps.slice(0, -names.length), ...written].join("/") + after;
}

/** The target with the page's real ending, if it has `/` for `.html` or the other way round. */
export function withRealEnding(site: Site, { target, lookup }: Reference, hit: Hit): string | undefined {
  if (lookup || hit.isFile || hit.servedAs === undefined || !["jekyll", "hugo"].includes(site.engine.id))
    return undefined;
  const endingOf = (url: string) => (/\/(?:index\.html)?$/.test(url) ? "/" : url.endsWith(".html") ? ".html" : "");
  const { before, steps, after } = dissect(target);
  const stem = before + steps.join("/");
  const typed = after.startsWith("/") ? "/" : endingOf(stem);
  const key = pageKey(hit.servedAs);
  const endings = site
    .derive(postPages)
    .pathsAt(key)
    .flatMap((path) => site.entryAt(path) ?? [])
    .flatMap((entry) => [...urlsOf(site, entry), ...site.layout.redirectsTo(entry)])
    .filter((url) => pageKey(rooted(percentDecode(url))) === key)
    .map(endingOf);
  const [real] = endings;
  if (!typed || !real || endings.some((ending) => ending !== real) || real === typed || stem.endsWith("."))
    return undefined;
  return withoutIndex(stem) + real + after.replace(/^\//, "");
}

/** The target with the file's real spelling, if it differs in letter case or Unicode form. */
export function respell(reference: Reference, hit: Hit): string | undefined {
  const typed = dissect(reference.target).steps.map((step) => percentDecode(step));
  // A page's URL is kept without its ending.
  const ending = hit.isFile ? "" : (/(?:\/index)?\.html?$/.exec(typed.join("/"))?.[0] ?? "");
  const real = ((hit.servedAs ?? hit.path) + ending).split("/");
  let shared = 0;
  const agrees = (back: number) => foldName(typed.at(-back)!) === foldName(real.at(-back)!);
  while (shared < Math.min(typed.length, real.length) && agrees(shared + 1)) shared++;
  const differs = shared > 0 && typed.slice(-shared).join("/") !== real.slice(-shared).join("/");
  return differs ? withSteps(reference, real.slice(-shared)) : undefined;
}
