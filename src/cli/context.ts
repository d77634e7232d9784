import { realpathSync, statSync } from "node:fs";
import path from "node:path";
import { openSites, siteOf } from "../actions/open-sites.ts";
import type { Span } from "../base/edits.ts";
import { BlogError } from "../base/errors.ts";
import { isInside, relativePath } from "../base/files.ts";
import type { Host } from "../base/host.ts";
import { t } from "../base/messages.ts";
import { POST_EXTENSION, type Post } from "../post/post.ts";
import { assumeSite } from "../site/discover.ts";
import { Site } from "../site/site.ts";
import type { Flags } from "./options.ts";

/** What a command prints: `json` with --json, else `text`. */
export interface Outcome {
  readonly ok: boolean;
  readonly json: unknown;
  readonly text: () => string;
}

export type Command = (context: Context, operands: readonly string[]) => Promise<Outcome>;

/** One run of the CLI in one folder. */
export class Context {
  private opened?: Promise<Site[]>;
  private assumed?: Promise<Site>;

  constructor(
    readonly root: string,
    readonly flags: Flags,
    readonly host: Host,
    readonly signal: AbortSignal,
  ) {
    if (!statSync(root, { throwIfNoEntry: false })?.isDirectory()) throw new BlogError(t("{0} is not a folder.", root));
  }

  async blogs(): Promise<Site[]> {
    const sites = await this.found();
    if (sites.length > 0) return sites;
    throw new BlogError(
      t(
        "No blog was found in {0}. Run this in the blog's folder, pass --root, or name the post folder as `site.posts` in .agent-blog/config.yaml.",
        this.root,
      ),
    );
  }

  async blog(): Promise<Site> {
    const [site, another] = await this.blogs();
    if (another)
      throw new BlogError(
        t("There are several blogs here. Name one with --root, such as {0}.", this.relative(site!.root)),
      );
    return site!;
  }

  /** A named Markdown file and its blog. Outside any blog, the folder is taken as a plain one. */
  async post(operand: string): Promise<{ site: Site; file: string }> {
    const file = this.file(operand);
    if (!POST_EXTENSION.test(file)) throw new BlogError(t("{0} is not a Markdown file.", operand));
    const site =
      siteOf(await this.found(), file) ?? (await (this.assumed ??= Site.open(assumeSite(this.root), this.host)));
    return { site, file };
  }

  /** Relative to the blog's folder, or else to the shell's. */
  file(operand: string): string {
    const file = [path.resolve(this.root, operand), path.resolve(operand)].find((candidate) =>
      statSync(candidate, { throwIfNoEntry: false })?.isFile(),
    );
    if (file === undefined) throw new BlogError(t("There is no file {0}.", operand));
    // The shell's own path to the blog may lead through a link.
    const viaRealFolder = path.join(realpathSync(path.dirname(file)), path.basename(file));
    const realRoot = realpathSync(this.root);
    return isInside(this.root, file) || !isInside(realRoot, viaRealFolder)
      ? file
      : path.join(this.root, path.relative(realRoot, viaRealFolder));
  }

  relative(file: string): string {
    return relativePath(this.root, file);
  }

  private found(): Promise<Site[]> {
    return (this.opened ??= openSites(this.root, this.host, { signal: this.signal }));
  }
}

export function placeOf(post: Post, { start, end }: Span) {
  const { line, column } = post.lines.positionAt(start);
  const { line: endLine, column: endColumn } = post.lines.positionAt(end);
  return { line, column, endLine, endColumn };
}
