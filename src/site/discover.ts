import { existsSync } from "node:fs";
import { homedir } from "node:os";
import path from "node:path";
import { foldersUpToRepository, isInside } from "../base/files.ts";
import { readConfig, type Config } from "./config.ts";
import type { Engine } from "./engines/layout.ts";
import { ENGINES } from "./engines/list.ts";
import { plain } from "./engines/plain.ts";
import { FileTree } from "./file-tree.ts";

/** A blog that has been found and not yet read. */
export interface SitePlace {
  readonly files: FileTree;
  readonly engine: Engine;
  readonly config: Config;
  /** The folder that holds, or would hold, `.agent-blog/`. */
  readonly home: string;
}

const MAX_FOLDERS = 60;
const NOT_A_SITE =
  /^(?:tests?|__\w+__|fixtures?|examples?|samples?|templates?|themes|vendor|dist|build|out|target|public|static|assets|src|lib|bench)$/i;

/** The blogs in a folder and up to two levels below it, or the one that it is a part of. */
export async function discoverSites(folder: string): Promise<SitePlace[]> {
  const own = await discoverBelow(folder);
  if (own.some((place) => existsSync(path.join(place.home, ".agent-blog")))) return own;
  // Seen from `content/posts`, a blog looks like a plain folder, without its target and its private terms.
  const inRepository = foldersUpToRepository(folder);
  for (const above of inRepository.length > 0 ? inRepository.slice(1) : foldersAbove(folder)) {
    const hasSettings = existsSync(path.join(above, ".agent-blog"));
    const isSite = own.every(({ engine }) => LOOSE.has(engine.id)) && engineOf(new FileTree(above)) !== undefined;
    const places = hasSettings || isSite ? await discoverSites(above) : [];
    const related = places.filter(({ files }) => isInside(files.root, folder) || isInside(folder, files.root));
    if (related.length > 0) return related;
  }
  return own;
}

const LOOSE = new Set(["plain", "obsidian"]);
const engineOf = (files: FileTree) => ENGINES.find((candidate) => candidate !== plain && candidate.matches(files));

/** Without a repository to mark the end, as many levels as a post folder may be deep. */
function foldersAbove(folder: string): string[] {
  return [...new Set([1, 2, 3, 4].map((levels) => path.resolve(folder, "../".repeat(levels))))].filter(
    (above) => above !== homedir(),
  );
}

/** In a folder that is no blog, this costs a few directory listings. */
async function discoverBelow(folder: string): Promise<SitePlace[]> {
  const config = await readConfig(folder);
  const hasSettings = existsSync(path.join(folder, ".agent-blog"));
  if (config?.site?.root !== undefined || config?.site?.engine || config?.site?.posts) {
    return [assumeSite(path.resolve(folder, config.site.root ?? ""), config, folder)];
  }

  const places: SitePlace[] = [];
  const queue = [{ files: new FileTree(folder), depth: 0 }];
  const top = queue[0]!.files;
  for (const { files, depth } of queue) {
    const engine = engineOf(files);
    if (depth > 0 && files.list("").has(".agent-blog")) places.push(...(await discoverBelow(files.root)));
    else if (engine) places.push({ files, engine, config: config ?? {}, home: hasSettings ? folder : files.root });
    else if (depth < 2) {
      const next = files.subfolders("").filter((name) => !NOT_A_SITE.test(name));
      const room = Math.max(0, MAX_FOLDERS - queue.length);
      queue.push(
        ...next.slice(0, room).map((name) => ({ files: new FileTree(files.absolute(name)), depth: depth + 1 })),
      );
    }
  }
  if (places.length > 0) return places;
  return config || plain.matches(top) ? [{ files: top, engine: plain, config: config ?? {}, home: folder }] : [];
}

/** A site at a folder that the user named, whether or not it looks like one. */
export function assumeSite(root: string, config: Config = {}, home = root): SitePlace {
  const files = new FileTree(root);
  const wanted = config.site?.engine;
  const engine = ENGINES.find((candidate) => (wanted ? candidate.id === wanted : candidate.matches(files))) ?? plain;
  return { files, engine, config, home };
}
