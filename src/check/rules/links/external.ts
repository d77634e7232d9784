import { t } from "../../../base/messages.ts";
import type { Reference } from "../../../post/references.ts";
import type { Rule } from "../../rule.ts";
import { resolved } from "./resolved.ts";

export const imageExternal = externalRule("image", () => t("Images on other sites are there"));
export const linkExternal = externalRule("link", () => t("Links to other sites answer"));

/** The URL that would be requested, without its fragment. */
export function externalUrlOf({ target }: Reference): string | undefined {
  const url = target.startsWith("//") ? `https:${target}` : target;
  return /^https?:\/\//i.test(url) && !/\{[{%]/.test(url) ? url.split("#", 1)[0] : undefined;
}

function externalRule(kind: Reference["kind"], title: () => string): Rule {
  return {
    id: `${kind}/external`,
    title,
    severity: "error",
    appliesTo: ({ answers }) => answers !== undefined,
    check(subject, report) {
      for (const { reference, resolution, flaw } of subject.derive(resolved)) {
        const url =
          reference.kind === kind && resolution.state !== "found" && resolution.state !== "missing" && !flaw
            ? externalUrlOf(reference)
            : undefined;
        if (url === undefined) continue;
        const answer = subject.answers!.get(url) ?? { state: "unknown", reason: t("it has not been requested yet") };
        if (answer.state === "dead")
          report(reference.span, t("`{0}` is gone ({1}). Correct or remove it.", url, answer.reason));
        else if (answer.state === "unknown")
          report.unverified(t("`{0}` could not be checked: {1}.", url, answer.reason), reference.span);
      }
    },
  };
}
