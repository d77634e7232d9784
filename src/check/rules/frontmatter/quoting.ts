import { sliceOf, type Span } from "../../../base/edits.ts";
import { t } from "../../../base/messages.ts";
import type { Fix } from "../../finding.ts";
import { replace, safeFix, suggestion } from "../../rule.ts";

/** Where a YAML comment may start, or -1. `#12` is a number in the text; anything else may be a private note. */
export const commentStartIn = (typed: string): number => typed.search(/(?<!\S)#(?!\d)/);

/** Puts a value in quotes. Only the author knows whether what looks like a comment belongs to it. */
export function quotingFix(text: string, span: Span): Fix {
  const typed = sliceOf(text, span);
  const edit = replace(span, JSON.stringify(typed));
  return commentStartIn(typed) < 0
    ? safeFix(t("Put the value in quotes"), edit)
    : suggestion(t("Put the value in quotes, with the text after `#`"), edit);
}
