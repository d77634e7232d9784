import { existsSync, realpathSync } from "node:fs";
import path from "node:path";
import { Refusal } from "../../base/errors.ts";
import { isInside, relativePath } from "../../base/files.ts";
import { t } from "../../base/messages.ts";
import { isMediaPath } from "../../post/references.ts";
import type { Repository, Tree } from "./repository.ts";

/** Where a file of the site is in the repository. */
export interface Place {
  /** With symlinks resolved. */
  readonly path: string;
  readonly isLinked: boolean;
  /** The folder of the repository within this one that holds the file. */
  readonly submodule?: string;
}

/** Returns a function that places a file of the site, and refuses one that the remote could not have there. */
export async function placesIn(repo: Repository, siteRoot: string, remote: Tree): Promise<(file: string) => Place> {
  const [repoRoot, root] = [realpathSync.native(repo.folder), realpathSync.native(siteRoot)];
  const precomposes = process.platform === "darwin" && (await repo.isOn("core.precomposeUnicode"));
  const inGit = (file: string) =>
    precomposes ? relativePath(repoRoot, file).normalize("NFC") : relativePath(repoRoot, file);

  return (file) => {
    const named = path.join(root, file);
    const real = resolveLinks(named);
    if (!isInside(repoRoot, real))
      throw new Refusal(
        t("{0} is outside the repository, or behind a link that leads out of it. Copy it into the blog.", file),
      );
    if (isMediaPath(file) && !isMediaPath(real))
      throw new Refusal(t("{0} is a link to {1}, which is not an image or media file.", file, inGit(real)));
    const isLinked = real !== named;
    if (isLinked && !stepsTo(inGit(named)).some((step) => remote.get(step)?.mode === "120000"))
      throw new Refusal(t("{0} is behind a link that the remote does not have. Commit and push the link first.", file));
    const submodule = stepsTo(inGit(real)).find((step) => existsSync(path.join(repoRoot, step, ".git")));
    return { path: inGit(real), isLinked, submodule };
  };
}

/** The file need not exist yet. */
function resolveLinks(file: string): string {
  const folder = path.dirname(file);
  return existsSync(file) || folder === file
    ? realpathSync(file)
    : path.join(resolveLinks(folder), path.basename(file));
}

const stepsTo = (file: string) => file.split("/").map((_, index, steps) => steps.slice(0, index + 1).join("/"));
