const TOKEN =
  /[\p{sc=Hangul}\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}ー]|[^\P{L}\p{sc=Hangul}\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]+|\d+/gu;
const QUOTED = /["“”„«»‘’`「」『』]|(?<![a-z])'|'(?![a-z])/i;
const SMALL_WORD =
  /^(?:[a-z]{1,2}|the|and|are|was|for|with|that|this|from|into|then|than|but|not|its|has|have|each|one|how|what|when)$/;

/** Three English words of substance, eight Hangul syllables, or about nine characters of Japanese. */
const PHRASE = 8;
/** Quotation marks say that it is a phrase. An ending such as “~습니다” is shorter still. */
const QUOTED_PHRASE = 4;

const tokensOf = (text: string): string[] => text.normalize("NFKC").toLowerCase().match(TOKEN) ?? [];

function weightOf(token: string): number {
  if (/\p{sc=Han}/u.test(token)) return 1.3;
  if (/[\u3041-\u30ff]/.test(token)) return 0.7;
  return /\p{sc=Hangul}/u.test(token) || SMALL_WORD.test(token) ? 1 : 2.7;
}

/** A test for whether a statement repeats a phrase of the texts, whatever its case, spacing and punctuation. */
export function borrowsFrom(texts: readonly string[]): (statement: string) => boolean {
  const known = ` ${texts.map((text) => tokensOf(text).join(" ")).join(" \n ")} `;
  const hasRun = (text: string, limit: number) => {
    const tokens = tokensOf(text);
    return tokens.some((_, start) => {
      let end = start;
      let weight = 0;
      while (weight < limit && end < tokens.length) weight += weightOf(tokens[end++]!);
      return weight >= limit && known.includes(` ${tokens.slice(start, end).join(" ")} `);
    });
  };
  return (statement) =>
    hasRun(statement, PHRASE) ||
    statement
      .replace(/(?<=[a-z])’(?=[a-z])/gi, "'")
      .split(QUOTED)
      .some((part, index) => index % 2 === 1 && hasRun(part, QUOTED_PHRASE));
}
