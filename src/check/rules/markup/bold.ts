import type { Span } from "../../../base/edits.ts";
import { t } from "../../../base/messages.ts";
import type { Post } from "../../../post/post.ts";
import { SpanSet } from "../../../post/span-set.ts";
import type { Site } from "../../../site/site.ts";
import type { Fix } from "../../finding.ts";
import { replace, suggestion, type Rule } from "../../rule.ts";
import { hasPlugin, usesOldRemark } from "./site-features.ts";

const CJK = /[\u1100-\u11ff\u3041-\u30fa\u30fc\u3131-\u318e\u4e00-\u9fff\uac00-\ud7a3]/;
const PAIR = /\*\*(?![\s*])((?:[^*\n]|\r?\n(?![\s*#>-])){1,500})(?<!\s)\*\*(?!\*)/y;
const isPunctuation = (character = "") => /[\p{P}\p{S}]/u.test(character);
const isCured = (site: Site) => hasPlugin(site, /cjk-?friendly/i) || usesOldRemark(site);
const allowsHtml = (site: Site) => hasPlugin(site, /\bunsafe"? ?[:=] ?true/);

export const bold: Rule = {
  id: "markup/bold",
  title: () => t("Bold text renders as bold"),
  severity: "warning",
  appliesTo: ({ site, rendering: { renderer } }) => !!renderer && renderer !== "kramdown" && !site.derive(isCured),
  check({ site, post, rendering }, report) {
    const { text, body } = post;
    for (let start = text.indexOf("**", body.start); start >= 0; start = text.indexOf("**", start + 2)) {
      if (body.code.has(start)) continue;
      PAIR.lastIndex = start;
      const inner = PAIR.exec(text)?.[1];
      if (inner === undefined || text[start - 1] === "\\") continue;
      const span = { start, end: PAIR.lastIndex };
      start = span.end - 2;
      // CommonMark takes asterisks between punctuation and a letter to belong to the letter.
      const failsToOpen = CJK.test(text[span.start - 1] ?? "") && isPunctuation(inner[0]);
      const failsToClose = CJK.test(text[span.end] ?? "") && isPunctuation(inner.at(-1));
      if (!failsToOpen && !failsToClose) continue;
      if (body.isLiteral(span.start) || body.isLiteral(start) || post.derive(notMarkdown).has(start)) continue;
      const dropsHtml = rendering.renderer === "goldmark" && !site.derive(allowsHtml);
      report(
        span,
        t(
          "These asterisks will be printed, because they stand between punctuation and a letter. Move the punctuation out of the bold text.",
        ),
        {
          fixes: [
            movePunctuation(span, inner),
            dropsHtml
              ? spellNeighbours(text, [failsToOpen ? span.start - 1 : -1, failsToClose ? span.end : -1])
              : suggestion(t("Use `<strong>`"), replace(span, `<strong>${inner}</strong>`)),
          ],
        },
      );
    }
  },
};

const notMarkdown = ({ body }: Post) =>
  new SpanSet([...body.spans("html", "image", "mdxjsEsm", "mdxFlowExpression"), ...body.templateTags]);

function movePunctuation(span: Span, inner: string): Fix | undefined {
  const [, before = "", words = "", after = ""] =
    /^(["'“‘「『(（])(.+)(["'”’」』)）])$/.exec(inner) ??
    /^()(.+?)( ?[(（][^()（）]*[)）]|[.,:!?。、！？%])$/.exec(inner) ??
    [];
  if (words === "" || isPunctuation(words[0]) || isPunctuation(words.at(-1)) || words !== words.trim())
    return undefined;
  return suggestion(t("Move the punctuation out"), replace(span, `${before}**${words}**${after}`));
}

/** `&#47484;` shows as the same letter, and starts and ends with punctuation. */
function spellNeighbours(text: string, offsets: readonly number[]): Fix {
  const edits = offsets
    .filter((at) => at >= 0)
    .map((at) => replace({ start: at, end: at + 1 }, `&#${text.charCodeAt(at)};`));
  return suggestion(t("Write the letter beside it as a character reference"), ...edits);
}
