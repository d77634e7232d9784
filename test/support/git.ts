import { execFileSync } from "node:child_process";
import { chmodSync } from "node:fs";
import path from "node:path";
import { folderWith, writeFiles } from "./folders.ts";
import { testEnvironment } from "./host.ts";

/** A function that runs git in a folder and returns its output. It throws if git fails. */
export function gitIn(folder, env = testEnvironment()) {
  return (...args) =>
    execFileSync("git", ["-c", "core.quotePath=false", ...args], { cwd: folder, env, stdio: "pipe" })
      .toString()
      .trimEnd();
}

/** A repository with these files in one commit, pushed to `main` of a bare remote named `origin`. */
export function repoWith(files = {}, env = testEnvironment()) {
  return makeRepo(folderWith(files), env);
}

/** The same for a folder that exists. */
export function makeRepo(root, env = testEnvironment()) {
  const remote = folderWith();
  const remoteGit = gitIn(remote, env);
  remoteGit("init", "--bare", "--template=", "--initial-branch=main");
  const repo = checkoutAt(root, env);
  repo.git("init", "--template=", "--initial-branch=main");
  repo.git("remote", "add", "origin", remote);
  repo.git("add", "--all");
  repo.git("commit", "--quiet", "--allow-empty", "--message=Start");
  repo.git("push", "--quiet", "--set-upstream", "origin", "main");
  return {
    ...repo,
    remote,
    remoteGit,
    /** What the remote's last commit changed, as lines like `A\tposts/a.md`. */
    lastPushed: () => remoteGit("show", "--format=", "--name-status", "--no-renames", "main").split("\n"),
    /** Moves the remote, as a second author would. */
    pushFromElsewhere(changes) {
      const other = checkoutAt(folderWith(), env);
      other.git("clone", "--quiet", "--template=", remote, ".");
      other.commit(changes, "Elsewhere");
      other.git("push", "--quiet");
    },
  };
}

function checkoutAt(root, env) {
  const git = gitIn(root, env);
  return {
    root,
    env,
    git,
    write: (changes) => writeFiles(root, changes),
    /** Writes and commits these files alone. */
    commit(changes, message = "Work") {
      writeFiles(root, changes);
      git("--literal-pathspecs", "add", "--", ...Object.keys(changes));
      git("--literal-pathspecs", "commit", "--quiet", `--message=${message}`, "--", ...Object.keys(changes));
    },
  };
}

/** Installs a shell script as a hook in a `.git` folder or a bare repository. */
export function writeHook(gitFolder, name, script) {
  writeFiles(gitFolder, { [`hooks/${name}`]: `#!/bin/sh\n${script}\n` });
  chmodSync(path.join(gitFolder, "hooks", name), 0o755);
}
