import { findJapaneseMarkers } from "../../../post/facts/japanese/markers.ts";
import { isJapanesePast, lookUp, vocabulary, withoutLongEnd } from "../../../post/facts/japanese/word.ts";
import { groupsOf } from "../../../post/facts/vocabulary.ts";
import { corrector, slipBetween } from "./slips.ts";

/** The usual spelling, then its variants. */
const VARIANTS = `
ください 下さい, でき 出来, いただ 頂, いたし 致し, ありがと 有難 有り難, よろしく 宜しく, および 及び, また 又, ただし 但し, なお 尚, さらに 更に
あらかじめ 予め, なぜ 何故, ほど 程, まで 迄, ぜひ 是非, ちょうど 丁度, もちろん 勿論, ない 無い, なく 無く, なかっ 無かっ, あり 有り, ある 有る
という と言う とゆう, ように 様に, ような 様な, ようです 様です, ずつ づつ, こんにちは こんにちわ, こんばんは こんばんわ, 通り とおり とうり, 雰囲気 ふいんき
子供 子ども, 友達 友だち, いう ゆう, 気づ 気付 気ず, 行い おこない, 行う おこなう, 行っ おこなっ, 始め はじめ, づらい ずらい, ざるを ざるお
でした でしだ, ました ましだ
やむを得 止む終え やむ終え やむおえ やむをえ 止むを得, 気をつけ 気を付け きをつけ, ばかり ばっかり, いいよ ええよ, 本当 ホンマ ほんま ホント`;

/** Katakana that look like the hiragana around them. */
const LOOKALIKE = /(?<=[ぁ-ゖ])[リヘベペカ](?=[ぁ-ゖ])/g;
const KANJI_RUN = /[一-鿿々]+/g;
const NAME_SUFFIX = /^(?:.?さん|くん|ちゃん|.?氏|[君様市県町村区駅]|先生)/;

const usual = new Map(groupsOf(VARIANTS).flatMap(([right, ...others]) => others.map((other) => [other, right!])));
const VARIANT = new RegExp(
  [...usual.keys()].map((word) => word.replace(/^[頂程又尚様更有無致]/, "(?<![一-鿿])$&(?![一-鿿])")).join("|"),
  "g",
);

export const standardJapanese = (text: string): string =>
  text
    .replace(VARIANT, (word) => usual.get(word)!)
    .replace(LOOKALIKE, (kana) => String.fromCharCode(kana.charCodeAt(0) - 0x60));

export function respellJapanese(before: string, after: string): (text: string) => string {
  const steps = [
    kanaAndKanji(before, after),
    corrector(KANJI_RUN, before, after, (typed, meant) => isMisconverted(typed, meant, before, after)),
    corrector(/(?<![一-鿿])[一-鿿][ぁ-ゖ]{1,12}/g, before, after, isReadAlike),
    corrector(/[ァ-ヺー]+/g, before, after, isKatakanaCorrection),
    corrector(/(?:[ぁ-ゖ]|(?<=[しまで])[a-z](?![a-z]))+/g, before, after, isHiraganaCorrection),
  ];
  return (text) => steps.reduce((result, step) => step(result), text);
}

const readingsOf = (word: string) => lookUp(word)?.tags ?? [];
const shareOne = (a: readonly string[], b: readonly string[]) => a.some((reading) => b.includes(reading));

/** A word that one side spells out and the other writes in kanji, between the same two letters. */
function kanaAndKanji(before: string, after: string): (text: string) => string {
  const spellings = (written: string, spelled: string) =>
    [...written.matchAll(KANJI_RUN)].flatMap(({ 0: kanji, index }) => {
      const [lead, next] = [written.charAt(index - 1), written.charAt(index + kanji.length)];
      if (spelled.includes(lead + kanji + next)) return [];
      const places = (kana: string) => [lead + kana + next, ...(kana.length > 2 ? [kana] : [])];
      const found = readingsOf(kanji).flatMap((kana) =>
        places(kana).map((place) => [place, place === kana ? kanji : lead + kanji + next] as const),
      );
      return found.filter(([kana]) => spelled.includes(kana) && !written.includes(kana)).slice(0, 1);
    });
  const pairs = [
    ...spellings(after, before),
    ...spellings(before, after).map(([kana, kanji]) => [kanji, kana] as const),
  ];
  return (text) => pairs.reduce((result, [from, to]) => result.replace(from, () => to), text);
}

/** 帰る and 変える, or 行なう and 行う. */
function isReadAlike(typed: string, meant: string): boolean {
  const spelledOut = (word: string) => readingsOf(word[0]!).map((stem) => stem + word.slice(1));
  return shareOne(spelledOut(typed), spelledOut(meant));
}

/** An input method offered the wrong kanji for the right sounds: a homophone, or a compound that does not exist. */
function isMisconverted(typed: string, meant: string, before: string, after: string): boolean {
  if (typed.length !== meant.length) return false;
  const wrong = Array.from(typed, (_, at) => at).filter((at) => typed[at] !== meant[at]);
  const [first, last] = [wrong[0]!, wrong.at(-1)!];
  const rest = after.indexOf(meant) + last + 1;
  if (last - first > 1 || NAME_SUFFIX.test(after.slice(rest, rest + 5))) return false;
  const [was, is] = [vocabulary.describe([typed[first]!]), vocabulary.describe([meant[first]!])];
  if (shareOne(was.opposites ?? [], is.keys)) return false;
  if (meant.length === 1) {
    return before[before.indexOf(typed) + 1] === after[rest] && shareOne(readingsOf(typed), readingsOf(meant));
  }
  const soundsAlike = wrong.every((at) => shareOne(readingsOf(`-${typed[at]}`), readingsOf(`-${meant[at]}`)));
  const isWordAt = (start: number, length: number) => {
    if (start < 0 || start + length <= last || start + length > meant.length) return false;
    const [was, is] = [typed.slice(start, start + length), meant.slice(start, start + length)];
    if (vocabulary.knows(was)) return shareOne(readingsOf(was), readingsOf(is));
    const hasSuffix = length === 3 && first === start + 2 && vocabulary.knows(is.slice(0, 2));
    return soundsAlike && (vocabulary.knows(is) || hasSuffix);
  };
  return [first, first - 1, first - 2].some((start) => isWordAt(start, 2) || isWordAt(start, 3));
}

/** Without voicing marks, long vowels and the size of a kana, which is where the slips are. */
function roughly(kana: string): string {
  return kana
    .replace(/ヴ[ァィェォ]?/g, (sound) => ({ ヴァ: "バ", ヴィ: "ビ", ヴェ: "ベ", ヴォ: "ボ" })[sound] ?? "ブ")
    .normalize("NFD")
    .replace(/[\u3099\u309aーッ]/g, "")
    .replace(/[ァィゥェォャュョ]/g, (small) => String.fromCharCode(small.charCodeAt(0) + 1))
    .replaceAll("ツ", "シ")
    .replaceAll("ソ", "ン");
}

const NEAR_NAMES = /^(?:オーストラ?リア|パリ|バリ)$/;

function isKatakanaCorrection(typed: string, meant: string): boolean {
  const slip = slipBetween(typed, meant);
  if (NEAR_NAMES.test(typed) && NEAR_NAMES.test(meant)) return false;
  const isWord = (word: string) => vocabulary.knows(withoutLongEnd(word));
  if (isWord(typed) && isWord(meant)) return meant.length > 3 && roughly(typed) === roughly(meant);
  if (isWord(meant) && slip && meant.length > 3) return true;
  if (meant.length < 4) return slip?.kind === "doubled" || (isWord(meant) && roughly(typed) === roughly(meant));
  return (
    roughly(typed) === roughly(meant) ||
    slip?.kind === "transposed" ||
    slip?.kind === "doubled" ||
    (slip !== undefined && meant.length >= (slip.kind === "replaced" ? 7 : 5))
  );
}

function isHiraganaCorrection(typed: string, meant: string): boolean {
  const slip = slipBetween(typed, meant);
  if (!slip || meant.length < 3) return false;
  if (slip.kind === "doubled" || slip.kind === "transposed" || /^[a-z]/.test(slip.letters)) return true;
  if (/ま(?:せん|した)/.test(meant) && !/ま(?:す|せん|し[たてょ])/.test(typed)) return true;
  const markers = (kana: string) =>
    findJapaneseMarkers(`見${kana}`)
      .flatMap(({ terms }) => terms.flatMap(({ keys }) => keys))
      .join();
  const isParticle = slip.at === 0 && slip.kind === "replaced";
  return (
    !isParticle &&
    meant.length > 3 &&
    markers(typed) === markers(meant) &&
    isJapanesePast(typed) === isJapanesePast(meant)
  );
}
