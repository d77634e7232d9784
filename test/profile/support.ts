import { readFileSync } from "node:fs";
import path from "node:path";
import { initializeBlog } from "../../src/actions/initialize.ts";
import { folderWith, writeFiles } from "../support/folders.ts";
import { testHost } from "../support/host.ts";
import { HUGO, post, siteAt } from "../support/sites.ts";

export const PROFILE = ".agent-blog/blog-profile.md";
export const HAEYO = "오늘은 찻잎을 천천히 우려 보았어요. 물이 너무 뜨거우면 맛이 써요. 그래서 조금 식혔어요. ".repeat(
  5,
);
export const HAMNIDA = "오늘은 찻잎을 우렸습니다. 물이 뜨거우면 맛이 씁니다. 그래서 조금 식혔습니다. ".repeat(5);
export const ENGLISH = "The kettle sings before the water is ready. I wait for it to cool, and then I pour. ".repeat(4);

/** `count` published posts named `<name>-<n>.md`, each a day after the last. */
export const posts = (name, count, body, fields = "") =>
  Object.fromEntries(
    Array.from({ length: count }, (_, index) => {
      const date = new Date(Date.UTC(2025, 0, index + 1)).toISOString().slice(0, 10);
      return [
        `content/posts/${name}-${index}.md`,
        post(body, `title: ${name} ${index}\ndate: ${date}\n${fields}`.trim()),
      ];
    }),
  );

export function blogWith(files, host = testHost()) {
  const root = folderWith({ ...HUGO, ...files });
  const read = (file = PROFILE) => readFileSync(path.join(root, file), "utf8");
  return {
    root,
    read,
    write: (changes) => writeFiles(root, changes),
    edit: (change) => writeFiles(root, { [PROFILE]: change(read()) }),
    site: () => siteAt(root, host),
    initialize: async (options) => initializeBlog(await siteAt(root, host), options),
  };
}
