import path from "node:path";
import type { Reference } from "../../post/references.ts";
import { entryOf, type Entry } from "../entry.ts";
import { foldName } from "../file-tree.ts";
import { percentDecode, type Address } from "../links/address.ts";
import type { Hit } from "../links/locate.ts";
import { referencesOf } from "../links/references.ts";
import { resolveReference } from "../links/resolve.ts";
import type { Site } from "../site.ts";

export interface Use {
  readonly reference: Reference;
  readonly address: Address;
  readonly hit: Hit;
}

/** The site's other files that a post points at. */
export function usesOf(site: Site, entry: Entry): Use[] {
  return referencesOf(entry.post, site.layout).flatMap((reference) => {
    const resolution = resolveReference(site, entry, reference);
    return "hit" in resolution && resolution.hit.path !== entry.path ? [{ reference, ...resolution }] : [];
  });
}

/** For each of the files, the posts other than `except` that point at it. */
export function usersOf(site: Site, files: readonly string[], except: string): Map<string, string[]> {
  const users = new Map(files.map((file) => [file, [] as string[]]));
  for (const entry of files.length > 0 ? site.posts : []) {
    // Parsing every post would take seconds; few of them mention the name.
    const text = foldName(percentDecode(entry.post.text));
    const mentioned = files.filter((file) => text.includes(foldName(path.posix.basename(file))));
    if (entry.path === except || mentioned.length === 0) continue;
    let used = mentioned;
    try {
      used = usesOf(site, entryOf(entry.path, entry.post.copy())).map(({ hit }) => hit.path);
    } catch {
      // A post that cannot be parsed is taken to use what it mentions.
    }
    for (const file of new Set(used)) users.get(file)?.push(entry.path);
  }
  return users;
}
