import { spawn } from "node:child_process";
import { BlogError, codeOf } from "./errors.ts";
import type { Environment } from "./host.ts";
import { t } from "./messages.ts";

export interface GitOptions {
  readonly input?: string | Uint8Array;
  readonly env?: Environment;
  readonly signal?: AbortSignal;
}

export interface GitResult {
  readonly ok: boolean;
  readonly stdout: string;
  readonly stderr: string;
}

// Hooks inherit the environment, and our keys are not theirs. The GIT_ variables would point at another repository.
const WITHHELD = /^(?:AGENT_BLOG_|ANTHROPIC_|GIT_(?:DIR|WORK_TREE|INDEX_FILE)$)/i;

/** The user's own git, run without a shell in one folder. */
export class Git {
  private readonly env: Environment;

  constructor(
    readonly folder: string,
    env: Environment,
  ) {
    const inherited = Object.entries(env).filter(([name]) => !WITHHELD.test(name));
    // Only a front end that has a terminal lets git ask for a password.
    this.env = { ...Object.fromEntries(inherited), GIT_TERMINAL_PROMPT: env.GIT_TERMINAL_PROMPT ?? "0" };
  }

  attempt(args: readonly string[], { input, env, signal }: GitOptions = {}): Promise<GitResult> {
    return new Promise((resolve, reject) => {
      const child = spawn("git", args, { cwd: this.folder, env: { ...this.env, ...env }, signal, windowsHide: true });
      let stdout = "";
      let stderr = "";
      child.stdout.setEncoding("utf8").on("data", (chunk: string) => (stdout += chunk));
      child.stderr.setEncoding("utf8").on("data", (chunk: string) => (stderr += chunk));
      child.on("error", (error) =>
        reject(codeOf(error) === "ENOENT" ? new BlogError(t("git was not found. Install it and try again.")) : error),
      );
      child.on("close", (code) => resolve({ ok: code === 0, stdout, stderr }));
      // A git that exits without reading its input reports the cause through its exit code.
      child.stdin.on("error", () => {}).end(input);
    });
  }

  /** The output without its final line break. Throws git's own words if it fails. */
  async run(args: readonly string[], options?: GitOptions): Promise<string> {
    const { ok, stdout, stderr } = await this.attempt(args, options);
    if (!ok) throw new BlogError(t("git {0} failed: {1}", args[0] ?? "", stderr.trim()));
    return stdout.replace(/\n$/, "");
  }
}
