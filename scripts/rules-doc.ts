// Writes docs/rules.md from the rule list and the examples that the tests run.
import { writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { format } from "prettier";
import { RULES } from "../src/check/rules/list.ts";
import { RULE_DOCS } from "../test/rules/examples/all.ts";

export const RULES_DOC = fileURLToPath(new URL("../docs/rules.md", import.meta.url));

function fenced(label: string, text: string): string {
  const fence = text.includes("```") ? "````" : "```";
  return `${label}\n\n${fence}text\n${text}\n${fence}`;
}

export function renderRulesDoc(): Promise<string> {
  const rules = RULES.filter(({ id }) => id in RULE_DOCS);
  const rows = rules.map(
    ({ id, severity, title }) => `| [${id}](#${id.replace("/", "")}) | ${severity} | ${title()} |`,
  );
  const sections = rules.flatMap(({ id }) => [
    `## ${id}`,
    RULE_DOCS[id].about,
    ...(RULE_DOCS[id].examples ?? []).flatMap(({ bad, good, where }) => [
      fenced(where ? `Reported ${where}:` : "Reported:", bad),
      fenced("Passes:", good),
    ]),
  ]);
  const page = [
    "# Rules",
    "<!-- Written by `npm run docs`. Edit test/rules/examples/ instead. -->",
    "An error blocks publishing. The table gives each rule's usual severity, and its section says when it differs. [Checking](checking.md) tells how to silence a rule.",
    ["| Rule | Severity | Passes when |", "| - | - | - |", ...rows].join("\n"),
    ...sections,
  ];
  return format(page.join("\n\n"), { parser: "markdown" });
}

if (process.argv[1] === fileURLToPath(import.meta.url)) writeFileSync(RULES_DOC, await renderRulesDoc());
