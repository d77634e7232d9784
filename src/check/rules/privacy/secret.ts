import { t } from "../../../base/messages.ts";
import { secretsOf } from "../../privacy/secrets.ts";
import { replace, suggestion, type Rule } from "../../rule.ts";

export const secret: Rule = {
  id: "privacy/secret",
  title: () => t("No keys or tokens"),
  severity: "error",
  check({ post }, report) {
    for (const found of secretsOf(post)) {
      const message = found.isCertain
        ? t(
            "This is a secret key ({0}). Replace it with a placeholder, and revoke it if it was ever pushed.",
            found.service,
          )
        : t("This may be a real credential ({0}). If it is, replace it with a placeholder.", found.service);
      report(found, message, {
        severity: found.isCertain ? "error" : "warning",
        fixes: [suggestion(t("Replace it with a placeholder"), replace(found, "YOUR_KEY_HERE"))],
      });
    }
  },
};
