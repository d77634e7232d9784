import { contains } from "../../../base/edits.ts";
import { t } from "../../../base/messages.ts";
import { SpanSet } from "../../../post/span-set.ts";
import { spanOfMatch, type Rule, type Subject } from "../../rule.ts";
import { quotationsOf } from "./mention.ts";

const MARKER = /TODO|FIXME|TBD|[Tt]odo(?=:)/g;
const NAME_BEFORE = /[\w/#.=-]$/;
const NAME_AFTER = /^(?:[\w/-]|\.\w|\]:|\( ?\))/;
const LABEL_AFTER = /^(?:[:：]|\([\w@]+\))/;
/** "a TODO list", "TODO 앱", "残りの TODO は": the word as a topic. */
const TOPIC_BEFORE =
  /\b(?:an?|the|my|our|your|their|this|one|some|of|as|is|are|still|remains?) ["“'‘*]{0,2}$|["“'‘「]$|(?:[のな]|する) ?$/i;
const TOPIC_AFTER =
  /^\**(?: ?(?:lists?|apps?|applications?|comments?|items?|files?|bot|mvc|tree|리스트|앱|목록|주석|어플|애플리케이션|프로젝트|관리|(?:추가|삭제|수정|조회|등록|완료) ?(?:기능|API|버튼|화면)|창 ?\(|リスト|アプリ|コメント|管理|扱い)(?![a-z])|[를을는은가이의와과로에도라나をはがのにとでも]| [를는가의와로에] | (?:[をがの]|は(?!じめ)|にな|とし))/i;
/** Where a note stands: at the start of a line, sentence, cell or bracket, or at the end of one. */
const OPENS = /(?:^|[\n.!?。>|([（【{-])[ \t*_]*$/;
const CLOSES = /^[ \t*_.]*(?:$|[\r\n<|)\]）】}])/;
const REACH = 40;

export const todo: Rule = {
  id: "content/todo",
  title: () => t("No TODO is left"),
  severity: "error",
  check(subject, report) {
    const { post, isUnpublished } = subject;
    const { text, body, frontmatter } = post;
    if (text.search(MARKER) < 0) return;
    for (const match of text.matchAll(MARKER)) {
      const span = spanOfMatch(match);
      if (body.code.has(span.start) || body.math.has(span.start)) continue;
      const before = text.slice(Math.max(0, span.start - REACH), span.start).normalize("NFC");
      const after = text.slice(span.end, span.end + REACH).normalize("NFC");
      if (NAME_BEFORE.test(before) || NAME_AFTER.test(after)) continue;
      const isLabel = LABEL_AFTER.test(after);
      if (!isLabel && (TOPIC_BEFORE.test(before) || TOPIC_AFTER.test(after))) continue;
      const field =
        span.start < body.start
          ? frontmatter.fields.findLast((candidate) => contains(candidate.span, span))
          : undefined;
      if (field && /^(?:tags|categories|keywords|status)$/.test(String(field.path[0]))) continue;

      const { quotations, headings, isAlreadyOut } = subject.derive(surroundingsOf);
      // In a post that may be out already, "## 2026 TODO" and a word in mid-sentence are more likely its subject.
      const isTitle = headings.has(span.start) || (field !== undefined && field.value !== match[0]);
      const standsApart = !isTitle && (OPENS.test(before) || CLOSES.test(after));
      if (match[0] === "TBD" && !isLabel && !isUnpublished && !(OPENS.test(before) && CLOSES.test(after))) continue;
      const isUnseen = body.comments.has(span.start) || (span.start < body.start && !field);
      const isOwnNote =
        isLabel || (match[0] !== "TBD" && !quotations.has(span.start) && (isUnpublished || standsApart));
      report(span, t("A {0} is left here. Finish the passage or remove the note.", match[0]), {
        severity: isOwnNote && !isUnseen && !isAlreadyOut ? "error" : "warning",
      });
    }
  },
};

const surroundingsOf = (subject: Subject) => ({
  quotations: subject.derive(quotationsOf),
  headings: new SpanSet(subject.post.body.spans("heading")),
  isAlreadyOut: subject.site.deployment?.stateOf(subject.entry.path, subject.post.text) === "pushed",
});
