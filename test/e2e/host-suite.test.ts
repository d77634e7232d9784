import assert from "node:assert/strict";
import { test } from "node:test";
import { repoWith } from "../support/git.ts";
import { HOST_SUITE_FILES } from "./host/workspace.mjs";
import { startEditor } from "./support/editor.ts";

test("the extension-host suite passes under code-server", { timeout: 240_000 }, async (context) => {
  const editor = await startEditor();
  context.after(() => editor.stop());
  const log = await editor.runInHost(repoWith(HOST_SUITE_FILES).root, "test/e2e/host/suite.cjs");
  assert.match(log, /ok - no argument takes Publish past its modal/);
});
