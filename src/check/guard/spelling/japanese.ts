import { findJapaneseMarkers } from "../../../post/facts/japanese/markers.ts";
import { holdsKnownWord, isJapanesePast } from "../../../post/facts/japanese/word.ts";
import { groupsOf } from "../../../post/facts/vocabulary.ts";
import { corrector, slipBetween } from "./slips.ts";

/** The usual spelling, then its variants. */
const VARIANTS = `
ください 下さい, でき 出来, いただ 頂, いたし 致し, ありがと 有難 有り難, よろしく 宜しく, および 及び, また 又, ただし 但し, なお 尚, さらに 更に
あらかじめ 予め, なぜ 何故, ほど 程, まで 迄, ぜひ 是非, ちょうど 丁度, もちろん 勿論, ない 無い, なく 無く, なかっ 無かっ, あり 有り, ある 有る
という と言う とゆう, ように 様に, ような 様な, ようです 様です, ずつ づつ, こんにちは こんにちわ, こんばんは こんばんわ, 通り とおり とうり, 雰囲気 ふいんき
子供 子ども, 友達 友だち, いう ゆう, 気づ 気付 気ず, 行い おこない, 行う おこなう, 行っ おこなっ, 始め はじめ, づらい ずらい, ざるを ざるお
やむを得 止む終え やむ終え やむおえ やむをえ 止むを得, 気をつけ 気を付け きをつけ`;

/** Words that are read alike, so that an input method offers one for the other. */
const HOMOPHONES = `
以外 意外, 確率 確立, 以上 異常, 保証 保障 補償, 対象 対称 対照, 制作 製作, 回答 解答 解凍, 移動 異動, 自信 自身 地震, 関心 感心, 過程 課程 仮定 家庭
仕様 使用 私用, 検討 見当 健闘, 公開 後悔 航海, 機会 機械, 意思 意志, 追求 追及 追究, 開放 解放, 収集 収拾, 指示 支持, 構成 校正 公正, 更新 行進 交信
起動 軌道 機動, 移行 以降 意向, 障害 傷害 生涯, 機能 昨日, 習得 修得, 体制 態勢 体勢, 紹介 照会, 特徴 特長, 精算 清算 生産, 規定 既定, 平行 並行, 感想 乾燥
効果 高価 硬貨, 変換 返還, 試行 思考 施行 志向 指向, 完璧 完壁, 専門 専問, 講義 講議 抗議, 成績 成積, 絶対 絶体, 最小 最少, 実践 実戦, 内蔵 内臓
用意 容易, 容量 要領 用量, 正確 性格, 期間 機関, 資料 飼料, 会議 懐疑, 改定 改訂, 解析 懐石, 観光 慣行, 週間 習慣, 時期 時機 次期, 決済 決裁
参照 山椒, 処理 所理, 発表 発票, 原因 原員, 再開 再会, 対処 大暑, 修正 習性 修整, 実行 実効, 作成 作製, 保管 補完, 適正 適性
始 初, 早 速, 暑 熱 厚, 暖 温, 直 治, 合 会 遭, 付 着 就 突, 務 努 勤, 計 測 図 量, 取 撮 採 捕, 聞 効 利 聴, 変 代 替 換 買 帰, 作 造 創, 表 現, 納 収 治
見 観 診, 上 挙 揚, 空 開 明, 写 映 移, 乗 載, 伸 延, 勧 進 薦, 超 越, 指 差 刺, 止 留 泊, 立 建, 分 解 判, 良 善, 固 硬 堅, 探 捜, 返 帰, 追 負, 書 描
送 遅 贈, 空 殻, 生 産, 下 降, 起 興, 押 推, 収 修, 覚 冷 醒, 占 締 閉, 住 済, 絶 断 経, 使 遣, 継 次 注, 解 溶 説, 整 調, 飛 跳, 慣 鳴, 登 上 昇, 離 放 話
引 弾, 増 殖, 回 周, 元 基, 破 敗, 柔 軟, 優 易, 要 居, 打 討 撃, 生 活, 置 起, 掛 欠 賭, 切 着 来, 交 混, 辞 止, 呼 読, 別 分, 沸 湧, 焼 妬
安易 案易, 以前 依然, 意義 異議, 一環 一貫, 応対 応待, 回復 快復, 改善 改繕, 概要 外用, 過小 過少, 管理 監理, 基準 規準, 驚異 脅威, 協力 強力, 競争 競走
究明 糾明, 決定 欠定, 現状 原状, 工程 行程 肯定, 効率 公立, 最新 細心, 最適 最的, 採集 最終, 支店 視点 始点, 事項 時効, 事故 自己, 辞典 時点, 収束 終息, 主催 主宰
消化 消火, 初期 所期, 進行 信仰 振興, 進入 侵入, 制約 誓約, 成功 精巧, 成長 生長, 責任 積任, 選択 洗濯, 送信 送伸, 損失 損質, 対応 体応, 対策 大作, 多様 多用, 端末 単末
通知 通地, 定義 提議, 訂正 定性, 適用 摘要, 展開 転回, 天気 転機 転記, 統合 投合, 同時 同次, 導入 同入, 配信 背信, 反映 繁栄, 反応 半応, 必須 必至, 表示 標示
負荷 付加, 普及 不朽, 復旧 復仇, 変更 偏向 偏光, 返信 変身, 要件 用件, 要請 養成, 予想 予相, 理解 利解, 連携 連係, 景色 気色, 旅行 旅向, 最高 再考, 最近 細菌
交換 好感 高官, 交渉 考証, 記事 生地, 仮想 仮装, 階層 回想 改装, 回線 海鮮, 休暇 旧家, 強化 教科, 検索 研削, 検証 懸賞
構文 公文, 公式 硬式, 故障 呼称, 再現 際限, 支障 師匠, 出荷 出火, 証明 照明, 初心 所信, 審査 診査, 製品 清貧, 設計 雪渓, 想定 装丁, 注意 中尉
調整 調製, 提供 帝京, 内容 内用, 配置 廃置, 文字 門司, 容器 陽気, 冷静 冷製, 週末 終末, 電気 電機 伝記, 意見 異見, 感謝 官舎`;

const usual = new Map(groupsOf(VARIANTS).flatMap(([right, ...others]) => others.map((other) => [other, right!])));
const VARIANT = new RegExp(
  [...usual.keys()].map((word) => word.replace(/^[頂程又尚様更有無致]/, "(?<![一-鿿])$&(?![一-鿿])")).join("|"),
  "g",
);
const homophones = groupsOf(HOMOPHONES);
const HOMOPHONE = new RegExp(
  homophones
    .flat()
    .sort((a, b) => b.length - a.length)
    .map((word) => (word.length > 1 ? word : `${word}(?=[ぁ-ゖ])`))
    .join("|"),
  "g",
);

export const standardJapanese = (text: string): string => text.replace(VARIANT, (word) => usual.get(word)!);

export function respellJapanese(before: string, after: string): (text: string) => string {
  const steps = [
    corrector(HOMOPHONE, before, after, (a, b) => homophones.some((group) => group.includes(a) && group.includes(b))),
    corrector(/[ァ-ヺー]+/g, before, after, isKatakanaCorrection),
    corrector(/(?:[ぁ-ゖ]|(?<=[しまで])[a-z](?![a-z]))+/g, before, after, isHiraganaCorrection),
    kanaToKanji(before, after),
  ];
  return (text) => steps.reduce((result, step) => step(result), text);
}

/** A verb that one side spells out and the other writes with its kanji, in the same place and with the same ending. */
function kanaToKanji(before: string, after: string): (text: string) => string {
  const spellings = (written: string, spelled: string) =>
    [...written.matchAll(/(.[はがをにでもとて、])([一-鿿])((?![はがをにでもとのへだ])[ぁ-ゖ]{2})/g)].flatMap(
      ([whole, lead, kanji, ending]) => {
        const start = spelled.includes(kanji!) ? -1 : spelled.indexOf(lead!);
        const kana =
          start < 0 ? undefined : new RegExp(`^[ぁ-ゖ]{1,3}?${ending}`).exec(spelled.slice(start + 2, start + 8))?.[0];
        return kana && !holdsKnownWord(kana) ? [[lead + kana, whole] as const] : [];
      },
    );
  const pairs = [
    ...spellings(after, before),
    ...spellings(before, after).map(([kana, kanji]) => [kanji, kana] as const),
  ];
  return (text) => pairs.reduce((result, [from, to]) => result.replace(from, () => to), text);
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
  if (meant.length < 4) return slip?.kind === "doubled";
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
