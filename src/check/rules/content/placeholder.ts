import { sliceOf, type Span } from "../../../base/edits.ts";
import { t } from "../../../base/messages.ts";
import { hasKoreanOrJapaneseText } from "../../../post/language.ts";
import type { Rule } from "../../rule.ts";
import { isMention } from "./mention.ts";
import { phraseFinder } from "./phrases.ts";

const ENGLISH_HINT =
  /\[(?:[Ii]nse|INSE|[Aa]dd |ADD |[Yy]our|YOUR|[Ww]rit|[Pp]ut |[Pp]lac|PLAC|[Tt]he r|[Rr]e[sm])|psum/;
const findEnglish = phraseFinder(
  /[Ll]orem [Ii]psum,? [Dd]olor/,
  /\[(?:[Ii]nsert|INSERT) (?!into|INTO)[^\][\n]{2,80}\]/,
  /\[(?:[Aa]dd|ADD|[Yy]our|YOUR|[Ww]rite|[Pp]ut) [^\][\n]{1,60} (?:here|Here|HERE)\]/,
  /\[(?:Your (?:Name|Company|Blog)(?: Name)?|[Pp]laceholder|PLACEHOLDER)(?::[^\][\n]{1,80})?\]/,
  /\[(?:[Tt]he r|[Rr])(?:est|emainder) of [^\][\n]{0,50}(?:same|unchanged|continues|omitted|here)[^\][\n]{0,20}\]/,
);
const findKoreanOrJapanese = phraseFinder(
  /[([（](?:이하|나머지(?:는)?) ?(?:내용(?:은)? ?)?(?:(?:원문|기존)과 ?)?동일(?:함|합니다)?[)\]）]/,
  /[([（]여기에 ?[^()[\]\n]{0,80}(?:입력|삽입|추가|작성|넣기)(?: ?예정|하세요|해 ?주세요)?\.?[)\]）]/,
  /[([（](?:이미지|사진|스크린샷|링크|내용) ?(?:삽입|추가 ?예정|작성 ?예정)[)\]）]/,
  /여기에 (?:내용|본문|제목|설명|텍스트|요약)(?:을|를)? ?(?:입력|작성)(?:하세요|해 ?주세요|하십시오)/,
  /[([（【]ここに[^()[\]（）【】\n]{0,40}(?:入力|挿入|記入|追加|入れる|入ります)(?:してください)?[)\]）】]/,
  /ここに(?:本文|内容|タイトル|説明|テキスト)(?:を(?:入力|記入)してください|が入ります)/,
  /[(（]以下、?(?:原文と同じ|変更なし|同文)[)）]/,
);

export const placeholder: Rule = {
  id: "content/placeholder",
  title: () => t("No placeholder is left"),
  severity: "warning",
  check(subject, report) {
    const { text } = subject.post;
    const found: Span[] = [
      ...(ENGLISH_HINT.test(text) ? findEnglish(text) : []),
      ...(hasKoreanOrJapaneseText(subject.post) ? findKoreanOrJapanese(text) : []),
    ];
    for (const span of found) {
      // `[Insert mode](…)`, `![이미지 삽입](…)` and `[[Insert sort]]` are links.
      const isLink = text[span.end - 1] === "]" && /[([\]]/.test(text.charAt(span.end));
      if (isLink || isMention(subject, span)) continue;
      report(
        span,
        t("“{0}” is a placeholder. Put the real content in its place.", sliceOf(text, span).normalize("NFC")),
      );
    }
  },
};
