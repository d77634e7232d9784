import type { Entry } from "./entry.ts";
import type { Site } from "./site.ts";
import { pagePath, type Source } from "./source.ts";
import { isUnpublished } from "./status.ts";

/** Which text a post is, and in which language. Translations of each other share a key. */
export interface Version {
  readonly key: string;
  /** As the blog spells it, in lower case. Empty if nothing marks it, as for most blogs' main language. */
  readonly language: string;
}

const CODE =
  "(?:ko|kr|en|ja|jp|zh|cn|tw|de|fr|es|pt|it|ru|uk|pl|nl|sv|tr|vi|th|id|ar|fa|he|hi)(?:[-_](?:[A-Za-z]{2}|[Hh]an[st]))?";
const SUFFIX = new RegExp(`\\.(${CODE})(?=\\.\\w+$)`);
const FOLDER = new RegExp(`(?<=^|/)(${CODE}|korean|english|japanese)/`);
const DOCUSAURUS_FOLDER = /^i18n\/([\w-]+)\/docusaurus-plugin-content-/;
const KEY_FIELDS = ["translationKey", "translationkey", "translation_key", "lang-ref", "lang_ref", "ref"];
const LANGUAGE_FIELDS = ["lang", "language", "locale"];
const LANGUAGE_VALUE = new RegExp(`^${CODE}$`, "i");

export function versionOf({ path, frontmatter: { data } }: Source): Version {
  const mark = DOCUSAURUS_FOLDER.exec(path) ?? SUFFIX.exec(path) ?? FOLDER.exec(path);
  const stated = LANGUAGE_FIELDS.map((name) => data[name]).find(
    (value): value is string => typeof value === "string" && LANGUAGE_VALUE.test(value),
  );
  const key = KEY_FIELDS.map((name) => data[name]).find((value) => value && typeof value !== "object");
  const unmarked = mark ? path.slice(0, mark.index) + path.slice(mark.index + mark[0].length) : path;
  return {
    key: (key === undefined ? pagePath(unmarked) : `=${key as string}`).normalize("NFC"),
    language: (mark?.[1] ?? stated ?? "").toLowerCase(),
  };
}

export function areTranslations(a: Source, b: Source): boolean {
  const [first, second] = [versionOf(a), versionOf(b)];
  return first.language !== second.language && (first.key === second.key || Boolean(first.language && second.language));
}

/** The post's versions in other languages, drafts included. */
export function translationsOf(site: Site, source: Source): Map<string, Entry> {
  const { key, language } = versionOf(source);
  const others = new Map(site.derive(groupVersions).get(key));
  others.delete(language);
  return others;
}

const MIN_OTHERS = 3;

/** The languages that every other published post in this one's language is also in. */
export function expectedTranslations(
  site: Site,
  source: Source,
): { language: string; exists: boolean; example: Entry }[] {
  const published = site.derive(listPublished);
  if (published.size === 0) return [];
  const texts = site.derive(groupVersions);
  const { key, language } = versionOf(source);
  const collection = collectionOf(site, source);
  const others = (published.get(language) ?? []).filter((text) => text.key !== key && text.collection === collection);
  if (others.length < MIN_OTHERS) return [];
  const own = translationsOf(site, source);
  return [...texts.get(others[0]!.key)!]
    .filter(([other]) => other !== language && others.every((text) => texts.get(text.key)!.has(other)))
    .map(([other, example]) => ({ language: other, exists: own.has(other), example }));
}

const collectionOf = (site: Site, { path }: Source) =>
  site.isInDraftFolder(path) ? "" : site.layout.collectionOf(path);

const mayBeMarked = ({ path, frontmatter: { data } }: Source) =>
  [DOCUSAURUS_FOLDER, SUFFIX, FOLDER].some((mark) => mark.test(path)) || LANGUAGE_FIELDS.some((name) => name in data);

const versions = new WeakMap<Entry, Version>();

/** For each key, its posts by language. Empty for a blog that marks no language. */
function groupVersions({ posts }: Site) {
  const texts = new Map<string, Map<string, Entry>>();
  for (const entry of posts.some(mayBeMarked) ? posts : []) {
    if (!versions.has(entry)) versions.set(entry, versionOf(entry));
    const { key, language } = versions.get(entry)!;
    texts.set(key, (texts.get(key) ?? new Map<string, Entry>()).set(language, entry));
  }
  return texts;
}

/** The published texts of each language. Empty unless the blog has translations. */
function listPublished(site: Site) {
  const texts = [...site.derive(groupVersions)];
  const published = new Map<string, { key: string; collection: string }[]>();
  if (texts.filter(([, byLanguage]) => byLanguage.size > 1).length < MIN_OTHERS) return published;
  for (const [key, byLanguage] of texts) {
    for (const [language, entry] of byLanguage) {
      if (!published.has(language)) published.set(language, []);
      if (!isUnpublished(site, entry)) published.get(language)!.push({ key, collection: collectionOf(site, entry) });
    }
  }
  return published;
}
