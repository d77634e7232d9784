import { joinPath } from "../../site/file-tree.ts";
import type { Site } from "../../site/site.ts";

const SETTINGS_FILE =
  /^(?:package\.json|Gemfile|go\.mod|hugo\.\w+|\.eleventy\.c?js|(?!ts|js)[\w.-]*config[\w.-]*\.\w+)$/;

/** The site's settings and lists of plugins as one text, to search for a name in. Use it through `site.derive`. */
export function settingsText({ files }: Site): string {
  const own = [...files.list("").keys()].filter((name) => SETTINGS_FILE.test(name));
  const hugos = [...files.list("config/_default").keys()].map((name) => joinPath("config/_default", name));
  return [...own, ...hugos].map((file) => files.textIfReadable(file)).join("\n");
}
