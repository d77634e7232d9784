import { t } from "../../base/messages.ts";
import { Frontmatter } from "../../post/frontmatter/frontmatter.ts";
import type { Drafted } from "../drafter.ts";
import { defuse, type Dialect } from "./defuse.ts";
import type { Notes } from "./notes.ts";
import { Unfounded } from "./unfounded.ts";

export interface Vetted extends Drafted {
  /** The title without its TODO, for the file's name. */
  readonly name: string;
  /** The numbers and addresses that got a TODO. */
  readonly unfounded: readonly string[];
}

/** A marker that was not restored is one that the model made up or misspelt. */
const STRAY_MARKER = /⟦[^⟦⟧\n]{0,12}⟧|⟦#\d{1,6}|#\d{1,6}⟧/g;

/** Makes a model's draft fit to be written: inert, and with a TODO at whatever the notes do not hold. */
export function vetDraft(drafted: Drafted, notes: Notes, dialect: Dialect): Vetted {
  let lostMarker = false;
  const clean = (text: string) =>
    text
      .normalize("NFC")
      .replace(/\r\n?/g, "\n")
      .replace(/[^\P{Cc}\n\t]|[\u202a-\u202e\u2066-\u2069\ufeff]/gu, "")
      .replace(STRAY_MARKER, (marker) => (notes.text.includes(marker) ? marker : ((lostMarker = true), "…")))
      .trim();
  // Themes put these two into the page unescaped.
  const line = (text: string) =>
    clean(text)
      .replace(/\s+/g, " ")
      .replace(/<(?=[A-Za-z/!?%])/g, "‹")
      .replace(/(?<=‹[^‹>]{1,200})>/g, "›")
      .replace(/\{(?=[{%#])/g, "{ ");

  const [title, description] = [line(drafted.title), line(drafted.description)];
  const text = withoutHead(clean(drafted.body), title);
  const inert = defuse(text, notes, dialect);
  const unfounded = new Unfounded(notes);
  const warnings = [
    ...(lostMarker ? [t("the model garbled something private. Fill in or remove each “…”.")] : []),
    ...(inert === text
      ? []
      : [t("the model wrote markup that is not in the notes. It was turned into plain text; check it.")]),
  ];
  // A TODO is an edit too, and may have parted what the notes held together.
  const marked = defuse(unfounded.markBody(inert), notes, dialect);
  return {
    name: title,
    title: unfounded.markLine(title),
    description: unfounded.markLine(description),
    body: [...warnings.map((warning) => `TODO: ${warning}`), marked].join("\n\n"),
    unfounded: [...unfounded.found],
  };
}

/** Without the frontmatter and the title that a model likes to start with. */
function withoutHead(body: string, title: string): string {
  const frontmatter = Frontmatter.read(body);
  const rest = Object.keys(frontmatter.data).length > 0 ? body.slice(frontmatter.bodyStart).trim() : body;
  const [first = ""] = rest.split("\n", 1);
  return first.trim() === `# ${title}` ? rest.slice(first.length).trim() : rest;
}
