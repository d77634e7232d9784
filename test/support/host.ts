import path from "node:path";
import { cliHost } from "../../src/cli/host.ts";
import { folderWith, packageRoot } from "./folders.ts";

/** An environment of the test's own: none of this machine's keys, endpoints, git settings or state. */
export function testEnvironment(extra = {}) {
  const home = folderWith({
    ".gitconfig": "[user]\nname = Test Author\nemail = author@example.com\n[init]\ndefaultBranch = main\n",
  });
  return {
    PATH: process.env.PATH,
    SystemRoot: process.env.SystemRoot,
    HOME: home,
    LANG: "C.UTF-8",
    GIT_CONFIG_NOSYSTEM: "1",
    GIT_CONFIG_GLOBAL: path.join(home, ".gitconfig"),
    AGENT_BLOG_STATE_DIR: path.join(home, "state"),
    ...extra,
  };
}

export function testHost({ env: extra, ...overrides } = {}) {
  return { ...cliHost(testEnvironment(extra), packageRoot), ...overrides };
}
