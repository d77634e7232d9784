import { Refusal } from "../base/errors.ts";
import { t } from "../base/messages.ts";
import { usesObsidian } from "../check/rules/uses-obsidian.ts";
import { obsidianCommentsOf } from "../post/obsidian-comments.ts";
import type { Post } from "../post/post.ts";
import type { Site } from "../site/site.ts";

/** In a vault any lone `%%` hides the rest of the note, also one that would be plain text on another site. */
export function refuseOpenComment(site: Site, post: Post): void {
  const open = site.derive(usesObsidian) && obsidianCommentsOf(post).find(({ isClosed }) => !isClosed);
  if (!open) return;
  const { line } = post.lines.positionAt(open.start);
  throw new Refusal(t("The `%%` on line {0} is never closed, so nothing was sent. Close or remove it.", line));
}
