import { t } from "../../../base/messages.ts";
import { SpanSet } from "../../../post/span-set.ts";
import { spanOfMatch, type Rule } from "../../rule.ts";

const MARKER = /(?<![\w/#.=-])(?:TODO|FIXME|TBD|[Tt]odo(?=:))(?![\w/-]|\.\w)/g;
/** "a TODO list", "TODO 앱", "TODOを": the word as a topic. */
const TOPIC_BEFORE = /\b(?:an?|the|my|our|your|their|this|some|of|as|is|are|still|remains?) ["“'‘*]{0,2}$|["“'‘「]$/i;
const TOPIC_AFTER =
  /^(?: ?(?:lists?|apps?|applications?|comments?|items?|mvc|tree|리스트|앱|목록|주석|어플|애플리케이션|프로젝트|관리|リスト|アプリ|コメント|管理)(?![a-z])|[를을는은가이의와과로에도라をはがのにとで])/i;

export const todo: Rule = {
  id: "content/todo",
  title: () => t("No TODO is left"),
  severity: "error",
  check({ site, entry, post }, report) {
    const { text, body, frontmatter } = post;
    let quoted: SpanSet | undefined;
    for (const match of text.matchAll(MARKER)) {
      const span = spanOfMatch(match);
      if (body.code.has(span.start) || body.math.has(span.start)) continue;
      const isLabel = /^(?::|\([\w@]+\))/.test(text.slice(span.end, span.end + 30));
      const isTopic =
        TOPIC_BEFORE.test(text.slice(Math.max(0, span.start - 14), span.start)) ||
        TOPIC_AFTER.test(text.slice(span.end, span.end + 20));
      if (isTopic && !isLabel) continue;
      const field =
        span.start < body.start
          ? frontmatter.fields.findLast(
              (candidate) => candidate.span.start <= span.start && span.end <= candidate.span.end,
            )
          : undefined;
      if (field && /^(?:tags|categories|keywords|status)$/.test(String(field.path[0]))) continue;

      quoted ??= new SpanSet(body.spans("blockquote", "link"));
      const isUnseen = body.comments.has(span.start) || (span.start < body.start && !field);
      const isAlreadyOut = site.deployment?.stateOf(entry.path, text) === "pushed";
      const isOwnNote = isLabel || (match[0] !== "TBD" && !quoted.has(span.start));
      report(span, t("A {0} is left here. Finish the passage or remove the note.", match[0]), {
        severity: isOwnNote && !isUnseen && !isAlreadyOut ? "error" : "warning",
      });
    }
  },
};
