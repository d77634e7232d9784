import { t } from "../../base/messages.ts";
import type { Rule } from "../rule.ts";
import { todo } from "./content/todo.ts";
import { missing } from "./frontmatter/missing.ts";
import { required } from "./frontmatter/required.ts";
import { syntax } from "./frontmatter/syntax.ts";
import { imageMissing, linkMissing } from "./links/missing.ts";
import { imageSpelling, linkSpelling } from "./links/spelling.ts";
import { secret } from "./privacy/secret.ts";

/** `checkPost` itself reports this one, since no rule can run on such a file. */
export const UNREADABLE: Rule = {
  id: "content/unreadable",
  title: () => t("The file can be read"),
  severity: "error",
  check() {},
};

export const RULES: readonly Rule[] = [
  missing,
  syntax,
  required,
  linkMissing,
  linkSpelling,
  imageMissing,
  imageSpelling,
  secret,
  UNREADABLE,
  todo,
];

export function titleOfRule(id: string): string {
  return RULES.find((rule) => rule.id === id)?.title() ?? id;
}
