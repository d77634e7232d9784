import path from "node:path";
import { unescape as percentDecode } from "node:querystring";
import { foldName } from "../file-tree.ts";

export { percentDecode };

export const HAS_SCHEME = /^(?:[a-z][a-z\d+.-]*:|\/\/)/i;

export interface Address {
  /** Decoded, with forward slashes. */
  readonly path: string;
  readonly anchor?: string;
}

export function splitAddress(target: string): Address {
  const hash = target.indexOf("#");
  const beforeHash = hash < 0 ? target : target.slice(0, hash);
  const anchor = hash < 0 ? undefined : percentDecode(target.slice(hash + 1));
  return { path: percentDecode(beforeHash.split("?", 1)[0]!).replaceAll("\\", "/"), anchor };
}

/** The site's own host and the path that it is served under, each empty if there is none. */
export function splitSiteUrl(siteUrl = ""): { host: string; basePath: string } {
  const [, host = "", basePath = ""] = /^(?:(?:https?:)?\/\/(?:www\.)?([^/]+))?(.*?)\/?$/i.exec(siteUrl) ?? [];
  return { host: host.toLowerCase(), basePath };
}

/** One spelling for the addresses that lead to the same page. */
export function pageKey(url: string): string {
  return foldName(withoutIndex(url));
}

export function withoutIndex(url: string): string {
  return url.replace(/(?:\/index\.html?|\.html?|\/)$/, "");
}

/** Where a browser goes for a relative address on the page at `pageUrl`. */
export function urlFrom(pageUrl: string, relative: string): string {
  return path.posix.join(pageUrl.slice(0, pageUrl.lastIndexOf("/") + 1), relative);
}

/** A path as it can be typed in any kind of link. Letters of every script stay readable. */
export function encodePath(text: string): string {
  return text.replace(/[\s%()<>"'?#]/g, (character) =>
    character < "\x80"
      ? `%${character.charCodeAt(0).toString(16).toUpperCase().padStart(2, "0")}`
      : encodeURIComponent(character),
  );
}
