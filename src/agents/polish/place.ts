import { contains, sliceOf, type Span } from "../../base/edits.ts";
import { t } from "../../base/messages.ts";
import type { Post } from "../../post/post.ts";
import { MARKER_BRACKET } from "../mask.ts";
import { charactersOf, inFileForm, normalize, shownText, type Cell } from "./excerpt.ts";
import type { PolishEdit, Proposal } from "./types.ts";

export type Placement = { readonly edit: PolishEdit } | { readonly why: string; readonly span?: Span };

export interface Scope {
  readonly allowed: Span;
  /** Whether an edit may reach across markers, if it repeats them all in their order. */
  readonly carriesMarkers: boolean;
}

const MARKER = /(⟦\d{1,9}⟧)/;
// Japanese and Chinese have no spaces, so a run of their letters is no word.
const WORD_CHARACTER = /^(?![\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}])[\p{L}\p{N}]/u;

/** Turns the model's quotation into an edit of the file. It never guesses at the place. */
export function place(
  post: Post,
  section: readonly Cell[],
  proposal: Proposal,
  { allowed, carriesMarkers }: Scope,
): Placement {
  const quoted = findQuoted(section, normalize(proposal.before));
  if (typeof quoted === "string") return { why: quoted };
  const span = { start: quoted[0]!.start, end: quoted.at(-1)!.end };

  const isFree = (cell: Cell) => cell.kind === "prose" && contains(allowed, cell);
  const { start, removed, added } = narrow(quoted, charactersOf(proposal.after), isFree);
  const end = removed.at(-1)?.end ?? start;
  const hidden = removed.filter((cell) => cell.kind === "hidden");
  const pieces = added.join("").split(MARKER);
  const markers = pieces.filter((_, index) => index % 2 === 1);
  const isCarried = markers.join("") === shownText(hidden) && (carriesMarkers || hidden.length === 0);
  if (!isCarried || pieces.some((piece, index) => index % 2 === 0 && piece.match(MARKER_BRACKET))) {
    return { why: t("It touches text that was hidden from the model, such as code or a private term."), span };
  }
  if (!contains(allowed, { start, end })) return { why: t("It reaches outside the selection."), span };
  const characters = pieces.flatMap((piece, index) => (index % 2 === 1 ? [piece] : charactersOf(piece)));
  const text = inFileForm(post, start, characters, removed);
  return { edit: { start, end, text, before: sliceOf(post.text, { start, end }), reason: proposal.reason } };
}

/** The cells that show `quotation`, or why there are none. */
function findQuoted(section: readonly Cell[], quotation: string): Cell[] | string {
  const text = shownText(section);
  const from = quotation ? text.indexOf(quotation) : -1;
  if (from >= 0 && text.includes(quotation, from + 1)) return t("The quoted text occurs more than once.");
  let offset = 0;
  const cells = section.filter(({ shown }) => {
    const isInside = offset >= from && offset < from + quotation.length;
    offset += shown.length;
    return isInside;
  });
  return from >= 0 && shownText(cells) === quotation ? cells : t("The quoted text is not in the post.");
}

/** Drops what the two sides share at either end, but keeps words whole so that the edit can be read. */
function narrow(before: readonly Cell[], after: readonly string[], isFree: (cell: Cell) => boolean) {
  // A marker is one cell but several characters, so the two sides are counted apart.
  let [from, to, addedFrom, addedTo] = [0, before.length, 0, after.length];
  const width = (cell: Cell) => (cell.kind === "hidden" ? cell.shown.length : 1);
  const shows = (cell: Cell, at: number) =>
    at >= addedFrom && at + width(cell) <= addedTo && after.slice(at, at + width(cell)).join("") === cell.shown;
  while (from < to && shows(before[from]!, addedFrom)) addedFrom += width(before[from++]!);
  while (from < to && shows(before[to - 1]!, addedTo - width(before[to - 1]!))) addedTo -= width(before[--to]!);

  const isWord = (cell: Cell | undefined) => cell !== undefined && isFree(cell) && WORD_CHARACTER.test(cell.shown);
  const isInsertion = from === to;
  const inWord = (cell: Cell | undefined, character = "") =>
    isInsertion || isWord(cell) || (addedFrom < addedTo && WORD_CHARACTER.test(character));
  const [startsInWord, endsInWord] = [
    inWord(before[from], after[addedFrom]),
    inWord(before[to - 1], after[addedTo - 1]),
  ];
  for (; startsInWord && isWord(before[from - 1]); from--) addedFrom--;
  for (; endsInWord && isWord(before[to]); to++) addedTo++;

  const start = before[from]?.start ?? before.at(-1)!.end;
  return { start, removed: before.slice(from, to), added: after.slice(addedFrom, addedTo) };
}
