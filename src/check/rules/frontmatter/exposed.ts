import { t } from "../../../base/messages.ts";
import { setField } from "../../../post/frontmatter/edit.ts";
import { draftFlagsOf, isHidden, statedStatus, STATUSES, statusKeyOf } from "../../../site/status.ts";
import { hasFrontmatter, replace, safeFix, suggestion, type Rule } from "../../rule.ts";

const WAYS_TO_HIDE = [
  { key: "draft", hiddenWhen: true },
  { key: "published", hiddenWhen: false },
  { key: "publish", hiddenWhen: false },
];

export const exposed: Rule = {
  id: "frontmatter/exposed",
  title: () => t("An unpublished post stays out of the built site"),
  severity: "warning",
  appliesTo: hasFrontmatter,
  check({ site, entry, post }, report) {
    const { frontmatter } = post;
    const { layout, engine } = site;
    if (site.isInDraftFolder(entry.path)) return;
    for (const { key } of layout.ignoresKeyCase ? [] : draftFlagsOf(site, entry)) {
      const keySpan = frontmatter.keyFor(key) === key ? undefined : frontmatter.field(key)?.keySpan;
      if (keySpan)
        report(keySpan, t("{0} only knows `{1}` in lower case, and would build this draft.", engine.name, key), {
          fixes: [safeFix(t("Change to {0}", key), replace(keySpan, key))],
        });
    }
    if (isHidden(site, entry)) return;

    const status = statedStatus(site, entry);
    const isInProgress = status !== "published" && status !== "scheduled" && STATUSES.some((known) => known === status);
    // Where the site's own code picks the posts, any flag may be the one that it reads.
    const foreignFlag = layout.guessesUrls
      ? undefined
      : WAYS_TO_HIDE.find(({ key, hiddenWhen }) => frontmatter.flag(key) === hiddenWhen);
    const key = isInProgress ? statusKeyOf(site) : foreignFlag?.key;
    if (key === undefined) return;
    const [flag] = layout.draftFlags;
    const setting = `${flag!.key}: ${flag!.hiddenWhen}`;
    report(
      frontmatter.field(key)!.span,
      t(
        "{0} ignores `{1}`, so the next push would put this post on the site. Set `{2}` to keep it out.",
        engine.name,
        key,
        setting,
      ),
      {
        fixes: [suggestion(t("Set `{0}`", setting), setField(post, flag!.key, String(flag!.hiddenWhen)))],
      },
    );
  },
};
