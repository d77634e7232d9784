import type { Span } from "../../base/edits.ts";
import { t } from "../../base/messages.ts";
import { readToml } from "./toml.ts";
import { unreadable, type Field, type FrontmatterData, type FrontmatterFormat, type Reading } from "./types.ts";
import type { SyntaxProblem } from "./types.ts";
import { readYaml } from "./yaml.ts";

const MAX_LENGTH = 100_000;
const OPENING = /^(\s*)(?:(---|\+\+\+)([a-z]*)[ \t]*\r?\n|(?=\{\s*"))/i;
const UNFENCED = /^([a-z_]+:.*\r?\n(?:(?:[\w-]+:| |- ).*\r?\n|\r?\n)*)--- *(?:\r?\n|$)/;
const CLOSING = { "---": /^(?:---|\.\.\.)[ \t]*$/gm, "+++": /^\+\+\+[ \t]*$/gm, "{": /^\}[ \t]*$/gm };

export class Frontmatter {
  readonly state: "absent" | "broken" | "parsed";
  readonly data: FrontmatterData;
  readonly problem: SyntaxProblem | undefined;
  private keysByLowerCase?: ReadonlyMap<string, string>;
  private located?: readonly Field[];

  private constructor(
    readonly format: FrontmatterFormat,
    /** The opening fence. */
    readonly opening: Span,
    /** The text between the fences. */
    readonly content: Span,
    readonly bodyStart: number,
    private readonly reading?: Reading,
  ) {
    this.state = !reading ? "absent" : reading.problem ? "broken" : "parsed";
    this.data = reading?.data ?? {};
    this.problem = reading?.problem;
  }

  static read(text: string): Frontmatter {
    const match = OPENING.exec(text);
    if (!match) return Frontmatter.readUnfenced(text);
    const fence = (match[2] ?? "{") as keyof typeof CLOSING;
    const language = match[3]?.toLowerCase() || { "---": "yaml", "+++": "toml", "{": "json" }[fence];
    const format = language === "toml" || language === "json" ? language : "yaml";
    const opening = { start: match[1]!.length, end: match[1]!.length + fence.length };
    const start = match[0].length;

    CLOSING[fence].lastIndex = start;
    const closing = CLOSING[fence].exec(text);
    if (!closing) {
      const problem = unreadable(t("The opening `{0}` is never closed", fence), opening);
      return new Frontmatter(format, opening, { start, end: start }, start, problem);
    }
    const content = { start, end: closing.index + (fence === "{" ? 1 : 0) };
    const bodyStart = text.indexOf("\n", closing.index) + 1 || text.length;
    return new Frontmatter(format, opening, content, bodyStart, readContent(text, content, language, opening));
  }

  /** Hexo needs no opening fence, and elsewhere it is easily lost. Such a block has an empty `opening`. */
  private static readUnfenced(text: string): Frontmatter {
    const start = text.startsWith("\uFEFF") ? 1 : 0;
    const opening = { start, end: start };
    if (/^(?:---|\+\+\+)\r(?!\n)/.test(text.slice(start, start + 5))) {
      const fence = { start, end: start + 3 };
      return new Frontmatter(
        "yaml",
        fence,
        opening,
        start,
        unreadable(t("Its lines end in CR alone; save the file with LF or CRLF"), fence),
      );
    }
    const [all, block = ""] = UNFENCED.exec(text.slice(start, start + 2000)) ?? [];
    if (!all || !/^title:/m.test(block)) return new Frontmatter("yaml", opening, opening, start);
    const content = { start, end: start + block.length };
    return new Frontmatter("yaml", opening, content, start + all.length, readYaml(text, content));
  }

  get fields(): readonly Field[] {
    return (this.located ??= this.reading?.fields() ?? []);
  }

  /** The top-level key as the author typed it. Letter case is ignored unless both spellings are there. */
  keyFor(name: string): string | undefined {
    if (Object.hasOwn(this.data, name)) return name;
    this.keysByLowerCase ??= new Map(Object.keys(this.data).map((key) => [key.toLowerCase(), key]));
    return this.keysByLowerCase.get(name.toLowerCase());
  }

  value(name: string): unknown {
    const key = this.keyFor(name);
    return key === undefined ? undefined : this.data[key];
  }

  /** A scalar as text, or nothing if it is missing or empty. */
  text(name: string): string | undefined {
    const value = this.value(name);
    if (typeof value === "number" || typeof value === "boolean") return String(value);
    return typeof value === "string" ? value.trim() || undefined : undefined;
  }

  /** A yes-or-no field by what the author meant, so `"true"` and `yes` count. */
  flag(name: string): boolean | undefined {
    const text = this.text(name);
    if (text === undefined) return undefined;
    return /^(?:true|yes|on)$/i.test(text) ? true : /^(?:false|no|off)$/i.test(text) ? false : undefined;
  }

  /** A list of strings, or a single string as a list of one. */
  list(name: string): string[] {
    return [this.value(name)].flat().flatMap((item) => (typeof item === "string" && item ? [item] : []));
  }

  /** Whether a top-level string is typed without quotes. */
  isBare(name: string): boolean {
    const field = this.field(name);
    return typeof field?.value === "string" && field.span.end - field.span.start === field.value.length;
  }

  /** A top-level field. Of duplicates, the last one counts. */
  field(name: string): Field | undefined {
    const key = this.keyFor(name);
    return this.fields.findLast(({ path }) => path.length === 1 && path[0] === key);
  }
}

function readContent(text: string, content: Span, language: string, opening: Span): Reading {
  if (content.end - content.start > MAX_LENGTH) return unreadable(t("It is longer than 100,000 characters"), opening);
  if (language === "toml") return readToml(text, content);
  if (["yaml", "yml", "json"].includes(language)) return readYaml(text, content);
  return unreadable(t("Frontmatter in `{0}` is never run; use YAML, TOML or JSON", language), opening);
}
