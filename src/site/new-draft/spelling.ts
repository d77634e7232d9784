import { isDeepStrictEqual } from "node:util";
import { lineEndingOf, sliceOf } from "../../base/edits.ts";
import { isRecord, type FrontmatterFormat } from "../../post/frontmatter/types.ts";
import type { Entry } from "../entry.ts";
import { Tally } from "../tally.ts";

export interface NewField {
  readonly path: readonly string[];
  /** A literal, or the fields of a table. */
  readonly value: string | readonly NewField[];
}

export function valueAt({ frontmatter }: Entry, path: readonly string[]): unknown {
  return path.reduce<unknown>(
    (table, key) => (isRecord(table) && Object.hasOwn(table, key) ? table[key] : undefined),
    frontmatter.data,
  );
}

/** A field as a post types it: what stands between key and value, and the value. */
export function typingOf({ post }: Entry, path: readonly string[]): { gap: string; value: string } | undefined {
  const field = post.frontmatter.fields.find((candidate) => isDeepStrictEqual(candidate.path, path));
  if (!field?.keySpan) return undefined;
  return { gap: post.text.slice(field.keySpan.end, field.span.start), value: sliceOf(post.text, field.span).trimEnd() };
}

/** A whole post, with the spacing and the line ends of its peers. */
export function spellPost(
  fields: readonly NewField[],
  body: string,
  format: FrontmatterFormat,
  peers: readonly Entry[],
): string {
  const alike = peers.filter(({ frontmatter }) => frontmatter.format === format);
  const keyOf = (key: string) => (format !== "json" && /^[\w-]+$/.test(key) ? key : JSON.stringify(key));
  const lead = (path: readonly string[]) => {
    const gaps = alike.flatMap((peer) => typingOf(peer, path)?.gap ?? []).filter((gap) => /^ *[:=] +$/.test(gap));
    return keyOf(path.at(-1)!) + (new Tally(gaps).commonest ?? (format === "toml" ? " = " : ": "));
  };
  const indent = (line: string) => `  ${line}`;

  const yaml = (list: readonly NewField[]): string[] =>
    list.flatMap(({ path, value }) =>
      typeof value === "string" ? [(lead(path) + value).trimEnd()] : [lead(path).trimEnd(), ...yaml(value).map(indent)],
    );
  const toml = (list: readonly NewField[]): string[] => [
    ...list.flatMap(({ path, value }) => (typeof value === "string" ? [lead(path) + value] : [])),
    ...list.flatMap(({ path, value }) =>
      typeof value === "string" ? [] : ["", `[${path.map(keyOf).join(".")}]`, ...toml(value)],
    ),
  ];
  const json = (list: readonly NewField[]): string => {
    const members = list.map(({ path, value }) => lead(path) + (typeof value === "string" ? value : json(value)));
    return ["{", ...members.join(",\n").split("\n").map(indent), "}"].join("\n");
  };
  const head = {
    yaml: () => ["---", ...yaml(fields), "---"].join("\n"),
    toml: () => ["+++", ...toml(fields), "+++"].join("\n"),
    json: () => json(fields),
  }[format]();
  const eol = new Tally(peers.map(({ post }) => lineEndingOf(post.text))).commonest ?? "\n";
  return `${head}\n\n${body && `${body}\n`}`.replace(/\r?\n/g, eol);
}
