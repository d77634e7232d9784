import { t } from "../base/messages.ts";
import { Conventions } from "../site/conventions.ts";
import type { Site } from "../site/site.ts";
import { folderOf, pagePath } from "../site/source.ts";
import { Tally } from "../site/tally.ts";
import { distributionOf, type Distribution } from "./distribution.ts";
import type { MeasuredRules } from "./edit-rules.ts";
import { lengthsOf, levelsOf } from "./inventory.ts";
import type { Measure } from "./measure.ts";
import { idFor, scopeName, type Scope, type Section, type Statement } from "./statements.ts";
import { LEVEL_NAMES } from "./voice.ts";
import type { Voice } from "./voice-groups.ts";

const DAY = 86_400_000;
const percent = (part: number, whole: number) => `${Math.round((100 * part) / whole)}%`;
const usual = ({ p25, p75 }: Distribution) => (p25 === p75 ? String(p25) : `${p25}–${p75}`);

function statements(section: Section, scope: Scope, texts: Record<string, string | false | undefined>): Statement[] {
  const { language, author } = scope;
  return Object.entries(texts).flatMap(([topic, text]) =>
    text ? { id: idFor(topic, scope), section, language, author, mark: "measured" as const, text } : [],
  );
}

/** What the numbers say, in words. "Usually" is the middle half. */
export function measuredStatements(site: Site, measures: readonly Measure[], voices: readonly Voice[]): Statement[] {
  if (measures.length === 0) return [];
  const shares = voices
    .filter(({ language, author }) => language && !author)
    .map((voice) => `${scopeName(voice)} ${percent(voice.measures.length, measures.length)}`);
  return [
    ...statements("Site conventions", {}, conventionsOf(site, measures)),
    ...statements("Audience", {}, { languages: shares.length > 0 && t("Posts are in: {0}.", shares.join(", ")) }),
    ...voices.flatMap((voice) => [
      ...statements("Voice", voice, soundOf(voice.measures)),
      ...statements(voice.author ? "Voice" : "Structure", voice, shapeOf(voice.measures)),
    ]),
    ...statements("Publication", {}, { pace: paceOf(measures) }),
  ];
}

function conventionsOf(site: Site, measures: readonly Measure[]) {
  const conventions = new Conventions(measures.map(({ entry }) => entry));
  const keys = [...conventions.keys].filter(([, posts]) => posts >= 0.9 * measures.length).map(([key]) => `\`${key}\``);
  const latest = measures.slice(0, 20).map(({ entry }) => folderOf(pagePath(entry.path)));
  const date = conventions.dateStyle;
  return {
    site: t("Engine: {0}. Published posts: {1}.", site.engine.name, measures.length),
    folder: t("Recent posts are mostly in `{0}`.", new Tally(latest).commonest || "."),
    fields: keys.length > 0 && t("At least nine posts in ten have the fields {0}.", keys.join(", ")),
    dates: date && t("The date is in `{0}`, shaped as `{1}`.", date.key, date.shape),
  };
}

function soundOf(measures: readonly Measure[]) {
  const { sentence, paragraph } = lengthsOf(measures);
  const levels = [...levelsOf(measures)]
    .sort((a, b) => b[1] - a[1])
    .map(([level, posts]) => `${LEVEL_NAMES[level]} ${posts}/${measures.length}`);
  return {
    level: levels.length > 0 && t("Posts that keep to one speech level: {0}.", levels.join(", ")),
    sentences:
      sentence.count > 0 &&
      t("A sentence usually has {0} characters, and a paragraph {1}.", usual(sentence), usual(paragraph)),
  };
}

function shapeOf(measures: readonly Measure[]) {
  const { title, body } = lengthsOf(measures);
  const share = (name: "codeBlocks" | "lists" | "images" | "links") =>
    percent(measures.filter((measure) => measure[name] > 0).length, measures.length);
  const headings = distributionOf(measures.map((measure) => measure.headings));
  return {
    size: t(
      "A post usually has {0} characters of prose and {1} headings, and its title {2} characters.",
      usual(body),
      usual(headings),
      usual(title),
    ),
    elements: t(
      "{0} of posts have code, {1} lists, {2} images and {3} links.",
      share("codeBlocks"),
      share("lists"),
      share("images"),
      share("links"),
    ),
  };
}

function paceOf(measures: readonly Measure[]): string | false {
  const times = measures.flatMap(({ time }) => time ?? []).slice(0, 21);
  const gaps = distributionOf(times.slice(1).map((time, index) => Math.round((times[index]! - time) / DAY)));
  return gaps.count >= 4 && t("Recent posts are usually {0} days apart.", usual(gaps));
}

const MIN_POSTS = { speechLevel: 5, length: 20 };
/** The share of the published posts that a new rule may warn about. */
const MAX_WARNED = { speechLevel: 0.05, length: 0.02 };

/** Only rules that the author's posts already keep. */
export function measuredRules(measures: readonly Measure[]): MeasuredRules {
  const levels = (["ko", "ja"] as const).flatMap((language) => {
    const own = measures.filter((measure) => measure.language === language);
    const tally = levelsOf(own);
    const level = tally.commonest;
    const warned = own.filter((measure) => !measure.keepsLevel || (measure.level ?? level) !== level).length;
    const holds = level && tally.count(level) >= MIN_POSTS.speechLevel && warned <= MAX_WARNED.speechLevel * own.length;
    return holds ? [[language, level] as const] : [];
  });
  const { p10, p90 } = distributionOf(measures.map(({ bodyLength }) => bodyLength));
  const length = { min: Math.floor(p10 / 200) * 100, max: Math.ceil(p90 / 500) * 1000 };
  const outside = measures.filter(({ bodyLength }) => bodyLength < length.min || bodyLength > length.max).length;
  const holds = measures.length >= MIN_POSTS.length && length.min > 0 && outside <= MAX_WARNED.length * measures.length;
  return {
    speechLevel: levels.length > 0 ? Object.fromEntries(levels) : undefined,
    length: holds ? length : undefined,
  };
}
