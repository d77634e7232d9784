import { BlogError } from "../../base/errors.ts";
import { t } from "../../base/messages.ts";
import { languageOfText } from "../../post/language.ts";
import type { Entry } from "../entry.ts";
import { filedPosts, homeOf, RECENT, usualHome } from "../homes.ts";
import type { Site } from "../site.ts";
import { Tally } from "../tally.ts";
import { termKey, termsOf } from "../terms.ts";
import { versionOf } from "../translations.ts";

export interface Filing {
  /** A code such as `ko`. It matters on a blog that marks its posts' languages. */
  readonly language?: string;
  /** One of the blog's categories or sections, or a new category. */
  readonly category?: string;
  /** One of `homesFor`. */
  readonly home?: string;
}

/** Where a new post belongs, and the posts there that it should look like, latest first. */
export function peersFor(site: Site, { language, category, home }: Filing): { home: string; peers: Entry[] } {
  const posts = postsIn(site, language);
  home ??= usualHome(site, category === undefined ? posts : postsAbout(posts, category));
  const peers = posts.filter(({ path }) => homeOf(path) === home);
  return { home, peers: peers.slice(0, RECENT) };
}

/** The folders that hold posts, the usual one first and then by their latest post. */
export function homesFor(site: Site, language?: string): { home: string; count: number }[] {
  const posts = postsIn(site, language);
  const usual = usualHome(site, posts);
  return [...new Tally(posts.map(({ path }) => homeOf(path)))]
    .map(([home, count]) => ({ home, count }))
    .sort((a, b) => Number(b.home === usual) - Number(a.home === usual));
}

/** The languages that this blog keeps apart by folder, file name or field, the commonest first. */
export function languagesOf(site: Site): string[] {
  const tally = new Tally(site.derive(languagesOfPosts).values());
  return [...tally].sort((a, b) => b[1] - a[1]).flatMap(([language]) => language || []);
}

/** A title is too short to show that it is English, so Latin letters alone say so where the blog has English. */
export function languageOfTitle(site: Site, title: string): string | undefined {
  const isLatin = /\p{L}/u.test(title) && !/[^\P{L}\p{Script=Latin}]/u.test(title);
  return isLatin && languagesOf(site).includes("en") ? "en" : languageOfText(title);
}

const OTHER_SPELLINGS: Readonly<Record<string, string>> = {
  kr: "ko",
  korean: "ko",
  jp: "ja",
  japanese: "ja",
  english: "en",
  cn: "zh",
};

/** `ko` for `ko-KR`, `kr` and `Korean`. */
export function languageCode(typed: string): string {
  const [name] = /^[a-z]{2,8}(?=(?:[-_](?:[a-z]{2,4}|\d{3})){0,2}$)/.exec(typed.toLowerCase()) ?? [];
  if (name === undefined) throw new BlogError(t("`{0}` is not a language code. Use one such as ko, en or ja.", typed));
  return OTHER_SPELLINGS[name] ?? name;
}

function postsIn(site: Site, language: string | undefined): Entry[] {
  const languages = site.derive(languagesOfPosts);
  const known = languagesOf(site);
  const wanted = known.find((code) => code === language) ?? known[0];
  return site.derive(filedPosts).filter((entry) => languages.get(entry) === wanted || wanted === undefined);
}

/** Empty for a blog that marks no language. Unmarked posts beside marked ones are in the blog's main language. */
function languagesOfPosts(site: Site): Map<Entry, string> {
  const marks = site.derive(filedPosts).map((entry) => [entry, versionOf(entry).language] as const);
  if (marks.every(([, mark]) => mark === "")) return new Map();
  const unmarked = marks.filter(([, mark]) => mark === "").slice(0, RECENT);
  const spoken = unmarked.flatMap(([{ post }]) => languageOfText(post.text.slice(post.frontmatter.bodyStart)) ?? []);
  const main = new Tally<string>(spoken).commonest ?? "";
  return new Map(marks.map(([entry, mark]) => [entry, mark ? languageCode(mark) : main]));
}

function postsAbout(posts: Entry[], category: string): Entry[] {
  const isIt = (name: string) => termKey(name) === termKey(category);
  const inFolder = posts.filter(({ path }) => isIt(homeOf(path).split("/").at(-1)!));
  const withTerm = () =>
    posts.filter(({ frontmatter }) =>
      termsOf(frontmatter).some((term) => term.taxonomy === "category" && isIt(term.name)),
    );
  const found = inFolder.length > 0 ? inFolder : withTerm();
  return found.length > 0 ? found : posts;
}
