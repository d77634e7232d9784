import { fixPost } from "../../actions/fix-post.ts";
import { BlogError } from "../../base/errors.ts";
import { t } from "../../base/messages.ts";
import { checkPost, type CheckOptions } from "../../check/check.ts";
import { targetTypeOf } from "../../site/rendering.ts";
import type { Site } from "../../site/site.ts";
import { checkedPost, describeChecked, type CheckedPost } from "../check-output.ts";
import type { Command } from "../context.ts";

export const check: Command = async (context, operands) => {
  const { all, fix, online, target } = context.flags;
  if (Boolean(all) === operands.length > 0) throw new BlogError(t("Name the files to check, or pass --all."));
  const chosen = all
    ? (await context.blogs()).flatMap((site) => site.posts.map(({ post }) => ({ site, file: post.file })))
    : await Promise.all(operands.map((operand) => context.post(operand)));

  const optionsFor = (site: Site) => ({ target: targetTypeOf(site.config, target) });
  let fixed = 0;
  for (const { site, file } of fix ? chosen : []) {
    fixed += (await fixPost(site, site.current(file), optionsFor(site))).fixed;
    site.fileChanged(file);
  }
  const answers = new Map<Site, CheckOptions["answers"]>();
  for (const site of new Set(online ? chosen.map((post) => post.site) : [])) {
    const { askExternalUrls } = await import("../../check/online.ts");
    const entries = chosen.filter((post) => post.site === site).map(({ file }) => site.current(file));
    answers.set(site, await askExternalUrls(site, entries, { signal: context.signal }));
  }
  const posts = chosen.map(({ site, file }) => {
    const entry = site.current(file);
    return checkedPost(
      context,
      entry.post,
      checkPost(site, entry, { ...optionsFor(site), answers: answers.get(site) }),
    );
  });

  const isClean = (post: CheckedPost) => post.findings.length + post.unverified.length === 0;
  const blocked = posts.filter((post) => post.verdict === "BLOCKED").length;
  const text = () =>
    [
      ...posts.filter((post) => !all || !isClean(post)).map(describeChecked),
      ...(fix ? [t("Fixes applied: {0}", fixed)] : []),
      ...(posts.length === 1 && !all
        ? []
        : [t("{0} checked: {1} READY, {2} BLOCKED", posts.length, posts.length - blocked, blocked)]),
    ].join("\n\n");
  return { ok: blocked === 0, json: { posts, ...(fix && { fixed }) }, text };
};
