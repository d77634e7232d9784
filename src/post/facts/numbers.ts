import { matchesOf, type Phrase } from "./markers.ts";
import type { Term } from "./term.ts";
import { PLAIN_COUNTER, UNIT_PATTERN, UNITS } from "./units.ts";
import { wordsOf } from "./vocabulary.ts";

const counting = (words: string, first: number, step = 1) =>
  wordsOf(words).flatMap((spellings, index) =>
    spellings.split("/").map((word) => [word, first + index * step] as const),
  );

const ENGLISH = new Map([
  ...counting("zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen", 0),
  ...counting("sixteen seventeen eighteen nineteen", 16),
  ...counting("twenty thirty forty/fourty fifty sixty seventy eighty ninety", 20, 10),
]);
const NATIVE_ONES = new Map(counting("하나/한 둘/두 셋/세/석 넷/네/넉 다섯 여섯 일곱 여덟 아홉", 1));
const NATIVE_TENS = new Map(counting("열 스물/스무 서른 마흔 쉰 예순 일흔 여든 아흔", 10, 10));
const DIGITS = new Map([
  ...ENGLISH,
  ...NATIVE_ONES,
  ...NATIVE_TENS,
  ...counting("〇 一/일/ひと 二/이/ふた 三/삼/みっ 四/사/よっ 五/오 六/육 七/칠 八/팔 九/구", 0),
]);
const SCALES = new Map(Object.entries({ dozen: 12, 십: 10, 十: 10, hundred: 100, 백: 100, 百: 100, 천: 1e3, 千: 1e3 }));
const GROUP_SCALES = new Map([
  ...Object.entries({ thousand: 1e3, k: 1e3, million: 1e6, billion: 1e9, trillion: 1e12 }),
  ...Object.entries({ 만: 1e4, 万: 1e4, 억: 1e8, 億: 1e8, 조: 1e12, 兆: 1e12 }),
]);

const anyOf = (...maps: ReadonlyMap<string, number>[]) =>
  `(?:${maps
    .flatMap((map) => [...map.keys()])
    .sort((a, b) => b.length - a.length)
    .join("|")})`;

const FIGURE = String.raw`\d+(?:,\d{3}(?!\d))*(?:[.:]\d+)*`;
const ENGLISH_SCALE = "(?:dozen|hundred|thousand|million|billion|trillion)";
const BELOW_HUNDRED = `(?:[a-z]{3,5}ty[ -](?:one|two|three|four|five|six|seven|eight|nine)|${anyOf(ENGLISH)})`;
const CJK_SCALE = "[십백천만억조十百千万億兆]";
const BEFORE_UNIT = `(?= ?(?:${UNIT_PATTERN}))`;
/** After a number, 개념 and 대상 are words, and no counters. */
const NOT_A_LONGER_WORD =
  "(?!(?<=개)[념발선체]|(?<=대)[상안표]|(?<=번)[호역]|(?<=명)[령세]|(?<=장)[점소치]|(?<=위)[치험]|(?<=차)[원이])";
const FRACTION = /[¼-¾⅐-⅞]/;
const NUMERALS = [
  String.raw`(?:\d{1,3} ?)?${FRACTION.source}`,
  String.raw`\d{4}-\d\d-\d\d`,
  String.raw`${FIGURE}(?:${CJK_SCALE}{1,3}(?: ?\d[\d,]{0,4}${CJK_SCALE}{1,3}){0,4}(?:\d{1,4})?| ${ENGLISH_SCALE}\b|k\b|(?:st|nd|rd|th)\b)?`,
  String.raw`\b(?:${BELOW_HUNDRED}|a(?= ${ENGLISH_SCALE}\b))(?: ${ENGLISH_SCALE}(?:(?: and)? ${BELOW_HUNDRED})?){0,4}\b`,
  `(?<![가-힣])(?:${anyOf(NATIVE_TENS)} ?${anyOf(NATIVE_ONES)}?|${anyOf(NATIVE_ONES)})(?:(?= (?:${UNIT_PATTERN}))|(?=[개명번달살잔권배]|시간|가지|마리))`,
  `(?<![가-힣])(?:하나|둘|셋|넷|다섯|여섯|일곱|여덟|아홉|[두세](?= ))(?=[이가은는을를의도만씩로]?(?![가-힣]))`,
  `(?<![가-힣])(?:[일이삼사오육칠팔구]?[십백천만억] ?){1,6}[일이삼사오육칠팔구]??${BEFORE_UNIT}`,
  `(?!十分)[〇一二三四五六七八九十百千][〇一二三四五六七八九十百千万億兆]{0,15}${BEFORE_UNIT}|(?:ひと|ふた|みっ|よっ)(?=つ)`,
];
const SIGN = String.raw`(?<![\w%)가-힣一-鿿-]|\d )[-−+]|minus |마이너스 |영하 |マイナス`;
const QUANTITY = new RegExp(
  `(?<sign>${SIGN})?(?<currency>[$₩¥€£] ?)?(?<numeral>${NUMERALS.join("|")})(?:[ -]?(?<unit>${UNIT_PATTERN})${NOT_A_LONGER_WORD})?`,
  "gi",
);
const PART = new RegExp(String.raw`\d[\d,]*(?:\.\d+)?|${anyOf(DIGITS, SCALES, GROUP_SCALES)}`, "g");

/** Each has a narrow form of the same length, so offsets hold. */
const FULL_WIDTH = /[０-９Ａ-Ｚａ-ｚ％＄￡￥￦]|(?<=[０-９])[，．：](?=[０-９])/g;

/** Figures and spelled-out numbers, each followed by its unit or currency. `1,000`, `천` and `a thousand` agree. */
export function findQuantities(text: string): Phrase[] {
  const narrow = text.replace(FULL_WIDTH, (wide) => wide.normalize("NFKC"));
  return matchesOf(QUANTITY, narrow).map((match) => {
    const { sign, currency, numeral = "", unit } = match.groups!;
    const span = { start: match.index, end: match.index + match[0].length };
    const value = (!sign ? "" : sign === "+" ? "+" : "-") + valueOf(numeral.trim().toLowerCase());
    const units = [currency, unit].flatMap((spelling) => (spelling ? [unitOf(spelling.trim())] : []));
    const isYear = /^(?:19|20)\d\d$/.test(numeral) && units.every((name) => name === "year");
    const isDate = isYear || units.includes("월") || /^\d{4}-/.test(numeral);
    // "One" is as often an article or a pronoun as it is a count.
    const isArticle = /^(?:one|한|하나|一|ひと)$/i.test(numeral) && units.every((name) => name === PLAIN_COUNTER);
    const terms: Term[] = [
      { ...span, kind: isDate ? "date" : "number", keys: [`number:${value}`], weight: isArticle ? "free" : "firm" },
    ];
    for (const name of isYear ? [] : units.filter((name) => name !== PLAIN_COUNTER)) {
      terms.push({ ...span, kind: "unit", keys: [`unit:${name}`, name], weight: "firm" });
    }
    return { ...span, terms };
  });
}

/** Spellings whose letter case makes them another unit: bits for bytes, mega for milli, and the reverse. */
const CASED_UNIT = /^(?:[KMGT]i?b|[kKMGT]?B(?:ps|PS)|M[smgl]?|MWh?|mHz)$/;

function unitOf(spelling: string): string {
  return CASED_UNIT.test(spelling) ? spelling : (UNITS.get(spelling.toLowerCase()) ?? spelling);
}

function valueOf(numeral: string): string {
  if (FRACTION.test(numeral))
    return `${numeral.slice(0, -1).trim()} ${numeral.at(-1)!.normalize("NFKC").replace("⁄", "/")}`.trim();
  // Figures stay text: version 1.10 is not 1.1, and a long id would be rounded.
  const figure = /^([\d,.:-]+)(?:st|nd|rd|th)?$/.exec(numeral)?.[1];
  if (figure) return figure.replaceAll(",", "");
  const isPositional = /^[〇一二三四五六七八九]+$/.test(numeral);
  let [total, group, digits] = [0, 0, 0];
  for (const [part] of numeral.matchAll(PART)) {
    const [scale, groupScale] = [SCALES.get(part), GROUP_SCALES.get(part)];
    if (scale) [group, digits] = [group + (digits || 1) * scale, 0];
    else if (groupScale) [total, group, digits] = [total + (group + digits || 1) * groupScale, 0, 0];
    else digits = digits * (isPositional ? 10 : 1) + (DIGITS.get(part) ?? Number(part.replaceAll(",", "")));
  }
  return String(Number((total + group + digits).toPrecision(15)));
}
