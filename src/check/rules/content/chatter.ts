import { sliceOf, type Span } from "../../../base/edits.ts";
import { t } from "../../../base/messages.ts";
import { hasKoreanOrJapaneseText } from "../../../post/language.ts";
import { narrationOf } from "../../../post/narration.ts";
import type { Post } from "../../../post/post.ts";
import { childrenOf, spanOf } from "../../../post/tree.ts";
import { replace, spanOfMatch, suggestion, type Rule } from "../../rule.ts";
import { isMention } from "./mention.ts";

// Each phrase opens a paragraph and speaks to whoever asked for the text, which an author never does.
const ENGLISH_HINT =
  /\n(?:Sure|Certainly|Of course|Absolutely|Here(?:['’]s| is)|Below is|As an? [Al]|I hope this|Let me know|Would you like|I['’]m sorry)/;
const ENGLISH = [
  /^(?:Sure|Certainly|Of course|Absolutely)(?: thing)?[!,.] (?:Here(?:['’]s| is| are)|Below is|I['’]d be happy to|I can help)\b/,
  /^(?:Here(?:['’]s| is)|Below is) (?:the|a|an|your) (?:revised|rewritten|polished|improved|translated|edited|proofread|SEO-\w+) (?:version of (?:your|the) )?(?:blog post|post|article|draft|text|section)\b/,
  /^(?:Here(?:['’]s| is)|Below is) [^.]{0,60}(?:you (?:requested|asked for)|based on your notes|of your (?:blog post|draft|article))/,
  /^As an? (?:AI(?: language model| assistant| model)?|large language model), I\b/,
  /^(?:I hope this [^.!]{0,40}[.!] )?(?:Let me know if you(?:['’]d| would)? (?:like|want|need) (?:me to (?:adjust|revise|expand|shorten|rewrite|make|add|change|tweak)|any (?:\w+ )?(?:changes|adjustments|revisions|edits))|Would you like me to )/,
  /^I['’]m sorry, but (?:as an AI|I (?:can['’]t|cannot) (?:assist|help|fulfill))/,
];
const KOREAN_OR_JAPANESE = [
  /^(?:물론(?:입니다|이죠|이에요)|네,? 알겠습니다|알겠습니다|좋습니다)[!.,] ?.{0,80}(?:요청하신|(?:작성|정리|수정|번역|다듬)[해어] ?드|(?:다음은|아래는) .{0,50}(?:글|초안|포스트|버전))/,
  /^(?:(?:다음은|아래는) )?요청하신 .{0,60}(?:글|초안|포스트|번역|버전|내용)[^.]{0,30}(?:입니다|습니다|이에요|예요|어요)/,
  /^(?:다음은|아래는) .{0,40}(?:다듬은|교정한|윤문한|수정한|작성한) (?:블로그 )?(?:글|초안|포스트)입니다/,
  /^(?:저는 )?(?:AI|인공지능) ?(?:언어 ?)?(?:모델|어시스턴트)(?:로서|이(?:기 때문에|므로|라서)),? (?:저는|제가|실시간|개인적)/,
  /^.{0,60}(?:수정|조정|보완|추가|변경).{0,30}(?:필요하|원하|싶으|있으)[시신]?.{0,20}(?:언제든지? |편하게 )?말씀해 ?주세요/,
  /^(?:원하시면|필요하시면) .{0,80}(?:작성|정리|수정|만들|다듬|바꿔)[해어]? ?드릴(?:까요|게요| 수)/,
  /^(?:はい、)?(?:もちろんです|承知(?:いた)?しました|かしこまりました)[！!。、].{0,60}(?:以下|記事|作成)/,
  /^(?:以下[はがに]、?)?ご(?:依頼|要望|指定)(?:の|いただいた|に(?:沿|基づ|合わせ)).{0,60}(?:記事|文章|下書き|翻訳)/,
  /^(?:私は)?AI(?:言語モデル|アシスタント)(?:として|なので|であるため)、?(?:私|個人的|リアルタイム)/,
  /^.{0,40}(?:修正|調整|追加|変更).{0,20}(?:必要|ご希望|ご要望).{0,20}お(?:申し付け|知らせ)ください/,
];
const KOREAN_OR_JAPANESE_HINT =
  /물론|알겠|좋습|요청하|다음은|아래는|모델|어시스|말씀|시면|もちろん|承知|かしこ|ご[依要指]|AI|お[申知]/;
const HEAD_LENGTH = 200;

/** What a chat window leaves of its citations when the answer is copied. */
const CITATION =
  /:?contentReference\[oaicite:\d+\](?:\{index=\d+\})?|\ue200cite[\ue202\w]{1,200}\ue201|【\d+(?::\d+)?†[^【】\n]{0,60}】/g;

export const chatter: Rule = {
  id: "content/chatter",
  title: () => t("Nothing is left of a chat with a model"),
  severity: "warning",
  check(subject, report) {
    const { post } = subject;
    for (const span of chatterIn(post, hasKoreanOrJapaneseText(post))) {
      report(span, t("This reads like a model talking to you, not you to your readers. Remove it."), {
        fixes: [suggestion(t("Remove this line"), replace(span, ""))],
      });
    }
    const hasCitation = ["【", "\ue200", "Reference[oaicite"].some((mark) => post.text.includes(mark));
    for (const match of hasCitation ? post.text.matchAll(CITATION) : []) {
      const span = spanOfMatch(match);
      if (isMention(subject, span)) continue;
      report(span, t("A chat's citation marker is left here. Link to the source, or remove it."), {
        fixes: [suggestion(t("Remove the marker"), replace(span, ""))],
      });
    }
  },
};

/** The first line of each paragraph that is chatter. */
function chatterIn(post: Post, isCjk: boolean): Span[] {
  const { text } = post;
  const hasEnglish = post.frontmatter.state === "absent" || ENGLISH_HINT.test(text);
  if (!hasEnglish && !isCjk) return [];
  const blocks = childrenOf(post.body.tree);
  const found = blocks.flatMap((block, index) => {
    if (block.type !== "paragraph") return [];
    const { start, end } = spanOf(block);
    const mayBeEnglish = hasEnglish && ENGLISH_HINT.test(`\n${text.slice(start, start + 16)}`);
    if (!mayBeEnglish && !isCjk) return [];
    const head = text.slice(start, Math.min(end, start + HEAD_LENGTH)).normalize("NFC");
    const patterns = mayBeEnglish ? ENGLISH : KOREAN_OR_JAPANESE_HINT.test(head) ? KOREAN_OR_JAPANESE : [];
    if (!patterns.some((pattern) => pattern.test(head))) return [];
    const previous = blocks[index - 1];
    if (previous && introducesAnswer(sliceOf(text, spanOf(previous)))) return [];
    return { start, end: Math.min(end, post.lines.lineAround(start).end) };
  });
  if (found.length === 0) return found;
  const narration = new Set(narrationOf(post).map(({ start }) => start));
  return found.filter(({ start }) => narration.has(start));
}

/** "ChatGPT replied:", or a heading or label that names the speaker: what follows is quoted on purpose. */
function introducesAnswer(block: string): boolean {
  const tail = block.slice(-HEAD_LENGTH).normalize("NFC");
  const namesModel = /GPT|Claude|Gemini|Copilot|Bard|\bAI\b|LLM|\b(?:model|[Aa]ssistant)\b|모델|클로드|モデル/.test(
    tail,
  );
  const namesAnswer = /\b(?:[Aa]nswer|[Rr]epl[yi]|[Rr]espon[sd]|said|[Oo]utput)|답변|대답|응답|回答|返答|返事/.test(
    tail,
  );
  const isLabel = /[:：][*_]*$/.test(tail) || /^\W*\S+\W*$/.test(tail.slice(0, 40));
  return (namesModel && namesAnswer) || (isLabel && (namesModel || namesAnswer));
}
