import { readdirSync, realpathSync, statSync } from "node:fs";
import path from "node:path";
import { isInside, readText, relativePath } from "../base/files.ts";

type Kind = "file" | "folder";

export interface Located {
  /** The path as it is spelled on disk. */
  readonly path: string;
  readonly kind: Kind;
}

interface Listing {
  readonly kinds: ReadonlyMap<string, Kind>;
  readonly symlinks: ReadonlySet<string>;
  folded?: ReadonlyMap<string, string>;
}

const NEVER_CONTENT = /^(?:\..*|node_modules|_site)$/;

/** Ignores what differs between file systems: letter case and Unicode form. */
export const foldName = (name: string): string => name.normalize("NFC").toLowerCase();

/** Without a leading or trailing slash, and "" for the site itself. */
export function joinPath(...parts: string[]): string {
  const joined = parts.filter(Boolean).join("/");
  // Few paths have anything to resolve, and `join` is slow to find that out.
  return /(?:^|\/)\.{0,2}(?:\/|$)/.test(joined) ? path.posix.join(".", joined).replace(/^\.\/?$|\/$/, "") : joined;
}

export const isUnder = (folder: string, file: string): boolean =>
  folder === "" ? !file.startsWith("../") : file.startsWith(`${folder}/`);

/**
 * A site's folders, each listed once. Paths are relative to the site, with forward slashes. Names are compared here
 * and not by the disk, so that a link is judged the same on every system.
 */
export class FileTree {
  private readonly listings = new Map<string, Listing>();

  constructor(readonly root: string) {}

  absolute(file: string): string {
    return path.join(this.root, file);
  }

  relative(absolute: string): string {
    return relativePath(this.root, absolute);
  }

  list(folder: string): ReadonlyMap<string, Kind> {
    return this.listing(folder).kinds;
  }

  subfolders(folder: string): string[] {
    const names = [...this.list(folder)].filter(([name, kind]) => kind === "folder" && !NEVER_CONTENT.test(name));
    return names.map(([name]) => joinPath(folder, name));
  }

  /** Finds a path even if its case or Unicode form differs; the result has the real spelling. */
  locate(file: string): Located | undefined {
    let found: Located = { path: "", kind: "folder" };
    for (const step of file.split("/")) {
      if (step === "") continue;
      if (found.kind !== "folder") return undefined;
      const listing = this.listing(found.path);
      let name: string | undefined = step;
      if (step !== ".." && !listing.kinds.has(step)) {
        listing.folded ??= new Map([...listing.kinds.keys()].map((real) => [foldName(real), real]));
        name = listing.folded.get(foldName(step));
        if (name === undefined) return undefined;
      }
      found = { path: found.path ? `${found.path}/${name}` : name, kind: listing.kinds.get(name) ?? "folder" };
    }
    return found;
  }

  has(file: string, kind: Kind = "file"): boolean {
    const found = this.locate(file);
    return found?.kind === kind && found.path === file;
  }

  firstFile(candidates: readonly string[]): string | undefined {
    return candidates.find((file) => this.has(file));
  }

  existingFolders(candidates: readonly string[]): string[] {
    return candidates.filter((folder) => this.has(folder, "folder"));
  }

  /** A settings file's text without its BOM, or "" if there is none. */
  text(file: string | undefined): string {
    return file !== undefined && this.has(file) ? readText(this.absolute(file)).replace(/^\uFEFF/, "") : "";
  }

  textIfReadable(file: string): string {
    return orNothing(() => this.text(file)) ?? "";
  }

  /** Every file below a folder, lazily. A linked folder is entered once, and never if it leads back up. */
  *walk(folder: string, entered = new Set<string>()): Generator<string> {
    const { kinds, symlinks } = this.listing(folder);
    for (const [name, kind] of kinds) {
      if (NEVER_CONTENT.test(name)) continue;
      const file = folder ? `${folder}/${name}` : name;
      if (kind === "file") yield file;
      else if (!symlinks.has(name) || this.mayEnter(file, folder, entered)) yield* this.walk(file, entered);
    }
  }

  /** Call when a file or folder appears or goes. Returns whether that outdates anything that had been listed. */
  forget(file: string): boolean {
    const before = this.listings.size;
    for (const [folder, { kinds }] of this.listings) {
      const [next = "", ...deeper] = file.slice(folder ? folder.length + 1 : 0).split("/");
      const listsIt = isUnder(folder, file) && (deeper.length === 0 || !kinds.has(next));
      if (listsIt || folder === file || isUnder(file, folder)) this.listings.delete(folder);
    }
    return this.listings.size < before;
  }

  private mayEnter(link: string, parent: string, entered: Set<string>): boolean {
    const real = realpathSync(this.absolute(link));
    if (entered.has(real) || isInside(real, realpathSync(this.absolute(parent)))) return false;
    entered.add(real);
    return true;
  }

  private listing(folder: string): Listing {
    let listing = this.listings.get(folder);
    if (!listing) this.listings.set(folder, (listing = readListing(this.absolute(folder))));
    return listing;
  }
}

function readListing(folder: string): Listing {
  const kinds = new Map<string, Kind>();
  const symlinks = new Set<string>();
  for (const entry of orNothing(() => readdirSync(folder, { withFileTypes: true })) ?? []) {
    if (entry.isSymbolicLink()) symlinks.add(entry.name);
    const stats = entry.isSymbolicLink() ? orNothing(() => statSync(path.join(folder, entry.name))) : entry;
    if (stats?.isDirectory()) kinds.set(entry.name, "folder");
    else if (stats?.isFile()) kinds.set(entry.name, "file");
  }
  return { kinds, symlinks };
}

/** For what may be missing or closed to us without anything being wrong, such as a link that leads nowhere. */
function orNothing<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}
