import type { Reference } from "../../post/references.ts";
import type { Origin } from "../engines/layout.ts";
import { rooted } from "../engines/permalinks.ts";
import { isUnder, joinPath } from "../file-tree.ts";
import type { Site } from "../site.ts";
import { folderOf, type Source } from "../source.ts";
import { HAS_SCHEME, splitAddress, splitSiteUrl, type Address } from "./address.ts";
import { isHabit } from "./habits.ts";
import { atPath, firstOf, locate, urlsMeantBy, type Hit } from "./locate.ts";
import { lookUp } from "./lookups.ts";
import { deadnessOf, isGeneratedPage } from "./unknown-pages.ts";

export type Resolution =
  /** Another site's, or nothing that a file stands behind. */
  | { readonly state: "elsewhere" }
  /** It may lead to a page that we cannot know. */
  | { readonly state: "unknown"; readonly address?: Address }
  | { readonly state: "missing"; readonly address: Address; readonly isDoubtful?: boolean }
  | { readonly state: "found"; readonly address: Address; readonly hit: Hit }
  /** The file that was meant exists, but this site does not read the address that way. */
  | { readonly state: "misread"; readonly address: Address; readonly hit: Hit };

const ELSEWHERE = { state: "elsewhere" } as const;
const ALL_ORIGINS: readonly Origin[] = ["url", "file", "site", "content"];
const SCRIPT_ENDINGS = [".ts", ".tsx", ".js", ".jsx", ".mjs", "/index.ts", "/index.tsx", "/index.js", "/index.jsx"];

export function resolveReference(site: Site, from: Source, reference: Reference): Resolution {
  // A note may be named `Re: tea`, which is no URL scheme.
  const target =
    reference.form === "wikilink" && !reference.target.includes("://")
      ? reference.target
      : asLocal(site, expandSiteVariables(reference.target));
  if (target === undefined) return ELSEWHERE;
  if (/\{[{%]|\$\{/.test(target)) return { state: "unknown" };
  const address = reference.form === "wikilink" ? splitWikilink(target) : splitAddress(target);
  const outcome = (hit: Hit | undefined): Resolution =>
    hit ? { state: "found", address, hit } : { state: "missing", address };

  if (address.path === "") return outcome({ path: from.path, isFile: false });
  if (reference.lookup) return outcome(lookUp(site, from, reference.lookup, address.path));

  const alias = Object.keys(site.layout.aliases).find((prefix) => address.path.startsWith(prefix));
  const aliased =
    alias === undefined ? undefined : joinPath(site.layout.aliases[alias]!, address.path.slice(alias.length));
  if (reference.form === "import") {
    const file = aliased ?? (address.path.startsWith(".") ? joinPath(folderOf(from.path), address.path) : undefined);
    if (file === undefined) return ELSEWHERE;
    const hit =
      atPath(site, file) ?? firstOf(SCRIPT_ENDINGS, (ending) => atPath(site, file.replace(/\.js$/, "") + ending));
    // A prefix such as `@` also starts the names of packages.
    return !hit && alias?.endsWith("/") === false ? ELSEWHERE : outcome(hit);
  }
  if (aliased !== undefined) return outcome(atPath(site, aliased));
  return resolveAddress(site, from, reference, address);
}

function resolveAddress(site: Site, from: Source, reference: Reference, address: Address): Resolution {
  // A theme, not the engine, decides what a path in the frontmatter or in one of its own tags starts from.
  const isThemes = reference.form === "frontmatter" || reference.form === "tag";
  const native = isThemes ? [...ALL_ORIGINS, "name" as const] : site.layout.originsOf(reference);
  const mediaFolder =
    reference.kind === "image"
      ? (from.frontmatter.text("media_subpath") ?? from.frontmatter.text("img_path"))
      : undefined;
  const hit =
    (mediaFolder === undefined ? undefined : locate(site, from, `/${joinPath(mediaFolder, address.path)}`, "url")) ??
    firstOf(native, (origin) => locate(site, from, address.path, origin));
  const { assetFolder, hasImageHost } = site.layout;
  if (hit) {
    const needsHook =
      reference.form === "markdown" &&
      reference.kind === "image" &&
      assetFolder !== undefined &&
      isUnder(assetFolder, hit.path);
    return { state: needsHook && !native.includes("assets") ? "misread" : "found", address, hit };
  }
  if (reference.kind === "image" && (hasImageHost || HAS_SCHEME.test(mediaFolder ?? ""))) return ELSEWHERE;

  const meantUrls = native[0] === "content" ? [rooted(address.path)] : urlsMeantBy(site, from, address.path);
  if (meantUrls.some((url) => isGeneratedPage(site, url))) return ELSEWHERE;
  let misread: Hit | undefined;
  for (const origin of ALL_ORIGINS.filter((other) => !native.includes(other))) {
    const other = locate(site, from, address.path, origin);
    if (other && isHabit(site, from, address.path, origin, native)) return { state: "found", address, hit: other };
    misread ??= other;
  }
  if (misread) return { state: "misread", address, hit: misread };
  // A wiki links to notes that are yet to be written.
  const deadness = reference.form === "wikilink" ? "likely" : deadnessOf(site, meantUrls[0] ?? rooted(address.path));
  return deadness ? { state: "missing", address, isDoubtful: deadness === "likely" } : { state: "unknown", address };
}

/** `{{ site.baseurl }}/a` and `{{ "/a" | relative_url }}` both mean `/a`. */
function expandSiteVariables(target: string): string {
  if (!target.includes("{{")) return target.replace(/^pathname:\/\//, "");
  const expanded = target
    .replace(/ {2,}/g, " ")
    .replace(/\{\{-? ?(?:site\.(?:url|baseurl|github\.url)|base_path|config\.root) ?-?\}\}/g, "/")
    .replace(
      /\{\{-? ?["']([^"']*)["'] ?(?:\| ?(?:relative_url|absolute_url|url|prepend: ?site\.(?:url|baseurl)) ?)+-?\}\}/g,
      "/$1",
    );
  return expanded.replace(/^\/+/, "/");
}

const ownAddress = ({ layout }: Site) => splitSiteUrl(layout.siteUrl);

/** The address without the site's own host, or nothing if it belongs to another site. */
function asLocal(site: Site, target: string): string | undefined {
  if (!HAS_SCHEME.test(target)) return target;
  const { host, basePath } = site.derive(ownAddress);
  if (host === "" || !target.includes(host)) return undefined;
  const [, linkHost, rest = ""] = /^(?:https?:)?\/\/(?:www\.)?([^/?#]+)(.*)/i.exec(target) ?? [];
  const local = rest.startsWith("/") ? rest : `/${rest}`;
  return linkHost?.toLowerCase() === host && `${local}/`.startsWith(`${basePath}/`) ? local : undefined;
}

/** A wikilink is not a URL: `%` and `?` are part of the name. */
function splitWikilink(target: string): Address {
  const [path = "", ...headings] = target.split("#");
  return { path: path.trim(), anchor: headings.at(-1) };
}
