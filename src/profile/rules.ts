import { existsSync } from "node:fs";
import path from "node:path";
import { sliceOf } from "../base/edits.ts";
import { BlogError, messageOf } from "../base/errors.ts";
import { readText } from "../base/files.ts";
import { t } from "../base/messages.ts";
import { Frontmatter } from "../post/frontmatter/frontmatter.ts";
import { isRecord, type Field } from "../post/frontmatter/types.ts";
import { readYaml } from "../post/frontmatter/yaml.ts";
import { Lines } from "../post/lines.ts";
import type { Site } from "../site/site.ts";

export const PROFILE_FILE = ".agent-blog/blog-profile.md";

/** The profile's frontmatter: the part that code enforces. */
export interface ProfileRules {
  readonly privateTerms: readonly string[];
  readonly speechLevel?: { readonly ko?: "haeyo" | "hamnida" | "plain"; readonly ja?: "desumasu" | "dearu" };
  readonly codeLineLength?: number;
  /** False if posts must not have `<style>`. */
  readonly styleTags?: boolean;
  /** In characters of prose. */
  readonly length?: { readonly min?: number; readonly max?: number };
  readonly ticketPrefixes: readonly string[];
  readonly internalDomains: readonly string[];
  /** The keys that the author confirmed. Only those may block, and private terms, which are always the author's own. */
  readonly confirmed: readonly ProfileKey[];
}

export type ProfileKey = Exclude<keyof ProfileRules, "confirmed">;

export type Profile =
  | { readonly state: "none" }
  | { readonly state: "read"; readonly rules: ProfileRules }
  | {
      readonly state: "unavailable";
      readonly reason: string;
      /** Those that could be read all the same, and whether there are surely no others. */
      readonly privateTerms: readonly string[];
      readonly hasAllTerms: boolean;
    };

export const profileOf = (site: Site): Profile => site.derive(readProfile);

/** For masking. It reads the file anew, so that a term added a moment ago is never sent. */
export function privateTermsOf(site: Site): readonly string[] {
  const profile = readProfile(site);
  if (profile.state !== "unavailable") return profile.state === "read" ? profile.rules.privateTerms : [];
  if (profile.hasAllTerms) return profile.privateTerms;
  throw new BlogError(t("Nothing was sent, because your private terms could not be read. {0}", profile.reason));
}

/** A value that is not of its key's type. */
const WRONG = Symbol();
const fold = (name: string) =>
  name
    .normalize("NFC")
    .toLowerCase()
    .replace(/[\s_・･/-]/g, "");
const named = <Name extends string>(names: readonly Name[], typed: unknown) =>
  names.find((name) => fold(name) === fold(String(typed)));

const count = (value: unknown) => (Number.isInteger(value) && (value as number) >= 0 ? value : WRONG);

function words(value: unknown): string[] | typeof WRONG {
  // `a, b` without brackets is one string to YAML, and would match neither.
  if (typeof value === "string" && value.includes(",")) return WRONG;
  const items = [value].flat().filter((item) => item !== null);
  return items.every((item) => typeof item === "string") ? items.map((item) => item.trim()).filter(Boolean) : WRONG;
}

const oneOf = (spellings: Record<string, RegExp>) => (value: unknown) =>
  Object.keys(spellings).find((level) => spellings[level]!.test(fold(String(value)))) ?? WRONG;

const mapOf = (readers: Record<string, (value: unknown) => unknown>) => (value: unknown) => {
  if (!isRecord(value)) return WRONG;
  const entries = Object.entries(value).map(([typed, item]) => {
    const key = named(Object.keys(readers), typed);
    return [key, key === undefined ? WRONG : item === null ? undefined : readers[key]!(item)];
  });
  return entries.some(([, item]) => item === WRONG) ? WRONG : (Object.fromEntries(entries) as unknown);
};

/** Each key with a value of the right type, for messages, and its reader. */
const KEYS: Record<keyof ProfileRules | "version", readonly [example: string, read: (value: unknown) => unknown]> = {
  version: ["1", count],
  privateTerms: ['["one term", "another"]', words],
  speechLevel: [
    "{ ko: haeyo | hamnida | plain, ja: desumasu | dearu }",
    mapOf({
      ko: oneOf({
        haeyo: /^(?:haeyo|해요체?)$/,
        hamnida: /^(?:hamnida|(?:합니다|습니다|합쇼|하십시오)체?)$/,
        plain: /^(?:plain|평어체?|(?:해라|한다)체?)$/,
      }),
      ja: oneOf({ desumasu: /^(?:desumasu|ですます[調体]?|敬体)$/, dearu: /^(?:dearu|plain|だ?である[調体]?|常体)$/ }),
    }),
  ],
  codeLineLength: ["80", (value) => (value === 0 ? WRONG : count(value))],
  styleTags: ["false", (value) => (typeof value === "boolean" ? value : WRONG)],
  length: ["{ min: 1000, max: 6000 }", mapOf({ min: count, max: count })],
  ticketPrefixes: ["[PAY, OPS]", words],
  internalDomains: ["[corp.example.com]", words],
  confirmed: [
    "[speechLevel, codeLineLength]",
    (value) => {
      const keys = [words(value)].flat().map((typed) => (typed === WRONG ? undefined : keyFor(typed)));
      return keys.includes(undefined) ? WRONG : keys;
    },
  ],
};
/** The rule that a key means, however it is spelled. */
export const keyFor = (typed: unknown) => named(Object.keys(KEYS) as (keyof typeof KEYS)[], typed);

/** Eleventy builds Markdown in dot folders too. These keep the profile off such a site. */
export const HIDING_FIELDS = { permalink: "false", eleventyExcludeFromCollections: "true" };

const unavailable = (reason: string, privateTerms: readonly string[] = [], hasAllTerms = false) => ({
  state: "unavailable" as const,
  reason,
  privateTerms,
  hasAllTerms,
});

export const missingProfile = (): string =>
  t("The config says that this blog has a profile, but {0} is not here.", PROFILE_FILE);

function readProfile({ home, config }: Site): Profile {
  const file = path.join(home, PROFILE_FILE);
  if (!existsSync(file)) return config.profile ? unavailable(missingProfile()) : { state: "none" };
  let text: string;
  try {
    text = readText(file);
  } catch (error) {
    return unavailable(messageOf(error));
  }
  return parseProfile(text);
}

/** The rules in a profile's text. Throws if they cannot be read. */
export function rulesIn(text: string): ProfileRules {
  const profile = parseProfile(text);
  if (profile.state === "read") return profile.rules;
  throw new BlogError(profile.reason);
}

function parseProfile(text: string): Exclude<Profile, { state: "none" }> {
  const at = (offset: number, problem: string) =>
    `${PROFILE_FILE}:${new Lines(text).positionAt(offset).line}: ${problem}`;
  const { state, problem, fields } = Frontmatter.read(text);
  if (problem) return unavailable(at(problem.span.start, problem.message), salvageTerms(text));
  if (state === "absent" && TERMS_BLOCK.test(text))
    return unavailable(at(0, t("The rules must come first, between two `---` lines.")), salvageTerms(text));

  const values: Record<string, unknown> = {};
  const problems: string[] = [];
  let mayHideTerms = false;
  for (const field of fields.filter(({ path }) => path.length === 1)) {
    const typed = String(field.path[0]);
    if (Object.hasOwn(HIDING_FIELDS, typed)) continue;
    const key = keyFor(typed);
    const value = key && field.value !== null ? KEYS[key][1](asTyped(text, field, fields)) : undefined;
    const fail = (message: string) => problems.push(at((field.keySpan ?? field.span).start, message));
    if (!key) fail(t("There is no key `{0}`. The keys are: {1}.", typed, Object.keys(KEYS).join(", ")));
    else if (key in values) fail(t("`{0}` is set twice.", typed));
    else if (value === WRONG) fail(t("`{0}` should look like `{1}`.", typed, KEYS[key][0]));
    else if (key === "version" && Number(value) > 1) fail(t("This `version` needs a newer Agent Blog."));
    else {
      if (value !== undefined) values[key] = value;
      continue;
    }
    // An unknown key may be `privateTerms` misspelled.
    mayHideTerms ||= key
      ? key === "privateTerms" || key === "version"
      : /priv|term|secret/i.test(typed) || !hasTerms(fields);
  }
  if (problems[0] !== undefined) return unavailable(problems[0], termsIn(text, fields), !mayHideTerms);
  delete values.version;
  return {
    state: "read",
    rules: { privateTerms: [], ticketPrefixes: [], internalDomains: [], confirmed: [], ...values },
  };
}

const isTerms = ({ path }: Field) => keyFor(path[0]) === "privateTerms";
const hasTerms = (fields: readonly Field[]) => fields.some(isTerms);
const isScalar = ({ value }: Field) => value !== null && typeof value !== "object";
const textOf = (text: string, { value, span }: Field) => (typeof value === "string" ? value : sliceOf(text, span));

/** A term such as `007` or `1.10` is meant as typed, not as the number that YAML reads. */
function asTyped(text: string, field: Field, fields: readonly Field[]): unknown {
  if (!isTerms(field)) return field.value;
  if (!Array.isArray(field.value)) return isScalar(field) ? textOf(text, field) : field.value;
  return fields
    .filter(({ path }) => path.length === 2 && path[0] === field.path[0])
    .map((item) => (isScalar(item) ? textOf(text, item) : item.value));
}

function termsIn(text: string, fields: readonly Field[]): string[] {
  return fields
    .filter((field) => isTerms(field) && isScalar(field) && field.path.length <= 2)
    .flatMap((field) => (field.path.length === 1 ? textOf(text, field).split(",") : textOf(text, field)))
    .map((term) => term.trim())
    .filter(Boolean);
}

const TERMS_BLOCK = /^private[_-]?terms ?:.*(?:\r?\n(?:[ \t\]]|- ).*)*/im;

/** Reads the terms by themselves, so that a syntax error elsewhere does not switch them off. */
function salvageTerms(text: string): string[] {
  const block = TERMS_BLOCK.exec(text)?.[0] ?? "";
  return termsIn(block, readYaml(block, { start: 0, end: block.length }).fields());
}
