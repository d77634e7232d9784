import assert from "node:assert/strict";
import { test } from "node:test";
import { cliIn } from "../support/cli.ts";
import { folderWith } from "../support/folders.ts";
import { testEnvironment } from "../support/host.ts";
import { startMockModel } from "../support/mock-model.ts";
import { HUGO, post } from "../support/sites.ts";

test("in a vault, polish and revise send nothing of a post whose comment is never closed", async (t) => {
  const model = await startMockModel(() => JSON.stringify({ edits: [] }));
  t.after(() => model.close());
  const file = "content/posts/a.md";
  const files = { ...HUGO, [file]: post("Tea is hot. %%whisper", "title: Tea") };
  const runIn = (more) => cliIn(folderWith({ ...files, ...more }), testEnvironment(model.env()));
  const inVault = runIn({ ".obsidian/app.json": "{}" });
  for (const { code, stderr } of [await inVault("polish", file), await inVault("revise", file, "Shorten it")]) {
    assert.equal(code, 1);
    assert.match(stderr, /line 5 is never closed/);
  }
  assert.equal(model.requests.length, 0);
  assert.equal((await runIn({})("polish", file)).code, 0);
});
