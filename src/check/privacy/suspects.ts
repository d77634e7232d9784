import type { Span } from "../../base/edits.ts";
import { SpanSet } from "../../post/span-set.ts";

// Every format of key holds a long unbroken run, or one of these marks, or is the login in a URL.
const MIN_RUN = 20;
const MARK = /PRIVATE KEY|[Pp]assword|PASSWORD|[Ss]ecret.{0,20}[Kk]ey|SECRET/g;
const URL_LOGIN = /(?<=:\/\/[^\s:/@]{1,100}:[^\s/@]{1,200})@/y;
/** How the keys of services start. A run without it, in a URL's path or in hex, is an id or a hash. */
const KEY_PREFIX = /[a-z]{2,10}[_-][\w-]{0,40}?[A-Za-z\d]{12}|A[KS]IA|AIza|dapi|GOCSPX|glpat-|figd_|dckr_/y;
const CONTEXT = 300;
const MAX_WINDOW = 2000;

const [SEPARATOR, DIGIT, SMALL, CAPITAL] = [1, 2, 3, 4];
const KINDS = Uint8Array.from(
  { length: 128 },
  (_, code) => [/[_+-]/, /\d/, /[a-z]/, /[A-Z]/].findIndex((kind) => kind.test(String.fromCharCode(code))) + 1,
);

function kindAt(text: string, at: number): number {
  const code = text.charCodeAt(at);
  return code < 128 ? KINDS[code]! : 0;
}

/** Short stretches around anything that could be a key. Their bounded size keeps the rule set's patterns linear. */
export function suspectWindows(text: string): Span[] {
  const suspects = keyLikeRuns(text);
  const keyBlocks: Span[] = [];
  for (let match; (match = MARK.exec(text));) {
    const { index } = match;
    if (match[0] !== "PRIVATE KEY") {
      const rest = text.slice(index, index + 100);
      if (/[\w+/]{24}|(?:\w{4} ){5}/.test(rest)) suspects.push({ start: index, end: MARK.lastIndex });
    } else if (index >= (keyBlocks.at(-1)?.start ?? -Infinity) + 100)
      keyBlocks.push({ start: Math.max(0, index - 30), end: index + 10_200 });
  }
  for (let at = text.indexOf("@"); at >= 0; at = text.indexOf("@", at + 1)) {
    URL_LOGIN.lastIndex = at;
    if (URL_LOGIN.test(text)) suspects.push({ start: at, end: at + 1 });
  }
  if (suspects.length === 0) return keyBlocks;

  const lines = suspects.map(({ start, end }) => {
    const before = text.slice(Math.max(0, start - CONTEXT), start);
    const after = text.slice(end, end + CONTEXT).split("\n", 1)[0]!;
    return { start: start - (before.length - before.lastIndexOf("\n") - 1), end: end + after.length };
  });
  const windows = new SpanSet(lines).spans.flatMap(({ start, end }) =>
    Array.from({ length: Math.ceil((end - start) / MAX_WINDOW) }, (_, step) => ({
      start: start + step * MAX_WINDOW,
      end: Math.min(end, start + (step + 1) * MAX_WINDOW + CONTEXT),
    })),
  );
  return [...windows, ...keyBlocks];
}

/** Looks back from where a run would have to reach, and so skips most of ordinary prose unread. */
function keyLikeRuns(text: string): Span[] {
  const runs: Span[] = [];
  for (let start = 0; start + MIN_RUN <= text.length;) {
    let at = start + MIN_RUN - 1;
    while (at >= start && kindAt(text, at) !== 0) at--;
    if (at < start) {
      for (at = start + MIN_RUN; at < text.length && kindAt(text, at) !== 0;) at++;
      if (isKeyLike(text, start, at)) runs.push({ start, end: at });
    }
    start = at + 1;
  }
  return runs;
}

function isKeyLike(text: string, start: number, end: number): boolean {
  // An AWS key may be all capitals, and a Hugging Face token has no digits.
  if (!looksRandom(text, start, end)) return /^(?:A[KS]IA|hf_)/.test(text.slice(start, start + 4));
  KEY_PREFIX.lastIndex = start;
  if (KEY_PREFIX.test(text)) return true;
  // Cameras and photo sites give files random names.
  if (/^\.(?:jpe?g|png|gif|webp|avif)/i.test(text.slice(end, end + 5))) return false;
  const before = text.slice(Math.max(0, start - 70), start);
  if (before.endsWith("/") || before.endsWith("#")) return before.includes("hooks") || !/:\/\/|\]\(/.test(before);
  return /[^\da-f]/.test(text.slice(start, end)) || /(?:[:=]|AK) {0,9}["']?$/.test(before);
}

/** Words and identifiers seldom switch between digits, capitals and small letters; keys do so all the time. */
export function looksRandom(text: string, start: number, end: number): boolean {
  const needed = Math.min(3, (end - start) / 12);
  let switches = 0;
  for (let at = start, second = 0, last = 0; at < end && switches < needed; at++) {
    const kind = kindAt(text, at);
    if (kind !== last) {
      const isDigitAndLetter = kind > SEPARATOR && last > SEPARATOR && (kind === DIGIT || last === DIGIT);
      if (isDigitAndLetter || (kind === SMALL && last === CAPITAL && second === CAPITAL)) switches++;
    } else if (kind === CAPITAL && second === SMALL) switches++;
    second = last;
    last = kind;
  }
  return switches >= needed;
}
