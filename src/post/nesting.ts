import { BlogError } from "../base/errors.ts";
import { t } from "../base/messages.ts";

const MAX_BRACKETS = 500;
const MAX_OPERATORS = 2000;
const MAX_OPEN_TAGS = 5000;
const DEEP_QUOTES = [">".repeat(MAX_BRACKETS), "> ".repeat(MAX_BRACKETS)];
const MDX_TOKEN =
  /[()[\]{},;!~?]|=>|\w(?:=|\*\*)(?=\w)|[-+] (?=[-+] )|\b(?:new|await|typeof|void|delete|yield) |<\/?[A-Za-z]|\/>/g;

/** The parser takes quadratic time over deep nesting, and in an MDX expression it runs out of stack and kills the process. */
export function refuseAbsurdNesting(source: string, isMdx: boolean): void {
  if (DEEP_QUOTES.some((quotes) => source.includes(quotes)) || (isMdx && isTooDeepForMdx(source))) {
    throw new BlogError(
      t("Brackets, quotes, tags or operators are nested too deep to parse (the limit is {0} levels).", MAX_BRACKETS),
    );
  }
}

function isTooDeepForMdx(source: string): boolean {
  /** For each open bracket, how many operators were pending when it opened. */
  const outer: number[] = [];
  let operators = 0;
  let openTags = 0;
  for (const [token] of source.matchAll(MDX_TOKEN)) {
    if ("([{".includes(token)) outer.push(operators);
    else if (")]}".includes(token)) operators = outer.pop() ?? 0;
    else if (",;".includes(token)) operators = outer.at(-1) ?? 0;
    else if (token.includes("/")) openTags = Math.max(0, openTags - 1);
    else if (token.startsWith("<")) openTags++;
    else operators++;
    if (outer.length > MAX_BRACKETS || operators > MAX_OPERATORS || openTags > MAX_OPEN_TAGS) return true;
  }
  return false;
}
