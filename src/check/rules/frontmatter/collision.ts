import { t } from "../../../base/messages.ts";
import { LANGUAGE_FOLDER } from "../../../site/engines/routes.ts";
import { postPages, urlsOf } from "../../../site/links/pages.ts";
import type { Source } from "../../../site/source.ts";
import { isHidden } from "../../../site/status.ts";
import { hasFrontmatter, type Rule } from "../../rule.ts";

export const collision: Rule = {
  id: "frontmatter/collision",
  title: () => t("No other post has this address"),
  severity: "error",
  appliesTo: hasFrontmatter,
  check({ site, entry, post }, report) {
    const [url] = urlsOf(site, entry);
    if (url === undefined) return;
    const rival = site
      .derive(postPages)
      .pathsAt(url)
      .filter((path) => path !== entry.path)
      .map((path) => site.entryAt(path)!)
      .find((other) => urlsOf(site, other)[0] === url);
    if (!rival) return;
    const { frontmatter } = post;
    const isGuess = site.layout.guessesUrls;
    // Translations share a slug, and the site's own code keeps them apart.
    if (isGuess && statedLanguageOf(rival) !== statedLanguageOf(entry)) return;
    const span =
      ["url", "permalink", "path", "slug"].map((key) => frontmatter.field(key)?.span).find(Boolean) ??
      frontmatter.opening;
    report(
      span,
      t(
        "{0} has the same address, `{1}`, so one page would replace the other. Give this post another slug.",
        rival.path,
        url,
      ),
      { severity: isGuess || isHidden(site, rival) ? "warning" : "error" },
    );
  },
};

const statedLanguageOf = ({ path, frontmatter }: Source) =>
  frontmatter.text("lang") ?? path.split(/[/.]/).find((step) => LANGUAGE_FOLDER.test(step));
