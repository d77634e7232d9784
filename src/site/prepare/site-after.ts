import { writeFileSync } from "node:fs";
import path from "node:path";
import type { Work } from "../../base/host.ts";
import { FileTree, foldName, isUnder, type Located } from "../file-tree.ts";
import type { Prepared } from "../prepare.ts";
import { Site } from "../site.ts";

/** The site as it will be once the post is in place. It is good for as long as the folder `scratch` exists. */
export function siteAfter(site: Site, prepared: Prepared, scratch: string, work: Work): Promise<Site> {
  const { source, shipped } = prepared;
  const moves = [...prepared.moves, ...prepared.carried];
  const text = path.join(scratch, "post");
  writeFileSync(text, shipped.post.text);
  const files = new OverlaidTree(
    site.root,
    new Map([[shipped.path, text], ...moves.map(({ from, to }) => [to, site.files.absolute(from)] as const)]),
    new Set([source.path, ...moves.filter((move) => !move.keepsOriginal).map((move) => move.from)]),
  );
  return Site.open({ files, engine: site.engine, config: site.config, home: site.home }, site.host, work);
}

class OverlaidTree extends FileTree {
  private readonly spellings: ReadonlyMap<string, string>;

  constructor(
    root: string,
    /** Where on disk each new file's bytes are for now. */
    private readonly added: ReadonlyMap<string, string>,
    private readonly gone: ReadonlySet<string>,
  ) {
    super(root);
    this.spellings = new Map([...added.keys()].map((file) => [foldName(file), file]));
  }

  override absolute(file: string): string {
    return this.added.get(file) ?? super.absolute(file);
  }

  override locate(file: string): Located | undefined {
    const found = super.locate(file);
    if (found && !this.gone.has(found.path)) return found;
    const added = this.spellings.get(foldName(file));
    return added === undefined ? undefined : { path: added, kind: "file" };
  }

  override *walk(folder: string, entered?: Set<string>): Generator<string> {
    for (const file of super.walk(folder, entered)) if (!this.gone.has(file) && !this.added.has(file)) yield file;
    // Only the recursion passes `entered`.
    if (!entered) yield* [...this.added.keys()].filter((file) => isUnder(folder, file));
  }
}
