import { t } from "../../base/messages.ts";
import type { Rule } from "../rule.ts";

export const UNREADABLE: Rule = {
  id: "content/unreadable",
  title: () => t("The file can be read"),
  severity: "error",
  check() {},
};
export const RULES: readonly Rule[] = [UNREADABLE];
