import type { parseArgs } from "node:util";

export const OPTIONS = {
  root: { type: "string" },
  json: { type: "boolean" },
  help: { type: "boolean", short: "h" },
  version: { type: "boolean" },
  all: { type: "boolean" },
  fix: { type: "boolean" },
  online: { type: "boolean" },
  write: { type: "boolean" },
  target: { type: "string" },
  confirm: { type: "string" },
  "no-model": { type: "boolean" },
  drop: { type: "string", multiple: true },
  set: { type: "string", multiple: true },
  slug: { type: "string" },
  category: { type: "string" },
  lang: { type: "string" },
  topic: { type: "string" },
  apply: { type: "string" },
} as const;

type Values = ReturnType<typeof parseArgs<{ options: typeof OPTIONS }>>["values"];

/** The options that reach a command. */
export type Flags = Readonly<Omit<Values, "root" | "help" | "version">>;
