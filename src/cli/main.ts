import { readFileSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { BlogError, messageOf, Refusal } from "../base/errors.ts";
import { t } from "../base/messages.ts";
import { Context, type Command, type Outcome } from "./context.ts";
import { cliHost } from "./host.ts";
import { OPTIONS, type Flags } from "./options.ts";
import { forTerminal } from "./terminal.ts";

interface CommandEntry {
  readonly usage: string;
  readonly summary: () => string;
  /** How many operands it takes, if that is fixed. */
  readonly operands?: number;
  readonly flags: readonly (keyof Flags)[];
  readonly load: () => Promise<Command>;
}

const COMMANDS: Readonly<Record<string, CommandEntry>> = {
  list: {
    usage: "list",
    summary: () => t("List posts and drafts"),
    operands: 0,
    flags: [],
    load: async () => (await import("./commands/list.ts")).list,
  },
  init: {
    usage: "init [--no-model]",
    summary: () => t("Measure the blog and write its profile"),
    operands: 0,
    flags: ["no-model"],
    load: async () => (await import("./commands/init.ts")).init,
  },
  profile: {
    usage: "profile [--confirm IDS|all] [--drop IDS] [--set ID=TEXT]",
    summary: () => t("Review the profile"),
    operands: 0,
    flags: ["confirm", "drop", "set"],
    load: async () => (await import("./commands/profile.ts")).profile,
  },
  new: {
    usage: "new TITLE [--slug SLUG] [--category NAME] [--lang CODE]",
    summary: () => t("Start a draft"),
    operands: 1,
    flags: ["slug", "category", "lang"],
    load: async () => (await import("./commands/new.ts")).newDraft,
  },
  draft: {
    usage: "draft [NOTE…] [--topic TEXT] [--category NAME] [--lang CODE]",
    summary: () => t("Write a draft from notes"),
    flags: ["topic", "category", "lang"],
    load: async () => (await import("./commands/draft.ts")).draft,
  },
  revise: {
    usage: "revise FILE INSTRUCTION [--write | --confirm ID]",
    summary: () => t("Propose edits that follow an instruction"),
    operands: 2,
    flags: ["write", "confirm"],
    load: async () => (await import("./commands/revise.ts")).revise,
  },
  suggest: {
    usage: "suggest [FILE] [--apply IDS|all]",
    summary: () => t("Propose metadata, links and alt texts"),
    flags: ["apply"],
    load: async () => (await import("./commands/suggest.ts")).suggest,
  },
  check: {
    usage: "check FILE… | --all [--fix] [--online] [--target NAME]",
    summary: () => t("Run the publish check"),
    flags: ["all", "fix", "online", "target"],
    load: async () => (await import("./commands/check.ts")).check,
  },
  polish: {
    usage: "polish FILE [--write]",
    summary: () => t("Propose edits that keep the claims"),
    operands: 1,
    flags: ["write"],
    load: async () => (await import("./commands/polish.ts")).polish,
  },
  compare: {
    usage: "compare BEFORE AFTER",
    summary: () => t("Tell whether a rewrite changed a claim"),
    operands: 2,
    flags: [],
    load: async () => (await import("./commands/compare.ts")).compare,
  },
  publish: {
    usage: "publish FILE [--target NAME] [--confirm ID]",
    summary: () => t("Show the plan, and publish once it is confirmed"),
    operands: 1,
    flags: ["target", "confirm"],
    load: async () => (await import("./commands/publish.ts")).publish,
  },
};

const packageRoot = fileURLToPath(new URL("..", import.meta.url));
const said = (text: string): Outcome => ({ ok: true, json: { message: text }, text: () => text });

async function run(args: string[], signal: AbortSignal): Promise<Outcome> {
  const { values, positionals } = parseArgs({ args, options: OPTIONS, allowPositionals: true });
  const { root = ".", json, help, version, ...flags } = values;
  const [name, ...operands] = positionals;
  if (version)
    return said(
      (JSON.parse(readFileSync(path.join(packageRoot, "package.json"), "utf8")) as { version: string }).version,
    );
  if (help || name === "help") return said(usage());
  const command = name !== undefined && Object.hasOwn(COMMANDS, name) ? COMMANDS[name] : undefined;
  if (!command)
    throw new BlogError(name === undefined ? usage() : `${t("There is no command `{0}`.", name)}\n\n${usage()}`);

  const hasStrayFlag = Object.keys(flags).some((flag) => !command.flags.includes(flag as keyof Flags));
  if (hasStrayFlag || (command.operands ?? operands.length) !== operands.length)
    throw new BlogError(t("Usage: agent-blog {0}", command.usage));
  // On a terminal, git may ask for a password as it usually does.
  const env = process.stdin.isTTY && !json ? { GIT_TERMINAL_PROMPT: "1", ...process.env } : process.env;
  const context = new Context(path.resolve(root), { ...flags, json }, cliHost(env, packageRoot), signal);
  return (await command.load())(context, operands);
}

function usage(): string {
  return [
    t("Usage: agent-blog COMMAND [--root DIR] [--json]"),
    "",
    ...Object.values(COMMANDS).map((command) => `  ${command.usage}\n      ${command.summary()}`),
    "",
    t("Exit codes: 0 done or READY; 1 BLOCKED, refused or not confirmed; 2 could not run."),
  ].join("\n");
}

const args = process.argv.slice(2);
const wantsJson = args.includes("--json");
const interruption = new AbortController();
process.once("SIGINT", () => interruption.abort(new Refusal(t("Cancelled."))));
// `agent-blog list | head` closes the pipe early, which is no failure.
process.stdout.on("error", () => process.exit());

run(args, interruption.signal).then(
  (outcome) => {
    process.exitCode = outcome.ok ? 0 : 1;
    console.log(wantsJson ? JSON.stringify(outcome.json) : forTerminal(outcome.text()));
  },
  (error: unknown) => {
    process.exitCode = error instanceof Refusal ? 1 : 2;
    if (wantsJson) console.log(JSON.stringify({ error: messageOf(error) }));
    console.error(forTerminal(messageOf(error)));
  },
);
