import { stringLiteral } from "../../post/frontmatter/edit.ts";
import { isRecord, type FrontmatterFormat } from "../../post/frontmatter/types.ts";
import { isMediaPath } from "../../post/references.ts";
import { typeOf, type Conventions } from "../conventions.ts";
import type { DraftFlag } from "../engines/layout.ts";
import type { Entry } from "../entry.ts";
import { homeOf, redate, withoutDate } from "../homes.ts";
import type { Site } from "../site.ts";
import { DATE_KEYS } from "../source.ts";
import { statusKeyOf } from "../status.ts";
import { Tally } from "../tally.ts";
import { termKey, termUses } from "../terms.ts";
import { typingOf, valueAt, type NewField } from "./spelling.ts";

/** What is known of the new post, and the posts that it takes after. */
export interface Facts {
  readonly site: Site;
  readonly peers: readonly Entry[];
  readonly conventions: Conventions;
  /** The fields that the build or the config insists on. */
  readonly required: readonly string[];
  readonly format: FrontmatterFormat;
  readonly title: string;
  readonly description?: string;
  readonly category?: string;
  readonly language?: string;
  readonly slug: string;
  readonly day: string;
  readonly dateLiteral: string;
  /** Flags to set even if no other post has them. */
  readonly flags: readonly DraftFlag[];
}

/** What blogs call a post's summary. */
export const DESCRIPTION =
  /^(?:(?:(?:meta|seo|short)[-_]?)?(?:description|summary|desc)|excerpt|subtitle|spoiler|abstract|teaser|blurb|synopsis|tldr|lede|standfirst)$/i;
const ADDRESS = /^(?:slug|path|permalink|url)$/i;
const CATEGORY = /^categor(?:y|ies)$/i;
const LANGUAGE = /^(?:lang|language|locale)$/i;
const AUTHOR = /author|avatar|^team/i;
const LAYOUT = /^(?:layout|template|type|pageType)$/i;
const SHARED = /^(?:layout|template|type|licen[cs]e|authors?)$/i;
/** A post's own, even where every post so far has the same. */
const OWN =
  /title|description|summary|excerpt|image|img|cover|thumb|banner|hero|alias|redirect|canonical|tags?$|keywords|series|translation|abbrlink|(?:^|[-_]|uu|gu)id$|^ref$|^alt$/i;
const NEARLY_ALL = 0.9;
const MIN_POSTS = 2;

/** The fields of a new post, in the order of the posts that it takes after. */
export function newFields(facts: Facts): NewField[] {
  const { site, peers, conventions, required, flags, description, category } = facts;
  const usual = [...conventions.keys].filter(([, count]) => count >= conventions.posts.length * NEARLY_ALL);
  const needed = [...required, ...(conventions.posts.length < MIN_POSTS ? [] : usual.map(([key]) => key))];
  const known = [...keysUnder(peers, []).map(([key]) => key), ...needed, ...[...conventions.keys].map(([key]) => key)];
  const named = (pattern: RegExp) => known.find((key) => pattern.test(key));
  const isNew = conventions.posts.length === 0;
  const own = [
    named(/^title$/i) ?? "title",
    isNew && !required.some((key) => DATE_KEYS.includes(key)) ? "date" : undefined,
    description ? (named(DESCRIPTION) ?? (isNew ? "description" : undefined)) : undefined,
    // Without a field of its own, a category is only a folder, or a way to write.
    category ? (named(CATEGORY) ?? (isNew && site.engine.id !== "zola" ? "categories" : undefined)) : undefined,
    ...flags.map(({ key }) => key),
  ];
  return fieldsUnder(facts, [], [...own.filter((key) => key !== undefined), ...needed]);
}

function fieldsUnder(facts: Facts, parent: readonly string[], needed: readonly string[]): NewField[] {
  const counted = keysUnder(facts.peers, parent);
  const common = counted.filter(([, count]) => count * 2 > facts.peers.length).map(([key]) => key);
  const wanted = [...common, ...needed];
  const keys = new Map(
    [...counted.map(([key]) => key).filter((key) => wanted.includes(key)), ...wanted].map((key) => [
      key.toLowerCase(),
      key,
    ]),
  );
  return [...keys.values()].flatMap((key) => {
    const path = [...parent, key];
    const value = valueFor(facts, path, needed.includes(key));
    return value === undefined ? [] : [{ path, value }];
  });
}

/** Each key with how many posts have it. One that the latest post lacks follows the key that it follows elsewhere. */
function keysUnder(peers: readonly Entry[], parent: readonly string[]): [string, number][] {
  const order: string[] = [];
  const counts = new Tally<string>();
  for (const peer of peers) {
    const table = valueAt(peer, parent);
    Object.keys(isRecord(table) ? table : {}).forEach((key, index, keys) => {
      if (counts.count(key) === 0) order.splice(order.indexOf(keys[index - 1]!) + 1, 0, key);
      counts.add(key);
    });
  }
  return order.map((key) => [key, counts.count(key)]);
}

function valueFor(facts: Facts, path: readonly string[], isNeeded: boolean): NewField["value"] | undefined {
  const { site, format, conventions } = facts;
  const key = path.at(-1)!;
  const having = (posts: readonly Entry[]) => posts.filter((post) => typeOf(valueAt(post, path)) !== "empty");
  const peers = having(facts.peers);
  const examples = peers.length > 0 ? peers : having(conventions.posts);
  const values = examples.map((post) => valueAt(post, path));
  const type = new Tally(values.map(typeOf)).commonest ?? (/^(?:tags|categories|authors)$/.test(key) ? "list" : "text");
  const quote = new Tally(examples.map((post) => /^\[?\s*(["']?)/.exec(typingOf(post, path)?.value ?? "")![1]!))
    .commonest;
  // Liquid takes an empty string for a value, and would show a blank cover.
  const isNilWhenBlank = site.engine.id === "jekyll" && !facts.required.includes(key);
  const text = (value: string) => (value === "" && isNilWhenBlank ? "" : stringLiteral(value, format, quote));

  if (path.length === 1) {
    const flag = site.layout.draftFlags.find((known) => known.key === key.toLowerCase());
    if (flag && type !== "date") return String(flag.hiddenWhen);
    if (key.toLowerCase() === "title") return text(facts.title);
    if (key === statusKeyOf(site) && values.includes("published")) return text("draft");
    if (ADDRESS.test(key) && type === "text") return text(addressLike(values, facts));
  }
  if (DESCRIPTION.test(key) && type === "text") return text(facts.description ?? "");
  if (type === "date" || (values.length === 0 && DATE_KEYS.includes(key))) return facts.dateLiteral;
  if (CATEGORY.test(key) && facts.category) {
    const used = [...site.derive(termUses).category].find(([name]) => termKey(name) === termKey(facts.category!));
    const name = text(used?.[0] ?? facts.category);
    return type === "list" ? `[${name}]` : name;
  }
  if (type === "table") {
    const fields = fieldsUnder(facts, path, []);
    return fields.length > 0 || isNeeded ? fields : undefined;
  }

  // An author is only known on a blog that has no other.
  const voters = AUTHOR.test(key) ? having(conventions.posts) : examples;
  const tally = new Tally(voters.map((post) => JSON.stringify(valueAt(post, path))));
  const share = tally.count(tally.commonest!) / tally.total;
  const isSettled = share >= (type === "boolean" ? NEARLY_ALL : 1) && (tally.total > MIN_POSTS || SHARED.test(key));
  const isOwn =
    type !== "boolean" &&
    (OWN.test(key) || values.flat().some((value) => typeof value === "string" && isMediaPath(value)));
  const model = voters.find((post) => JSON.stringify(valueAt(post, path)) === tally.commonest);
  const namesFolder =
    CATEGORY.test(key) &&
    model &&
    termKey(String(valueAt(model, path))) === termKey(homeOf(model.path).split("/").at(-1)!);
  if (model && !isOwn && (isSettled || namesFolder || LAYOUT.test(key) || LANGUAGE.test(key))) {
    const typed = typingOf(model, path)?.value;
    const isPortable =
      typed && model.frontmatter.format === format && !/^[*&]|\n/.test(typed) && !typed.startsWith("- ");
    return isPortable ? typed : tally.commonest!;
  }
  if (LANGUAGE.test(key) && facts.language) return text(facts.language);
  if (type === "list") return isNeeded || !isOwn || /^tags?$/i.test(key) ? "[]" : undefined;
  if (type === "boolean") return "false";
  if (!isNeeded) return undefined;
  if (type !== "number") return text("");
  // A number that every post has its own of counts up. Any other is one that the build is known to take.
  const numbers = conventions.posts.map((post) => valueAt(post, path)).filter((value) => typeof value === "number");
  const isSerial = new Set(numbers).size === numbers.length;
  const usual = new Tally(values.filter((value) => typeof value === "number")).commonest;
  return String(isSerial ? numbers.reduce((a, b) => Math.max(a, b), 0) + 1 : usual);
}

/** An address like the others, such as `2026/03/05/tea` or `/posts/tea.html`. */
function addressLike(values: readonly unknown[], { slug, day }: Facts): string {
  const like = values.map((value) => {
    const ending = /(?:\/|\.html?)?$/.exec(String(value))![0];
    const page = String(value).slice(0, String(value).length - ending.length);
    const name = page.slice(page.lastIndexOf("/") + 1);
    return redate(page.slice(0, page.length - withoutDate(name).length), day) + slug + ending;
  });
  return new Tally(like).commonest ?? slug;
}
