import { POST_EXTENSION } from "../../post/post.ts";
import { isMediaPath } from "../../post/references.ts";
import type { Origin } from "../engines/layout.ts";
import type { Entry } from "../entry.ts";
import type { Site } from "../site.ts";
import type { Source } from "../source.ts";
import { isUnpublished } from "../status.ts";
import { Tally } from "../tally.ts";
import { HAS_SCHEME, pageKey, splitAddress, splitSiteUrl } from "./address.ts";
import { locate, urlsMeantBy } from "./locate.ts";
import { postPages, urlsOf } from "./pages.ts";

const ROUGH_ADDRESS = /(?:\]\(<?|\]: |(?:src|href)=["'])([^\s)"'<>{]{1,300})/g;
const ENOUGH_POSTS = 3;

/** The local addresses of published posts, found without parsing them: evidence needs speed more than precision. */
function* publishedAddresses(site: Site): Generator<[Entry, string]> {
  const { host } = splitSiteUrl(site.layout.siteUrl);
  for (const entry of site.posts) {
    if (isUnpublished(site, entry)) continue;
    for (const [, typed = ""] of entry.post.text.matchAll(ROUGH_ADDRESS)) {
      const local = host && typed.includes(`//${host}/`) ? typed.slice(typed.indexOf(host) + host.length) : typed;
      if (!HAS_SCHEME.test(local) && !local.startsWith("#")) yield [entry, splitAddress(local).path];
    }
  }
}

const knownHabits = (): Map<string, Set<string>> => new Map();
const sortOf = (address: string) =>
  `${address.startsWith("/")} ${isMediaPath(address) ? "media" : POST_EXTENSION.test(address) ? "source" : "page"}`;

/**
 * Whether other published posts rely on addresses like this one being read from `origin`. The engine does not do
 * that by itself, so the site must have a plugin or a render hook that does.
 */
export function isHabit(site: Site, from: Source, address: string, origin: Origin, native: readonly Origin[]): boolean {
  const known = site.derive(knownHabits);
  const sort = sortOf(address);
  const key = `${origin} ${native.join()} ${sort}`;
  let users = known.get(key);
  if (!users) {
    known.set(key, (users = new Set()));
    for (const [entry, other] of publishedAddresses(site)) {
      if (users.has(entry.path) || sortOf(other) !== sort || !locate(site, entry, other, origin)) continue;
      if (!native.some((usual) => locate(site, entry, other, usual)) && users.add(entry.path).size === ENOUGH_POSTS)
        break;
    }
  }
  return users.size - (users.has(from.path) ? 1 : 0) >= ENOUGH_POSTS - 1;
}

/** For each of the engine's guesses at a post's URL, how many of the blog's own links agree with it. */
function votesForGuesses(site: Site): Tally<number> {
  const votes = new Tally<number>();
  for (const [entry, address] of publishedAddresses(site)) {
    if (!address.startsWith("/") || isMediaPath(address)) continue;
    const [url = ""] = urlsMeantBy(site, entry, address);
    for (const path of site.derive(postPages).pathsAt(url)) {
      urlsOf(site, site.entryAt(path)!).forEach((guess, index) => pageKey(guess) === pageKey(url) && votes.add(index));
    }
  }
  return votes;
}

/** A post's URL below the base path: the engine's, or the guess that the blog's own links bear out best. */
export function predictUrl(site: Site, source: Source): string | undefined {
  const urls = urlsOf(site, source);
  if (!site.layout.guessesUrls || urls.length < 2) return urls[0];
  const votes = site.derive(votesForGuesses);
  return urls.reduce(
    (best, url, index) => (votes.count(index) > best.count ? { url, count: votes.count(index) } : best),
    { url: urls[0], count: 0 },
  ).url;
}

/** With the site's address and base path, as far as they are known. */
export function publicUrl(site: Site, source: Source): string | undefined {
  const url = predictUrl(site, source);
  return url === undefined ? undefined : (site.layout.siteUrl ?? "").replace(/\/$/, "") + url;
}
