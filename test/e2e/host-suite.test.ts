import assert from "node:assert/strict";
import path from "node:path";
import { test } from "node:test";
import { packageRoot } from "../support/folders.ts";
import { repoWith } from "../support/git.ts";
import { HOST_SUITE_FILES } from "./host/workspace.mjs";
import { startEditor } from "./support/editor.ts";

test("the extension-host suite passes under code-server", { timeout: 240_000 }, async (context) => {
  const editor = await startEditor();
  context.after(() => editor.stop());
  const page = await editor.newPage();
  const log = [];
  let finish;
  const exitCode = new Promise((resolve) => (finish = resolve));
  await page.exposeFunction("codeAutomationLog", (_type, parts) => log.push(parts.join(" ")));
  await page.exposeFunction("codeAutomationExit", finish);

  const remote = (file) => editor.origin.replace("http", "vscode-remote") + path.join(packageRoot, "test/e2e", file);
  const payload = JSON.stringify([
    ["extensionDevelopmentPath", remote("fixture-extension")],
    ["extensionTestsPath", remote("host/suite.cjs")],
  ]);
  await page.goto(`${editor.origin}/?${new URLSearchParams({ folder: repoWith(HOST_SUITE_FILES).root, payload })}`);
  assert.equal(await exitCode, 0, log.join("\n"));
  assert.match(log.join("\n"), /ok - no argument takes Publish past its modal/);
});
