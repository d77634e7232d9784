import { existsSync } from "node:fs";
import path from "node:path";
import { BlogError } from "../base/errors.ts";
import { readText } from "../base/files.ts";
import type { Site } from "../site/site.ts";
import { missingProfile, PROFILE_FILE, rulesIn, type ProfileRules } from "./rules.ts";
import { authorKey, readBody, scopeName, topicOf, type Scope, type Statement } from "./statements.ts";

export const LEVEL_NAMES = {
  haeyo: "해요체",
  hamnida: "합니다체",
  plain: "평어체 (~다)",
  desumasu: "です・ます",
  dearu: "だ・である",
} as const;

/** As it is saved now, so that a statement dropped a moment ago is never used. */
export function savedProfile({ home }: Site): string | undefined {
  const file = path.join(home, PROFILE_FILE);
  return existsSync(file) ? readText(file) : undefined;
}

/** The profile's statements that apply, as text for a prompt. Empty without a profile. */
export function voiceOf(site: Site, { language, author }: Scope): string {
  const text = savedProfile(site);
  if (text === undefined && site.config.profile) throw new BlogError(missingProfile());
  if (text === undefined) return "";
  const rules = rulesIn(text);
  const applying = readBody(text).statements.filter(
    (statement) =>
      statement.section !== "Site conventions" &&
      statement.section !== "Publication" &&
      (!statement.language || !language || statement.language === language) &&
      (!statement.author || authorKey(statement.author) === authorKey(author ?? "")),
  );
  const isOutranked = (general: Statement) =>
    !general.author &&
    general.mark !== "author-confirmed" &&
    applying.some((own) => own.author && own.language === general.language && topicOf(own.id) === topicOf(general.id));
  const lines = applying
    .filter((statement) => !isOutranked(statement))
    .map(
      ({ mark, text, language: own }) =>
        `[${mark}] ${own && !language ? `In ${scopeName({ language: own })}: ` : ""}${text}`,
    );
  const all = [...ruleLines(rules, language), ...lines];
  if (all.length === 0) return "";
  const lead = "The author's writing profile. Rules and author-confirmed statements bind; the others are tendencies.";
  return [lead, ...all.map((line) => `- ${line}`)].join("\n");
}

function ruleLines({ speechLevel, length, codeLineLength, styleTags }: ProfileRules, language: Scope["language"]) {
  const levels = (["ko", "ja"] as const).flatMap((code) => {
    const level = (language ?? code) === code ? speechLevel?.[code] : undefined;
    return level ? `Write ${scopeName({ language: code })} in ${LEVEL_NAMES[level]}.` : [];
  });
  return [
    ...levels,
    length?.min && `A whole post has at least ${length.min} characters of prose, but is never padded to get there.`,
    length?.max && `A whole post has at most ${length.max} characters of prose.`,
    codeLineLength && `Lines of code have at most ${codeLineLength} characters.`,
    styleTags === false && "No <style> tags.",
  ].flatMap((line) => (line ? `[rule] ${line}` : []));
}

/** What the author wants to be reminded of before publishing. An unreadable profile is the check's to report. */
export function remindersOf(site: Site): string[] {
  try {
    return readBody(savedProfile(site) ?? "")
      .statements.filter(({ section, isOwn }) => section === "Publication" && isOwn)
      .map(({ text }) => text);
  } catch (error) {
    if (error instanceof BlogError) return [];
    throw error;
  }
}
