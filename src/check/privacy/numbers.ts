import type { Span } from "../../base/edits.ts";

export interface PersonalNumber extends Span {
  readonly kind: "resident" | "card" | "mobile" | "landline";
  /** Whether its check digit or its label leaves no other reading. */
  readonly isCertain: boolean;
}

// Every form has one of these in it. Spelled out, they let the engine skip several characters at a time.
const CORE = /\d\d\d[\d. -][\d -]\d\d\d/g;
const REACH = 24;
/** Not part of a longer number, an identifier or an address. */
const NUMBER =
  /(?<![\w./%#+-]|\d[ ,])(?:(?<resident>\d{6}(?: ?- ?| )?[1-8]\d{6})|(?<card>\d{4}([ -]?)\d{4}\3\d{4}\3\d{4}|3[47]\d\d([ -]?)\d{6}\4\d{5})|(?<mobile>(?:\+82[ -]?0?|0)1(?:0[ .-]?\d{4}|[16-9][ .-]\d{3,4})[ .-]?\d{4}|(?:\+81[ -]?|0)[789]0-\d{4}-\d{4})|(?<landline>(?:\+82[ -]?|0)(?:2|[3-6][1-5])[-)] ?\d{3,4}-\d{4}))(?![\w%]|[.-]\w| \d{4}\b)/g;
const RESIDENT_LABEL = /주민|등록 ?번호|rrn|jumin|ssn|resident/i;
const CARD_LABEL = /카드|カード|card|visa|master|amex|\bpan\b/i;
const CARD_ISSUER = /^(?:4|5[1-5]|2[2-7]|3[457]|6[025]|9[4-5])/;
/** The test cards of payment services that do not give themselves away by repeating digits. */
const TEST_CARDS =
  /^(?:37828224631|37144963539|37873449367|35301113333|35660020203|40128888888|51051051051|52008282828|60110009901|22230031220|4000056655)/;
const MADE_UP = /(\d)\1{5}|(\d\d)\2{3}|123456|234567|345678|987654|876543/;

/** Korean resident numbers, card numbers and phone numbers, without the made-up ones that examples use. */
export function findPersonalNumbers(text: string): PersonalNumber[] {
  const found: PersonalNumber[] = [];
  CORE.lastIndex = 0;
  for (let core; (core = CORE.exec(text));) {
    const from = Math.max(0, core.index - REACH);
    const window = text.slice(from, core.index + 2 * REACH);
    // The first characters are there to be looked back at.
    NUMBER.lastIndex = Math.max(from > 0 ? 2 : 0, (found.at(-1)?.end ?? 0) - from);
    const match = NUMBER.exec(window);
    if (!match || from + match.index > core.index) continue;
    const start = from + match.index;
    const end = (CORE.lastIndex = Math.max(CORE.lastIndex, start + match[0].length));
    const before = text.slice(Math.max(0, start - 40), start);
    const verdict = judge(match, before.slice(before.lastIndexOf("\n") + 1).normalize("NFC"));
    if (verdict) found.push({ ...verdict, start, end });
  }
  return found;
}

function judge(
  { 0: typed, groups = {} }: RegExpExecArray,
  before: string,
): Omit<PersonalNumber, keyof Span> | undefined {
  const digits = typed.replace(/\D/g, "");
  if (groups.resident) {
    const isLabelled = RESIDENT_LABEL.test(before);
    const born = birthDateIn(digits);
    if (born === undefined || MADE_UP.test(digits.slice(6)) || !(isLabelled || typed.includes("-"))) return undefined;
    // Numbers given out since October 2020 have no check digit, and an older person may have one of those too.
    return { kind: "resident", isCertain: hasResidentChecksum(digits) || (isLabelled && born >= Date.UTC(2020, 9)) };
  }
  if (groups.card) {
    if (!CARD_ISSUER.test(digits) || !passesLuhn(digits) || MADE_UP.test(digits) || TEST_CARDS.test(digits))
      return undefined;
    const isCertain = CARD_LABEL.test(before) || typed.includes("-");
    return isCertain || typed.includes(" ") ? { kind: "card", isCertain } : undefined;
  }
  const isMadeUp = /(?:1234|5678|(\d)\1{3})$/.test(digits) && /(?:123|567|987|(\d)\1\1)\d{4,5}$/.test(digits);
  return isMadeUp || MADE_UP.test(digits)
    ? undefined
    : { kind: groups.mobile ? "mobile" : "landline", isCertain: false };
}

/** The seventh digit gives the century. */
function birthDateIn(digits: string): number | undefined {
  const [year = 0, month = 0, day = 0] = [0, 2, 4].map((at) => Number(digits.slice(at, at + 2)));
  const date = new Date(Date.UTC(("3478".includes(digits[6]!) ? 2000 : 1900) + year, month - 1, day));
  return date.getUTCMonth() === month - 1 && date.getTime() <= Date.now() ? date.getTime() : undefined;
}

function hasResidentChecksum(digits: string): boolean {
  const sum = Array.from(digits.slice(0, 12)).reduce((total, digit, at) => total + Number(digit) * (2 + (at % 8)), 0);
  const isForeigner = digits[6]! >= "5";
  return ((isForeigner ? 13 : 11) - (sum % 11)) % 10 === Number(digits[12]);
}

function passesLuhn(digits: string): boolean {
  const values = Array.from(digits, (digit, at) => Number(digit) * ((digits.length - at) % 2 === 0 ? 2 : 1));
  return values.reduce((total, value) => total + (value > 9 ? value - 9 : value), 0) % 10 === 0;
}
