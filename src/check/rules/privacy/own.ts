import { joinPath } from "../../../site/file-tree.ts";
import type { Site } from "../../../site/site.ts";
import { settingsText } from "../settings-text.ts";

const FOLDERS = [
  "",
  "_data",
  "data",
  "content",
  "content/about",
  "_pages",
  "_tabs",
  "source/about",
  "blog",
  "src",
  "src/_data",
  "src/pages",
];
const ABOUT_THE_AUTHOR = /^(?:about|contact|authors?|consts?|config|site|(?:site)?metadata)\.\w+$/i;

/** Whether the site's settings or its about page already publish a name, an address or a number. */
export function isOwn(site: Site, value: string): boolean {
  return site.derive(publishedWords).has(value.toLowerCase());
}

function publishedWords(site: Site): Set<string> {
  const pages = FOLDERS.flatMap((folder) =>
    [...site.files.list(folder).keys()]
      .filter((name) => ABOUT_THE_AUTHOR.test(name) || (folder.endsWith("about") && name.endsWith("index.md")))
      .map((name) => site.files.textIfReadable(joinPath(folder, name))),
  );
  const text = [site.derive(settingsText), ...pages].join("\n").toLowerCase();
  return new Set([...(text.match(/[\w+-]+(?:[.@][\w+-]+)*/g) ?? []), ...(text.match(/[\w-]+/g) ?? [])]);
}
