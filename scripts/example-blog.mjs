import { execFileSync } from "node:child_process";
import { cpSync } from "node:fs";
import path from "node:path";
import { root } from "./ensure-dependencies.mjs";

const DRAFTS = ["slow-tests", "flaky-clock"].map((name) => `:!content/posts/${name}`);

/** Copies the example blog into `folder`, with a bare remote beside it that has all but the drafts. */
export function createExampleBlog(folder, env = process.env) {
  const [blog, remote] = ["example-blog", "remote.git"].map((name) => path.join(folder, name));
  cpSync(path.join(root, "examples", "blog"), blog, { recursive: true });
  const git = (...args) => execFileSync("git", args, { cwd: blog, env, stdio: "pipe" });
  git("init", "--bare", "--initial-branch=main", remote);
  git("init", "--initial-branch=main");
  git("config", "user.name", "Example blog");
  git("config", "user.email", "blog@example.com");
  git("config", "commit.gpgSign", "false");
  git("remote", "add", "origin", remote);
  git("add", "--", ".", ...DRAFTS);
  git("commit", "--message=Start the blog");
  git("push", "--set-upstream", "origin", "main");
  return { blog, remote };
}
