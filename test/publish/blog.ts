import assert from "node:assert/strict";
import { execSync, spawn } from "node:child_process";
import { existsSync, readdirSync, readFileSync, utimesSync } from "node:fs";
import path from "node:path";
import { confirmPublish, planPublish } from "../../src/publish/publish.ts";
import { discoverSites } from "../../src/site/discover.ts";
import { Site } from "../../src/site/site.ts";
import { packageRoot } from "../support/folders.ts";
import { repoWith, writeHook } from "../support/git.ts";
import { testHost } from "../support/host.ts";

/** 00:30 on 5 March in Seoul. */
export const NOW = Date.parse("2026-03-04T15:30:00Z");

export const post = (fields = "", body = "Tea is good.") => `---\ntitle: Tea\n${fields}${fields && "\n"}---\n${body}\n`;

export const HUGO = {
  "hugo.toml": 'baseURL = "https://blog.example/"\ntimeZone = "Asia/Seoul"\n',
  "content/posts/old.md": "---\ntitle: Old\ndate: 2026-02-01\n---\nOld.\n",
};
export const JEKYLL = {
  "_config.yml": "url: https://blog.example\ntimezone: Asia/Seoul\n",
  "_posts/2026-02-01-old.md": "---\ntitle: Old\n---\nOld.\n",
};

/** A draft that stays where it is, and one that moves with its image. */
export const TEA = "content/posts/tea.md";
export const DRAFT = post("date: 2026-03-01\ndraft: true");
export const PUBLISHED = post("date: 2026-03-01\ndraft: false");
export const BUNDLE = { "drafts/tea/index.md": post("draft: true", "![A cup](cup.png)"), "drafts/tea/cup.png": "cup" };

export const openSite = async (root, host) => Site.open((await discoverSites(root))[0], host);

/** A blog whose `pushed` files are on the remote, and whose `local` ones are only on disk. */
export function blogWith(pushed = HUGO, local = { [TEA]: DRAFT }) {
  const host = testHost();
  const repo = repoWith(pushed, host.env);
  repo.write(local);
  const at = (file) => path.join(repo.root, file);
  const blog = {
    ...repo,
    host,
    at,
    read: (file) => (existsSync(at(file)) ? readFileSync(at(file), "utf8") : undefined),
    status: () => repo.git("status", "--porcelain", "--untracked-files=all"),
    commitsOnRemote: () => Number(repo.remoteGit("rev-list", "--count", "--all")),
    /** All that a stopped publish must leave alone. */
    state: () => [blog.status(), repo.git("diff", "HEAD"), repo.git("show-ref", "--heads"), repo.remoteGit("show-ref")],
    hook: (name, script) => writeHook(at(".git"), name, script),
    outcome: async (file = TEA, options = {}) =>
      planPublish(await openSite(repo.root, host), at(file), { now: NOW, ...options }),
    async plan(file, options) {
      const outcome = await blog.outcome(file, options);
      assert.equal(outcome.state, "planned", JSON.stringify(outcome.check?.findings));
      return outcome.plan;
    },
    async confirm(plan, options = {}) {
      const site = await openSite(repo.root, host);
      return confirmPublish(site, site.files.absolute(plan.file), plan.id, { now: NOW, ...options });
    },
    publish: async (file, options) => blog.confirm(await blog.plan(file, options), options),
    /** Runs the commands of a result's advice in a shell, as the author would. */
    follow({ notes }) {
      const commands = notes.flatMap((note) => note.split("\n")).filter((line) => line.startsWith("git "));
      assert.notEqual(commands.length, 0);
      for (const command of commands) execSync(command, { cwd: repo.root, env: host.env, stdio: "pipe" });
    },
    /** Confirms in another process, which kills itself when `dieAt` is reached. Its hooks get its id as $PUBLISHER. */
    async confirmInChild(plan, dieAt = "") {
      const args = ["--import", "tsx", "test/publish/confirm-in-child.ts", repo.root, plan.file, plan.id, dieAt];
      const child = spawn(process.execPath, args, {
        cwd: packageRoot,
        env: { ...host.env, TMPDIR: host.env.HOME },
        stdio: "ignore",
      });
      return new Promise((resolve) => child.on("close", (code, signal) => resolve(signal ?? code)));
    },
    /** Spares the ten seconds in which a dead process's lock lapses. */
    ageLocks() {
      const folder = path.join(host.env.AGENT_BLOG_STATE_DIR, "journal");
      for (const name of readdirSync(folder)) if (name.endsWith(".lock")) utimesSync(path.join(folder, name), 0, 0);
    },
  };
  return blog;
}

export const refusal = (message) => ({ name: "Refusal", message });

export function assertBundlePublished(blog) {
  assert.equal(blog.commitsOnRemote(), 2);
  assert.deepEqual(blog.lastPushed(), ["A\tcontent/posts/tea/cup.png", "A\tcontent/posts/tea/index.md"]);
  assert.equal(blog.status(), "");
  assert.equal(blog.git("rev-parse", "HEAD"), blog.remoteGit("rev-parse", "main"));
}
