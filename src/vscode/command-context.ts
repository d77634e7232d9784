import type * as vscode from "vscode";
import type { Site } from "../site/site.ts";
import type { Blogs } from "./blogs.ts";
import type { Checked, Checks } from "./checks.ts";

/** What a command works with. */
export interface CommandContext {
  readonly extensionUri: vscode.Uri;
  readonly blogs: Blogs;
  readonly checks: Checks;
  /** The post that the command was run on, else the one in sight, else the only draft, else one that the author picks. */
  post(): Promise<Checked>;
  /** The blog of the file in the editor, else the only one, else one that the author picks. */
  site(): Promise<Site>;
  /** What the command was run on, such as the files selected in the Explorer. */
  readonly uris: readonly vscode.Uri[];
}
