import path from "node:path";
import { BlogError } from "../../base/errors.ts";
import { t } from "../../base/messages.ts";
import { CONFIG_FILE } from "../../site/config.ts";
import type { SitePlace } from "../../site/discover.ts";
import { closestTo } from "../../site/similar.ts";
import type { Rule } from "../rule.ts";
import { CONTENT_RULES } from "./content/family.ts";
import { FRONTMATTER_RULES } from "./frontmatter/family.ts";
import { ADDRESS_RULES } from "./links/family.ts";
import { MARKUP_RULES } from "./markup/family.ts";
import { PRIVACY_RULES } from "./privacy/family.ts";
import { SEO_RULES } from "./seo/family.ts";
import { VOICE_RULES } from "./voice/family.ts";

/** `checkPost` itself reports this one, since no rule can run on such a file. */
export const UNREADABLE: Rule = {
  id: "content/unreadable",
  title: () => t("The file can be read"),
  severity: "error",
  check() {},
};

export const RULES: readonly Rule[] = [
  ...FRONTMATTER_RULES,
  ...ADDRESS_RULES,
  ...PRIVACY_RULES,
  ...MARKUP_RULES,
  ...VOICE_RULES,
  ...SEO_RULES,
  ...CONTENT_RULES,
  UNREADABLE,
];

/** A misspelled name in the config would otherwise leave its rule on, or off, without a word. */
export function assertKnownRules({ config, home }: SitePlace): void {
  const names = RULES.flatMap(({ id }) => [id, id.split("/")[0]!]);
  const unknown = Object.keys(config.rules ?? {}).find((name) => !names.includes(name));
  if (unknown === undefined) return;
  const meant = closestTo(unknown, names);
  const advice = meant === undefined ? t("See docs/rules.md for the list.") : t("Did you mean `{0}`?", meant);
  throw new BlogError(`${path.join(home, CONFIG_FILE)}: ${t("There is no rule `{0}`.", unknown)} ${advice}`);
}

export function titleOfRule(id: string): string {
  return RULES.find((rule) => rule.id === id)?.title() ?? id;
}
