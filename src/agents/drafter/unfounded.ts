import { applyEdits, sliceOf, type Span, type TextEdit } from "../../base/edits.ts";
import { t } from "../../base/messages.ts";
import { addTo } from "../../base/multimap.ts";
import { Body } from "../../post/body.ts";
import { findQuantities } from "../../post/facts/numbers.ts";
import { SpanSet } from "../../post/span-set.ts";
import { childrenOf, spanOf } from "../../post/tree.ts";
import type { Notes } from "./notes.ts";

interface Claim extends Span {
  readonly text: string;
}

const URL = /(?:https?:\/\/|www\.|mailto:)[^\s<>"'`()[\]|*가-힣ぁ-ヿ。、]{1,2000}/gi;
/** By its ending, since `Node.js`, `main.py` and `console.info` look like hosts too. */
const BARE_ADDRESS =
  /(?<![\w./-])(?:[A-Za-z\d-]{1,63}\.){1,5}(?:com|org|net|edu|gov|io|dev|ai|kr|jp|(?:app|blog|cloud|co|info|me|page|site|tech|wiki|xyz|be|ca|cn|de|eu|fr|gg|ly|so|to|tv|uk|us)(?=\/\w))(?![\w(-]|\.\w)(?:\/[^\s<>"'`()[\]|*가-힣ぁ-ヿ。、]{0,2000})?/g;
/** Digits that count nothing: of an entity, a footnote's label, a list item or a numbered heading. */
const NUMBERING =
  /&#\d{1,4};|\[\^[^\]\s]{1,40}\]|^[ >*+-]{0,20}(?:#{1,6} )?(?:\d{1,3}[.)] |[０-９]{1,3}[．）.)](?![０-９]))/gm;
const REST_OF_WORD = /^(?:[\p{Script=Hangul}\p{Script=Latin}]{1,12})?[*_~]{0,3}/u;

/** Finds the numbers and addresses of a text that the notes do not hold, and says so beside them. */
export class Unfounded {
  /** Everything that was marked. */
  readonly found = new Set<string>();
  /** The units that the notes have with each number, and "" where it has none. */
  private readonly units = new Map<string, string[]>();

  constructor(private readonly notes: Notes) {
    for (const { value, unit } of quantitiesIn(blanked(notes.text, [URL, BARE_ADDRESS, NUMBERING]))) {
      addTo(this.units, value, unit);
      // `2026-03-05` holds the 5th of March.
      if (/\d[-:/]\d/.test(value))
        for (const part of value.split(/[-:/ ]/)) addTo(this.units, String(Number(part)), "");
    }
    // `3/4` holds `¾`.
    for (const [fraction] of notes.text.matchAll(/(?<!\d)(?:\d{1,3} )?\d\/\d\d?(?!\d)/g))
      for (const value of [fraction, fraction.split(" ").at(-1)!]) addTo(this.units, value, "");
  }

  /** For a title or a description. */
  markLine(line: string): string {
    const claims = this.claimsIn(line, []);
    return claims.length > 0 ? `${line} (${this.todo(claims)})` : line;
  }

  markBody(text: string): string {
    const body = new Body(text, 0, false);
    const links = [...body.nodes("link"), ...body.nodes("image"), ...body.nodes("definition")];
    const addresses = links.map((link) => ({ ...spanOf(link), text: link.url }));
    // A TODO inside these would break them, or go unseen by the check.
    const closed = new SpanSet([
      ...body.code.spans,
      ...body.math.spans,
      ...body.comments.spans,
      ...body.templateTags,
      ...body.spans("link", "image", "linkReference", "html", "definition"),
    ]);
    const blocks = new SpanSet(childrenOf(body.tree).map(spanOf));
    const flow = new SpanSet(body.spans("code", "math", "definition", "html"));

    const [above, beside] = [new Map<number, Claim[]>(), new Map<number, Claim[]>()];
    for (const claim of this.claimsIn(text, addresses)) {
      const around = closed.around(claim.start);
      const wordEnd = claim.end + REST_OF_WORD.exec(text.slice(claim.end, claim.end + 20))![0].length;
      if (flow.has(claim.start) || (around && sliceOf(text, around).includes("\n")))
        addTo(above, blocks.around(claim.start)?.start ?? 0, claim);
      else addTo(beside, around?.end ?? wordEnd, claim);
    }
    return applyEdits(text, [
      ...[...above].map(([at, claims]) => paragraphAbove(text, at, this.todo(claims))),
      ...[...beside].map(([at, claims]) => ({ start: at, end: at, text: ` (${this.todo(claims)})` })),
    ]);
  }

  private claimsIn(text: string, links: readonly Claim[]): Claim[] {
    const typed = addressesIn(text, URL);
    const bare = addressesIn(blanked(text, [URL]), BARE_ADDRESS);
    // A bare address is read here, since the parser would take a Korean particle for a part of it.
    const written = links.filter((link) => /[[!<]/.test(text[link.start]!));
    const destinations = new SpanSet(
      written.map(({ start, end }) => ({ start: start + text.slice(start, end).search(/\][(:]|^</), end })),
    );
    const addresses = [...written, ...typed.filter((url) => !destinations.has(url.start))].filter(
      (claim) => !/^(?:#|$)/.test(claim.text) && !this.notes.hasAddress(claim.text),
    );
    const hosts = bare.filter((claim) => !destinations.has(claim.start) && !this.notes.hasBareAddress(claim.text));
    const numbers = quantitiesIn(blanked(text, [URL, BARE_ADDRESS, NUMBERING, /\]\([^()\s]{1,2000}\)/g]))
      .filter(
        ({ value, unit, isArticle }) =>
          !isArticle && !this.units.get(value)?.some((known) => known === unit || !known || !unit),
      )
      .map(({ start, end }) => ({ start, end, text: text.slice(start, end) }));
    return [...addresses, ...hosts, ...numbers];
  }

  private todo(claims: readonly Claim[]): string {
    // A link's host is enough to tell which is meant, and nothing of the model's may turn into markup here.
    const names = [
      ...new Set(
        claims.map(({ text }) =>
          text.replace(/^\w+:\/\/(?:www\.)?([^/?#]*).*/s, "$1").replace(/[<>{}[\]`|\\$*\n]/g, ""),
        ),
      ),
    ];
    for (const { text } of claims) this.found.add(text);
    return `TODO: ${t("not in the notes: {0}", names.join(", "))}`;
  }
}

function addressesIn(text: string, pattern: RegExp): Claim[] {
  return [...text.matchAll(pattern)].map(({ 0: all, index }) => {
    const url = all.replace(/[.,;:!?_~]{1,9}$/, "");
    return { start: index, end: index + url.length, text: url };
  });
}

function paragraphAbove(text: string, block: number, paragraph: string): TextEdit {
  const start = block === 0 ? 0 : text.lastIndexOf("\n", block - 1) + 1;
  const gap = start === 0 || text.endsWith("\n\n", start) ? "" : "\n";
  return { start, end: start, text: `${gap}${paragraph}\n\n` };
}

function blanked(text: string, patterns: readonly RegExp[]): string {
  return patterns.reduce((rest, pattern) => rest.replace(pattern, (found) => " ".repeat(found.length)), text);
}

function quantitiesIn(text: string) {
  return findQuantities(text).map(({ start, end, terms: [number, ...units] }) => ({
    start,
    end,
    value: number!.keys[0]!.replace("number:", ""),
    unit: units.map(({ keys }) => keys[0]).join(),
    // "한 번 해 봤어요" counts nothing.
    isArticle: number!.weight === "free" || /^(?:한 ?번|一度)$/.test(text.slice(start, end)),
  }));
}
