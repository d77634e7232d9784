import type { Reference } from "../../post/references.ts";
import type { FileTree } from "../file-tree.ts";
import type { Source } from "../source.ts";
import type { Schema } from "./astro-collections.ts";

/** What an address starts from: the page's URL, the post's folder, the content or asset folder, the site, or anywhere. */
export type Origin = "url" | "file" | "content" | "assets" | "site" | "name";

export interface DraftFlag {
  readonly key: string;
  readonly hiddenWhen: boolean;
}

/** How one site is laid out and built. Paths are relative to the site; URLs start at `/`, below the base path. */
export interface Layout {
  readonly postFolders: readonly string[];
  /** Folders that the engine does not build. */
  readonly draftFolders: readonly string[];
  /** Folders with other pages that a link may lead to. */
  readonly pageFolders: readonly string[];
  /** Folders whose files are served from `/`. */
  readonly staticFolders: readonly string[];
  /** A static folder whose files are only published if a template asks for them. */
  readonly assetFolder?: string;
  /** Whether the theme sends every image's address to another host. */
  readonly hasImageHost?: boolean;
  /** What `site.url` and `site.baseurl` print in a template. */
  readonly siteVariables?: { readonly url: string; readonly baseurl: string };
  /** Whether a plain heading is known to get the id that GitHub would give it. */
  readonly hasGithubIds?: boolean;
  /** Import prefixes, such as `@assets/`, and their folders. */
  readonly aliases: Readonly<Record<string, string>>;
  /** With the base path. */
  readonly siteUrl?: string;
  /** The zone in which a date without an offset is read. */
  readonly timeZone?: string;
  readonly draftFlags: readonly DraftFlag[];
  readonly skipsFuturePosts: boolean;
  /** Whether an unquoted time with seconds and no offset is UTC, whatever the time zone. YAML 1.1 reads it so. */
  readonly readsBareTimeAsUtc: boolean;
  /** Whether the engine builds a sensible page from a file without frontmatter or title. */
  readonly hasFallbackTitle: boolean;
  readonly ignoresKeyCase: boolean;
  /** Whether a blank line above the frontmatter turns it into text. */
  readonly needsFrontmatterFirst: boolean;
  readonly templates?: "hugo" | "liquid" | "hexo";
  readonly hasWikilinks: boolean;
  /** The Markdown dialect, where it changes what a reader sees. */
  readonly renderer?: "goldmark" | "kramdown" | "remark" | "marked" | "markdown-it" | "pulldown";
  /** Set where the site's own code makes the URLs: `urlsOf` then lists guesses, and the blog's links decide. */
  readonly guessesUrls: boolean;
  /** Pages that have no Markdown source. */
  readonly routes: readonly string[];

  /** Whether a Markdown file in a post folder is a post, and not a list page, partial or template. */
  isPost(path: string): boolean;
  /** Posts of one collection share their fields. */
  collectionOf(path: string): string;
  /** Which fields the build insists on, where it validates frontmatter. `unknown` if its schema cannot be read. */
  schemaOf(path: string): Schema | "unknown" | undefined;
  urlsOf(source: Source): string[];
  /** Old addresses that lead to the page. */
  redirectsTo(source: Source): string[];
  /** Whether a file in a static folder reaches the built site. */
  serves(path: string): boolean;
  /** The URL of a static file whose path the engine respells. */
  servedAs(path: string): string | undefined;
  /** The folder whose files are served below the page's own URL. */
  resourceFolderOf(path: string): string | undefined;
  originsOf(reference: Reference): readonly Origin[];
  /** Whether an address that starts at `/` surely reaches the page as typed, without the base path. */
  omitsBasePath(reference: Reference): boolean;
  /** A reader of the flags that a post gets from its section or the settings. It keeps what it has read. */
  inheritedFlags(): (path: string, key: string) => boolean | undefined;
  /** The name that a file from a draft folder gets in the post folder. `day` is like `2026-03-05`. */
  publishedName(draftName: string, day: string): string;
}

export interface Engine {
  readonly id: string;
  readonly name: string;
  /** Whether this folder is such a site. It may list a few folders and read a small file, and nothing more. */
  matches(files: FileTree): boolean;
  read(files: FileTree): Partial<Layout> & Pick<Layout, "postFolders" | "urlsOf">;
}

export const DEFAULT_LAYOUT: Omit<Layout, "postFolders" | "urlsOf"> = {
  draftFolders: ["drafts", "_drafts"],
  pageFolders: [],
  staticFolders: [],
  aliases: {},
  draftFlags: [{ key: "draft", hiddenWhen: true }],
  skipsFuturePosts: false,
  readsBareTimeAsUtc: false,
  hasFallbackTitle: false,
  ignoresKeyCase: false,
  needsFrontmatterFirst: false,
  hasWikilinks: false,
  guessesUrls: false,
  routes: [],
  isPost: () => true,
  collectionOf: () => "",
  schemaOf: () => undefined,
  redirectsTo: ({ frontmatter }) => frontmatter.list("aliases"),
  serves: () => true,
  servedAs: () => undefined,
  resourceFolderOf: () => undefined,
  originsOf: () => ["url"],
  omitsBasePath: () => false,
  inheritedFlags: () => () => undefined,
  publishedName: (name) => name,
};
