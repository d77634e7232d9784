// Times the packed extension inside code-server's extension host. Needs what `npm run test:e2e` needs.
import { startEditor } from "../test/e2e/support/editor.ts";
import { writeFiles } from "../test/support/folders.ts";
import { makeRepo } from "../test/support/git.ts";
import { siteAt } from "../test/support/sites.ts";
import { unpack } from "./blogs.ts";

const editor = await startEditor();
const table = [];
for (const blog of ["astro-bepyan", "zola-rust", "hugo-baldanders"]) {
  const { root } = makeRepo(unpack(blog));
  const bySize = (await siteAt(root)).posts.sort((a, b) => a.post.text.length - b.post.text.length);
  writeFiles(root, { "bench.json": JSON.stringify([bySize[bySize.length >> 1].path, bySize.at(-1).path]) });
  table.push({
    blog,
    ...JSON.parse(/RESULT (\{.*\})/.exec(await editor.runInHost(root, "bench/editor-suite.cjs"))[1]),
  });
}
await editor.stop();
console.table(table);
