import { t } from "../../../base/messages.ts";
import type { Field } from "../../../post/frontmatter/types.ts";
import { hasFrontmatter, replace, safeFix, type Rule } from "../../rule.ts";

export const duplicateKey: Rule = {
  id: "frontmatter/duplicate-key",
  title: () => t("No key is set twice"),
  severity: "error",
  appliesTo: hasFrontmatter,
  check({ site, post }, report) {
    // In TOML it is a syntax error.
    if (post.frontmatter.format === "toml") return;
    const seen = new Map<string, Field>();
    for (const field of post.frontmatter.fields) {
      if (!field.keySpan) continue;
      const name = field.path.join(".");
      const first = seen.get(name);
      if (!first) {
        seen.set(name, field);
        continue;
      }
      const { lines } = post;
      const line = lines.positionAt(field.keySpan.start).line;
      const isRepeat =
        typeof field.value !== "object" &&
        field.value === first.value &&
        lines.spanOf(line).end === field.span.end &&
        lines.positionAt(first.span.end).line < line;
      report(
        field.keySpan,
        t("`{0}` is already set on line {1}. Keep one of the two.", name, lines.positionAt(first.keySpan!.start).line),
        {
          // Jekyll quietly takes the last one. The others stop the build.
          severity: site.engine.id === "jekyll" ? "warning" : "error",
          fixes: [
            isRepeat
              ? safeFix(
                  t("Remove the repeated line"),
                  replace({ start: lines.spanOf(line).start, end: lines.spanOf(line + 1).start }, ""),
                )
              : undefined,
          ],
        },
      );
    }
  },
};
