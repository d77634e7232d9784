import type { Span } from "../../../base/edits.ts";
import { SpanSet } from "../../../post/span-set.ts";
import type { Subject } from "../../rule.ts";

const REACH = 200;
const OPEN_QUOTE = /[“‘「『][^”’」』]*$|(?:^|[\s(*_])["'][^"']*$/;

export const quotationsOf = ({ post: { body } }: Subject): SpanSet =>
  new SpanSet(body.spans("blockquote", "link", "linkReference"));

/** Whether words are shown or talked about and not used: in code, a comment, a quotation, a link or quotation marks. */
export function isMention(subject: Subject, { start }: Span): boolean {
  const { body } = subject.post;
  if (start < body.start) return false;
  if (body.isLiteral(start) || subject.derive(quotationsOf).has(start)) return true;
  const before = body.source.slice(Math.max(body.start, start - REACH), start);
  return OPEN_QUOTE.test(before.slice(before.lastIndexOf("\n") + 1));
}
