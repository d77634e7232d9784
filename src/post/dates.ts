/** A date as an author typed it. */
export interface TypedDate {
  readonly year: number;
  readonly month: number;
  readonly day: number;
  readonly secondsIntoDay: number;
  /** Minutes east of UTC, if the text says. */
  readonly offset?: number;
  /** How it is spelled, such as `YYYY-MM-DD HH:mm:ss ZZ`; `formatDate` writes another date the same way. */
  readonly shape: string;
}

const MONTHS = "January February March April May June July August September October November December".split(" ");
const NUMERIC = /^(\d{4})([-/.] ?|년 ?|年)(\d\d?)([-/.] ?|월 ?|月)(\d\d?)(\.(?!\d)|일|日)?/;
const MONTH_FIRST = /^([a-z]{3,9})\.? (\d\d?)(?:st|nd|rd|th)?(,?) (\d{4})/i;
const DAY_FIRST = /^(?:[a-z]{3}, )?(\d\d?) ([a-z]{3,9})\.?(,?) (\d{4})/i;
const TIME = /^(T| {1,3})(\d\d?):(\d\d)(?::(\d\d)(\.\d{1,9})?)?( ?[ap]m)?( ?)(Z|UTC|GMT|[+-]\d\d?(?::?\d\d)?)?$/i;

/** Nothing for an impossible date, and for an ambiguous one such as 01/02/2024. */
export function parseDate(text: string): TypedDate | undefined {
  const date = parseDay(text);
  if (!date) return undefined;
  const { year, month, day, shape, length } = date;
  const calendar = new Date(Date.UTC(year, month - 1, day));
  if (calendar.getUTCMonth() !== month - 1 || calendar.getUTCDate() !== day) return undefined;
  if (length === text.length) return { year, month, day, secondsIntoDay: 0, shape };

  const time = TIME.exec(text.slice(length));
  if (!time) return undefined;
  const [, separator = "", hours, minutes, seconds, fraction, half, gap = "", zone] = time;
  if (Number(hours) > (half ? 12 : 24) || Number(minutes) > 59 || Number(seconds ?? 0) > 60) return undefined;
  const hour = half ? (Number(hours) % 12) + (/p/i.test(half) ? 12 : 0) : Number(hours);
  const zoneShape = !zone ? "" : gap + (/^[a-z]/i.test(zone) ? "U" : zone.includes(":") ? "Z" : "ZZ");
  return {
    year,
    month,
    day,
    secondsIntoDay: hour * 3600 + Number(minutes) * 60 + Number(seconds ?? 0),
    offset: zone === undefined ? undefined : parseOffset(zone),
    shape: `${shape}${separator.toUpperCase()}HH:mm${seconds ? ":ss" : ""}${fraction ? ".SSS" : ""}${zoneShape}`,
  };
}

function parseDay(text: string) {
  let match = NUMERIC.exec(text);
  if (match) {
    const [all, year, first, month = "", second, day = "", last = ""] = match;
    const shape = month.length + day.length < 4 ? `YYYY${first}M${second}D${last}` : `YYYY${first}MM${second}DD${last}`;
    return { year: Number(year), month: Number(month), day: Number(day), shape, length: all.length };
  }
  const isMonthFirst = (match = MONTH_FIRST.exec(text)) !== null;
  match ??= DAY_FIRST.exec(text);
  if (!match) return undefined;
  const [name, day] = isMonthFirst ? [match[1]!, match[2]!] : [match[2]!, match[1]!];
  const month = MONTHS.findIndex((full) => full.toLowerCase().startsWith(name.toLowerCase())) + 1;
  const parts = [name.length > 3 ? "MMMM" : "MMM", day.length > 1 ? "DD" : "D"];
  const shape = `${(isMonthFirst ? parts : parts.reverse()).join(" ")}${match[3]} YYYY`;
  return { year: Number(match[4]), month, day: Number(day), shape, length: match[0].length };
}

function parseOffset(zone: string): number {
  const [, sign, hours = 0, minutes = 0] = /([+-])(\d\d?):?(\d\d)?$/.exec(zone) ?? [];
  return (sign === "-" ? -1 : 1) * (Number(hours) * 60 + Number(minutes));
}

const offsetFormats = new Map<string, Intl.DateTimeFormat>();

/** Minutes east of UTC in an IANA time zone, or on this machine if none is given. */
export function offsetAt(instant: number, timeZone?: string): number {
  if (timeZone === undefined) return -new Date(instant).getTimezoneOffset();
  if (timeZone === "UTC") return 0;
  let format = offsetFormats.get(timeZone);
  if (!format)
    offsetFormats.set(timeZone, (format = new Intl.DateTimeFormat("en", { timeZone, timeZoneName: "longOffset" })));
  return parseOffset(format.format(instant).split("GMT")[1]!.slice(0, 6));
}

export function isTimeZone(name: string): boolean {
  try {
    offsetAt(0, name);
    return true;
  } catch {
    return false;
  }
}

/** The moment a date means, in milliseconds, when one without an offset is read in `timeZone`. */
export function instantOf(date: TypedDate, timeZone?: string): number {
  const wallClock = Date.UTC(date.year, date.month - 1, date.day) + date.secondsIntoDay * 1000;
  return wallClock - (date.offset ?? offsetAt(wallClock - offsetAt(wallClock, timeZone) * 60_000, timeZone)) * 60_000;
}

/** Writes a moment in a shape that `parseDate` found, as a clock `offset` minutes east of UTC shows it. */
export function formatDate(instant: number, shape: string, offset: number): string {
  const clock = new Date(instant + (shape.endsWith("U") ? 0 : offset * 60_000));
  const pad = (value: number) => String(value).padStart(2, "0");
  const zone = [(offset < 0 ? "-" : "+") + pad(Math.trunc(Math.abs(offset) / 60)), pad(Math.abs(offset) % 60)];
  const month = clock.getUTCMonth();
  const tokens: Record<string, string | number> = {
    YYYY: clock.getUTCFullYear(),
    MMMM: MONTHS[month]!,
    MMM: MONTHS[month]!.slice(0, 3),
    MM: pad(month + 1),
    M: month + 1,
    DD: pad(clock.getUTCDate()),
    D: clock.getUTCDate(),
    HH: pad(clock.getUTCHours()),
    mm: pad(clock.getUTCMinutes()),
    ss: pad(clock.getUTCSeconds()),
    SSS: "000",
    ZZ: zone.join(""),
    Z: zone.join(":"),
    U: "Z",
  };
  return shape.replace(/YYYY|M{1,4}|DD?|HH|mm|ss|SSS|ZZ?|U/g, (token) => String(tokens[token]));
}

/** `2026-03-05`: the day as typed, in no time zone. */
export function isoDay({ year, month, day }: TypedDate): string {
  return formatDate(Date.UTC(year, month - 1, day), "YYYY-MM-DD", 0);
}
