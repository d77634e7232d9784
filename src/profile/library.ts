import { existsSync, readdirSync, realpathSync } from "node:fs";
import path from "node:path";
import { BlogError } from "../base/errors.ts";
import { isInside } from "../base/files.ts";
import { t } from "../base/messages.ts";
import type { Site } from "../site/site.ts";
import { termKey } from "../site/terms.ts";
import { ConfigError } from "../site/yaml-file.ts";

export const OWN_PROFILES = ".agent-blog/profiles";

const SHELVES = {
  categories: { folder: "", extension: ".yaml" },
  personas: { folder: "personas", extension: ".yaml" },
  prompts: { folder: "prompts", extension: ".md" },
};

/** A category, a persona or a prompt. */
export interface LibraryFile {
  /** Its file name, without the extension. */
  readonly id: string;
  readonly file: string;
  readonly isBuiltIn: boolean;
}

/** The workspace's files, then the built-in ones, so that the first with an id is the one in force. */
export function libraryFiles(site: Site, shelf: keyof typeof SHELVES): LibraryFile[] {
  const { folder, extension } = SHELVES[shelf];
  const filesIn = (root: string, isBuiltIn: boolean) =>
    (existsSync(path.join(root, folder)) ? readdirSync(path.join(root, folder)).sort() : []).flatMap((name) => {
      const file = path.join(root, folder, name);
      const { name: id, ext } = path.parse(name.normalize("NFC"));
      if (id.startsWith(".")) return [];
      if (ext === ".yml" && extension === ".yaml")
        throw new ConfigError(file, 1, t("Rename this file to {0}.yaml.", id));
      if (ext.toLowerCase() !== extension) return [];
      if (!isBuiltIn) refuseOutsideLink(site, file);
      return [{ id, file, isBuiltIn }];
    });
  return [
    ...filesIn(path.join(site.home, OWN_PROFILES), false),
    ...filesIn(path.join(site.host.packageRoot, "profiles"), true),
  ];
}

/** `Dev Log`, `dev-log` and `dev_log` are one name. A leading `_` counts, so that no category names `_base`. */
export const sameName = (a: string, b: string): boolean =>
  termKey(a) === termKey(b) && a.startsWith("_") === b.startsWith("_");

/** Without the built-in files that the workspace replaces. */
export const inForce = (files: readonly LibraryFile[]): LibraryFile[] =>
  files.filter((file) => files.find(({ id }) => sameName(id, file.id)) === file);

/** What these files hold goes to a model, so a link must not make them stand for `~/.netrc` or `.env`. */
function refuseOutsideLink({ home }: Site, file: string): void {
  const real = existsSync(file) ? realpathSync(file) : undefined;
  if (real && isInside(realpathSync(home), real) && path.extname(real) === path.extname(file)) return;
  throw new BlogError(
    t(
      "{0} is a link that leads to no {1} file of this workspace, so it was not read. Replace it with a copy.",
      file,
      path.extname(file),
    ),
  );
}
