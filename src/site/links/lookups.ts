import { foldName, joinPath } from "../file-tree.ts";
import { below } from "../engines/permalinks.ts";
import type { Site } from "../site.ts";
import { folderOf, pagePath, withoutExtension, type Source } from "../source.ts";
import { atPath, byName, firstOf, type Hit } from "./locate.ts";

/** What a template tag such as `relref` or `post_url` finds under a name. */
export function lookUp(site: Site, from: Source, tag: string, name: string): Hit | undefined {
  const { layout } = site;
  switch (tag) {
    case "ref":
    case "relref":
      return hugoRef(site, from, name);
    case "link":
      return firstOf(layout.pageFolders, (folder) => atPath(site, joinPath(folder, name)));
    case "post_url":
    case "post_link":
    case "post_path": {
      const path = site.derive(postsByName).get(foldName(name.replace(/^\//, "")));
      return path === undefined ? undefined : { path, isFile: false };
    }
    default:
      return atPath(site, joinPath(withoutExtension(from.path), name));
  }
}

/** Hugo tries the page's own folder, then the content folder, and then any page of that name. */
function hugoRef(site: Site, from: Source, name: string): Hit | undefined {
  const page = name.replace(/(?:\/_?index)?\.md$|\/$/, "");
  const starts = name.startsWith("/") ? [] : [folderOf(from.path), folderOf(pagePath(from.path))];
  const language = /\.[a-z]{2}(?:-[a-z]+)?(?=\.md$)/.exec(from.path)?.[0] ?? "";
  const found = firstOf([...starts, ...site.layout.postFolders], (start) => {
    const path = joinPath(start, page);
    return (
      atPath(site, path) ??
      atPath(site, `${path}${language}.md`) ??
      atPath(site, `${path}/index${language}.md`) ??
      atPath(site, `${path}.html`) ??
      site.files.locate(path)
    );
  });
  const hit = found ?? (name.startsWith("/") ? undefined : byName(site, page)[0]);
  return hit && { path: hit.path, isFile: false };
}

function postsByName(site: Site): Map<string, string> {
  const { postFolders, draftFolders, templates } = site.layout;
  const paths = new Map<string, string>();
  for (const { path, frontmatter } of site.posts) {
    const name = withoutExtension(below([...postFolders, ...draftFolders], path));
    const others =
      templates === "hexo"
        ? [name.replace(/\d{4}-\d\d-\d\d-/, ""), frontmatter.text("title"), frontmatter.text("slug")]
        : [name.split("/").at(-1), withoutExtension(path.replace("_posts/", ""))];
    for (const other of others) if (other && !paths.has(foldName(other))) paths.set(foldName(other), path);
    paths.set(foldName(name), path);
  }
  return paths;
}
