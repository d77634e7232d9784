import { parseDate } from "../post/dates.ts";
import type { Entry } from "./entry.ts";
import { RECENT } from "./homes.ts";
import type { Site } from "./site.ts";
import { dateKeyOf, dateOf } from "./source.ts";
import { isUnpublished } from "./status.ts";
import { Tally } from "./tally.ts";

export type ValueType = "text" | "date" | "number" | "boolean" | "list" | "table" | "empty";

/** What the published posts of one collection do. */
export class Conventions {
  readonly keys = new Tally<string>();
  private readonly types = new Map<string, Tally<ValueType>>();
  private readonly paths = new Set<string>();

  constructor(readonly posts: readonly Entry[]) {
    for (const { path, frontmatter } of posts) {
      this.paths.add(path);
      for (const [key, value] of Object.entries(frontmatter.data)) {
        this.keys.add(key);
        if (!this.types.has(key)) this.types.set(key, new Tally());
        const type = typeOf(value);
        if (type !== "empty") this.types.get(key)!.add(type);
      }
    }
  }

  /** How many posts other than the one at `path` were studied. */
  countBeside(path: string): number {
    return this.posts.length - (this.paths.has(path) ? 1 : 0);
  }

  typesOf(key: string): Tally<ValueType> {
    return this.types.get(key) ?? new Tally();
  }

  /** A recent post that has the key, to copy its spelling from. */
  exampleWith(key: string): Entry | undefined {
    return this.recent().find(({ frontmatter }) => Object.hasOwn(frontmatter.data, key));
  }

  /** How the latest posts write their date, since habits change over the years. */
  get dateStyle(): { key: string; shape: string; offset?: number; example: Entry } | undefined {
    const styles = this.recent()
      .slice(0, RECENT)
      .flatMap((example) => {
        const key = dateKeyOf(example.frontmatter);
        const date = parseDate(example.frontmatter.text(key ?? "") ?? "");
        return key && date ? [{ key, shape: date.shape, offset: date.offset, example }] : [];
      });
    const commonest = new Tally(styles.map(({ key, shape }) => key + shape)).commonest;
    return styles.find(({ key, shape }) => key + shape === commonest);
  }

  private sorted?: Entry[];

  private recent(): Entry[] {
    return (this.sorted ??= this.posts
      .map((entry) => ({ entry, date: dateOf(entry) }))
      .map(({ entry, date }) => ({ entry, order: date ? date.year * 10_000 + date.month * 100 + date.day : 0 }))
      .sort((a, b) => b.order - a.order)
      .map(({ entry }) => entry));
  }
}

export function typeOf(value: unknown): ValueType {
  if (value === null || value === undefined || value === "") return "empty";
  if (typeof value === "string") return value.length < 40 && /\d{4}/.test(value) && parseDate(value) ? "date" : "text";
  if (typeof value === "number" || typeof value === "boolean") return typeof value as ValueType;
  return Array.isArray(value) ? "list" : "table";
}

const MIN_COLLECTION = 3;

/** The conventions for the post at `path`: its collection's, or the whole blog's where that is too small to tell. */
export function conventionsFor(site: Site, path: string): Conventions {
  const { published, byCollection } = site.derive(studyPosts);
  const collection = site.layout.collectionOf(path);
  let conventions = byCollection.get(collection);
  if (!conventions) {
    const peers = published.filter((entry) => site.layout.collectionOf(entry.path) === collection);
    const standsAlone = peers.length >= MIN_COLLECTION || site.layout.schemaOf(path) !== undefined;
    byCollection.set(collection, (conventions = new Conventions(standsAlone ? peers : published)));
  }
  return conventions;
}

function studyPosts(site: Site) {
  const published = site.posts.filter((entry) => entry.frontmatter.state === "parsed" && !isUnpublished(site, entry));
  return { published, byCollection: new Map<string, Conventions>() };
}
