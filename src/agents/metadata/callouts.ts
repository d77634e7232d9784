import { insert, lineEndingOf } from "../../base/edits.ts";
import { t } from "../../base/messages.ts";
import { rendersCallouts } from "../../check/rules/markup/callout.ts";
import { shorten, type Draft } from "./draft.ts";
import { paragraphsOf, type Paragraph } from "./paragraphs.ts";
import type { Idea } from "./types.ts";

/** The types that Obsidian, GitHub's alerts and Docusaurus all know. */
export const CALLOUT_TYPES = ["note", "tip", "warning"] as const;
type CalloutType = (typeof CALLOUT_TYPES)[number];

const LEADS: Record<CalloutType, RegExp> = {
  note: /^(?:(?:note|참고|메모|補足|参考) ?[:：]|참고로 |※)/i,
  tip: /^(?:tip|hint|팁|ヒント) ?[:：]/i,
  warning: /^(?:(?:warning|caution|주의|경고|注意|警告) ?[:：]|주의할 점)/i,
};

const usesDirectives = ({ site }: Draft) => site.engine.id === "docusaurus";

/** The paragraphs that could become a callout. None where the site is not known to render one. */
export function calloutCandidates(draft: Draft): Paragraph[] {
  const { site, hidden } = draft;
  if (!usesDirectives(draft) && !site.layout.hasWikilinks && site.derive(rendersCallouts) !== true) return [];
  return paragraphsOf(draft).filter((paragraph) => !hidden.overlaps(paragraph));
}

/** For the paragraphs that call themselves a note, a tip or a warning. */
export function announcedCallouts(draft: Draft, candidates: readonly Paragraph[]): Idea[] {
  return candidates.flatMap((paragraph) => {
    const type = CALLOUT_TYPES.find((name) => LEADS[name].test(paragraph.text));
    return type ? [calloutIdea(draft, paragraph, type)] : [];
  });
}

/** It only inserts, so the words stay as they are and a link in them can be applied as well. */
export function calloutIdea(draft: Draft, { start, end, text }: Paragraph, type: CalloutType): Idea {
  const eol = lineEndingOf(draft.entry.post.text);
  const laterLines = [...draft.textAt({ start, end }).matchAll(/\n/g)].map(({ index }) => start + index + 1);
  const edits = usesDirectives(draft)
    ? [insert(start, `:::${type}${eol}${eol}`), insert(end, `${eol}${eol}:::`)]
    : [insert(start, `> [!${type.toUpperCase()}]${eol}> `), ...laterLines.map((at) => insert(at, "> "))];
  return {
    kind: "callout",
    label: draft.isPrivate(text) ? type : `${type}: ${shorten(text, 50)}`,
    detail: t("Sets this paragraph apart. Its words stay as they are."),
    span: { start, end },
    change: { type: "edits", edits },
  };
}
