import { groupsOf } from "./vocabulary.ts";

/** Each group is one unit, named by its first spelling. */
const SPELLINGS = `
% percent pct 퍼센트 프로 パーセント, %p pp 퍼센트포인트 %포인트 %ポイント
$ dollar dollars usd 달러 불 ドル, ₩ won krw 원 ウォン, ¥ yen jpy 엔 円, € euro euros eur 유로 ユーロ, £ gbp, cent cents 센트
ns nanosecond nanoseconds, μs microsecond microseconds, ms millisecond milliseconds msec 밀리초 ミリ秒
second seconds sec secs s 초 秒 秒間, minute minutes min mins 분 分 分間, hour hours hr hrs h 시간 時間
day days 일 일간 日 日間, week weeks 주 주간 주일 週 週間, month months 개월 달 か月 ヶ月 カ月 ヵ月 ケ月 箇月, year years yr yrs 년 년간 年 年間
월 月, 시 時, am a.m., pm p.m.
mm millimeter millimeters 밀리미터, cm centimeter centimeters centimetres 센티미터 센티 センチ センチメートル
m meter meters metre metres 미터 メートル, km kilometer kilometers kilometre kilometres 킬로미터 キロメートル
mile miles 마일 マイル, foot feet ft, inch inches 인치 インチ, px pixel pixels 픽셀 ピクセル
mg milligram milligrams, g gram grams 그램 グラム, kg kilogram kilograms 킬로그램 キログラム, lb lbs pound pounds, 킬로 キロ
ml milliliter milliliters 밀리리터 ミリリットル, l liter liters litre litres 리터 リットル
byte bytes 바이트 バイト, kb kilobyte kilobytes 킬로바이트 キロバイト, mb megabyte megabytes 메가바이트 메가 メガバイト
gb gigabyte gigabytes 기가바이트 기가 ギガバイト, tb terabyte terabytes 테라바이트 テラバイト
kib, mib, gib, tib, bps, kbps, mbps, gbps, hz, khz, mhz, ghz, kw, mw, kwh, mwh, mah
° degree degrees 도 度, °c, °f, x × times 배 倍, 번 회 차례 回, 번째 째 番目 つ目, 명 사람 人 名, 살 세 歳 才
대, 권, 장, 잔, 병, 곳 군데, 건, 마리, 층, 위, 점, 줄, 편, 박, 차, 평, 쪽 페이지, 분기, 인분, 그릇, 벌, 켤레, 칸, 곡, 채, 단계
台, 冊, 枚, 杯, 本, 件, 匹, 階, 位, 点, 行, 泊, 割, 軒, 社, 章, 種類, 箇所 か所 ヶ所 カ所
개 가지 個 つ`;

export const UNITS: ReadonlyMap<string, string> = new Map(
  groupsOf(SPELLINGS).flatMap((group) => group.map((spelling) => [spelling, group[0]!] as const)),
);

/** The counter that fits anything, and so says nothing. */
export const PLAIN_COUNTER = "개";

export const UNIT_PATTERN = [...UNITS.keys()]
  .sort((a, b) => b.length - a.length)
  .map((spelling) => spelling.replace(/[$.]/g, "\\$&") + (/[a-z]$/.test(spelling) ? "(?![a-z])" : ""))
  .join("|");
