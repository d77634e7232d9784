import { addTo } from "../base/multimap.ts";
import type { Measure } from "./measure.ts";
import { authorKey, type Scope } from "./statements.ts";

/** The posts of one language, or of one author in it. */
export interface Voice extends Scope {
  readonly measures: readonly Measure[];
}

const MIN_POSTS = 3;
const MAX_AUTHORS = 20;

/** Languages, then the authors of a team blog, each with the most posts first. */
export function voicesOf(measures: readonly Measure[]): Voice[] {
  // Beside a known language, the posts of none are mostly those too short to tell.
  const languages = groups(measures.map((measure) => [{ language: measure.language }, measure])).filter(
    (voice, index) => index === 0 || (voice.language && voice.measures.length >= MIN_POSTS),
  );
  // A post by several shows the voice of none of them.
  const authors = groups(
    measures
      .filter(({ authors }) => authors.length === 1 && authorKey(authors[0]!))
      .map((measure) => [{ language: measure.language, author: measure.authors[0] }, measure]),
  ).filter(
    (voice) => voice.measures.length >= MIN_POSTS && languages.some(({ language }) => language === voice.language),
  );
  const isTeam = new Set(authors.map(({ author }) => authorKey(author!))).size > 1;
  return [...languages, ...(isTeam ? authors.slice(0, MAX_AUTHORS) : [])];
}

function groups(members: readonly [Scope, Measure][]): Voice[] {
  const byScope = new Map<string, [Scope, Measure][]>();
  for (const member of members) addTo(byScope, `${member[0].language} ${authorKey(member[0].author ?? "")}`, member);
  return [...byScope.values()]
    .map((own) => ({ ...own[0]![0], measures: own.map(([, measure]) => measure) }))
    .sort((a, b) => b.measures.length - a.measures.length);
}
