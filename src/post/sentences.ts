import type { Span } from "../base/edits.ts";

// `Intl.Segmenter` ends a sentence at every line break and after "Dr.", so the rules are spelled out here.
const BOUNDARY = /[.!?…。！？．]+["'”’)\]）*_]*|\n[ \t\r]*\n|[「『（]/g;
const ABBREVIATION = /(?:^|[^a-z])(?:mrs?|ms|dr|prof|st|vs|cf|fig|approx|e\.g|i\.e)$/i;
const INITIAL = /(?:^|[\s.])[A-HJ-Z]$/;
const DOTTED_DATE = /\d{4}(?:\. \d\d?){1,2}$/;
const BEFORE_FIGURE = /\b(?:\d{4}|No|pp?|Jan|Feb|Mar|Apr|Aug|Sept?|Oct|Nov|Dec)$/;
const QUOTING_PARTICLE = /^(?:이?라고|이?라는|하고|하는|라며)\s/;
const CJK_LETTER = /[가-힣\u1100-\u11ffぁ-ヿ一-鿿]/;
const LONGEST_ASIDE = 200;

/** The sentences of Korean, English or Japanese prose, in order and without the space around them. */
export function sentenceSpans(text: string): Span[] {
  const spans: Span[] = [];
  let start = 0;
  const endAt = (end: number) => {
    const sentence = text.slice(start, end);
    const length = sentence.trim().length;
    const from = end - sentence.trimStart().length;
    if (length > 0) spans.push({ start: from, end: from + length });
    start = end;
  };

  let asideEnd = 0;
  for (const { 0: mark, index } of text.matchAll(BOUNDARY)) {
    const end = index + mark.length;
    const bracket = "「『（".indexOf(mark);
    if (mark.startsWith("\n")) endAt(index);
    else if (bracket >= 0) {
      const close = text.slice(end, end + LONGEST_ASIDE).indexOf("」』）"[bracket]!);
      asideEnd = Math.max(asideEnd, end + close);
    } else if (index > asideEnd && endsSentence(text, index, mark)) endAt(end);
  }
  endAt(text.length);
  return spans;
}

function endsSentence(text: string, index: number, mark: string): boolean {
  if (/[。！？]/.test(mark)) return true;
  const before = text.slice(Math.max(0, index - 12), index);
  const after = text.slice(index + mark.length, index + mark.length + 12);
  const next = after.trimStart();
  if (QUOTING_PARTICLE.test(next)) return false;
  const followsCjk = CJK_LETTER.test(before.slice(-1));
  if (next.length === after.length) return followsCjk && /^[.!?．]+$/.test(mark) && CJK_LETTER.test(next.charAt(0));
  if (followsCjk) return true;
  if (/^[a-z]/.test(next)) return mark === "." && /[a-z]{4}$/.test(before) && !ABBREVIATION.test(before);
  if (mark !== ".") return true;
  if (DOTTED_DATE.test(before) || (/^\d/.test(next) && BEFORE_FIGURE.test(before))) return false;
  return !ABBREVIATION.test(before) && !INITIAL.test(before);
}
