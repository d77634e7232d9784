import { Frontmatter } from "../../post/frontmatter/frontmatter.ts";
import { POST_EXTENSION } from "../../post/post.ts";
import { joinPath, type FileTree } from "../file-tree.ts";
import { dateOf } from "../source.ts";
import type { Engine } from "./layout.ts";
import { guessUrls } from "./routes.ts";

const POST_FOLDER_NAMES = ["posts", "_posts", "blog", "articles", "post", "blogs"];
const PROJECT_FILE =
  /(?:^|\/)(?:readme|changelog|contributing|licen[sc]e|code_of_conduct|security|agents|claude)\.md$/i;
const SAMPLE_SIZE = 3;

export const isProjectFile = (path: string): boolean => PROJECT_FILE.test(path);

/** Markdown files with no generator that we know. */
export const plain: Engine = {
  id: "plain",
  name: "Markdown",
  matches: (files) =>
    conventionalPostFolders(files).length > 0 ||
    (!files.has("package.json") && holdsPosts(files, [...files.list("").keys()])),

  read(files) {
    const found = conventionalPostFolders(files);
    const postFolders = found.length > 0 ? found : [""];
    return {
      postFolders,
      staticFolders: ["public", "static", ""],
      guessesUrls: true,
      isPost: (path) => !isProjectFile(path),
      urlsOf: (source) => guessUrls(["", "/posts", "/blog", "/post"], postFolders, source),
      originsOf: () => ["file", "url"],
    };
  },
};

/** Folders that are named like a blog's and hold dated posts. */
export function conventionalPostFolders(
  files: FileTree,
  parents = ["", "src", "content", "src/content", "data"],
): string[] {
  const named = parents.flatMap((parent) => POST_FOLDER_NAMES.map((name) => joinPath(parent, name)));
  const withPosts = (folders: string[]) =>
    files.existingFolders(folders).filter((folder) => holdsPosts(files, files.walk(folder)));
  const found = withPosts(named);
  return found.length > 0
    ? found
    : withPosts([
        "content",
        "contents",
        "src/content",
        "src/contents",
        ...parents.filter((parent) => parent === "public"),
      ]);
}

/** Documentation has titles too; dates are what make a blog. Only the first few files are read. */
export function holdsPosts(files: FileTree, candidates: Iterable<string>): boolean {
  let sampled = 0;
  let listed = 0;
  for (const path of candidates) {
    if (++listed > 500) break;
    if (!POST_EXTENSION.test(path) || isProjectFile(path)) continue;
    const frontmatter = Frontmatter.read(files.textIfReadable(path));
    if (frontmatter.state === "parsed" && dateOf({ path, frontmatter })) return true;
    if (++sampled === SAMPLE_SIZE) break;
  }
  return false;
}
