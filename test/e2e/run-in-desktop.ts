// Runs the extension-host suite in desktop VS Code, which is downloaded first.
import path from "node:path";
import { runTests } from "@vscode/test-electron";
import { folderWith, packageRoot } from "../support/folders.ts";
import { repoWith } from "../support/git.ts";
import { HOST_SUITE_FILES } from "./host/workspace.mjs";

await runTests({
  extensionDevelopmentPath: packageRoot,
  extensionTestsPath: path.join(packageRoot, "test/e2e/host/suite.cjs"),
  extensionTestsEnv: { AGENT_BLOG_STATE_DIR: folderWith(), AGENT_BLOG_MODEL: "" },
  launchArgs: [repoWith(HOST_SUITE_FILES).root, "--disable-extensions", "--user-data-dir", folderWith()],
});
