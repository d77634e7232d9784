import { applyEdits, byPosition, overlaps, sliceOf, type Span } from "../../base/edits.ts";
import { t } from "../../base/messages.ts";
import { mapPaced } from "../../base/pace.ts";
import { comparePassages, comparePosts } from "../../check/guard/compare.ts";
import { oneLine } from "../../models/provider.ts";
import { Post } from "../../post/post.ts";
import { sentenceSpans } from "../../post/sentences.ts";
import { normalize } from "./excerpt.ts";
import { markupDamage } from "./markup.ts";
import { place, type Scope } from "./place.ts";
import type { Section } from "./sections.ts";
import type { PolishEdit, PolishResult, Proposal, RefusedEdit } from "./types.ts";

interface Candidate {
  readonly edit: PolishEdit;
  readonly proposal: Proposal;
}

/** What stands against an edit by itself, and against several at once. */
export interface Objections {
  alone(post: Post, edit: PolishEdit): string[];
  together(post: Post, edits: readonly PolishEdit[]): string[];
}

/** Any harm to the markup, and any change of meaning. */
export const GUARD: Objections = { alone: objectionsAlone, together: objectionsTogether };

export interface ReviewOptions extends Scope {
  readonly objections: Objections;
  readonly signal?: AbortSignal;
}

/** Sorts a model's proposals into edits and refusals. An edit must pass alone, and with all the others. */
export async function review(
  post: Post,
  proposals: readonly { proposal: Proposal; section: Section }[],
  { objections, signal, ...scope }: ReviewOptions,
): Promise<Pick<PolishResult, "edits" | "refused">> {
  const refused: RefusedEdit[] = [];
  const refuse = ({ edit: { start, end }, proposal }: Candidate, why: string[]) =>
    refused.push({ ...proposal, why: why.map(printable), span: { start, end } });

  const candidates: Candidate[] = [];
  const consider = ({ proposal: given, section }: (typeof proposals)[number]) => {
    if (normalize(given.before) === normalize(given.after)) return;
    const reason = oneLine(given.reason);
    const placed = place(post, section.cells, { ...given, reason }, scope);
    const proposal = { before: printable(given.before), after: printable(given.after), reason };
    if ("why" in placed) return refused.push({ ...proposal, ...placed, why: [placed.why] });
    const { edit } = placed;
    const rival = candidates.find((other) => overlaps(other.edit, edit) || other.edit.start === edit.start)?.edit;
    if (rival && byPosition(rival, edit) === 0 && rival.text === edit.text) return;
    const why = rival ? [t("It overlaps another edit.")] : objections.alone(post, edit);
    return why.length > 0 ? refuse({ edit, proposal }, why) : candidates.push({ edit, proposal });
  };
  await mapPaced(proposals, consider, signal);

  candidates.sort((a, b) => byPosition(a.edit, b.edit));
  const atFault = await faultsTogether(
    post,
    candidates.map(({ edit }) => edit),
    objections,
    signal,
  );
  const edits: PolishEdit[] = [];
  for (const candidate of candidates) {
    const why = atFault.get(candidate.edit);
    if (why) refuse(candidate, why);
    else edits.push(candidate.edit);
  }

  refused.sort((a, b) => (a.span?.start ?? post.text.length) - (b.span?.start ?? post.text.length));
  return { edits, refused };
}

/** The edits that must go for the rest to pass together. Nearly always there are none. Otherwise halving finds them. */
export async function faultsTogether(
  post: Post,
  edits: readonly PolishEdit[],
  objections: Objections,
  signal: AbortSignal | undefined,
): Promise<Map<PolishEdit, string[]>> {
  const atFault = new Map<PolishEdit, string[]>();
  const admitted: PolishEdit[] = [];
  const groups = edits.length > 0 ? [edits] : [];
  const admit = (group: readonly PolishEdit[]) => {
    const why = objections.together(post, [...admitted, ...group]);
    if (why.length === 0) admitted.push(...group);
    else if (group.length === 1) atFault.set(group[0]!, why);
    else groups.push(group.slice(0, group.length >> 1), group.slice(group.length >> 1));
  };
  await mapPaced(groups, admit, signal);
  return atFault;
}

/** A refusal is shown, perhaps in a terminal, where a control character would be a command. */
export const printable = (text: string) => text.replace(/[^\P{Cc}\n\t]|\p{Bidi_Control}/gu, "\uFFFD");

function objectionsAlone(post: Post, edit: PolishEdit): string[] {
  const around = sentencesAround(post, edit);
  const before = sliceOf(post.text, around);
  const after = applyEdits(before, [{ ...edit, start: edit.start - around.start, end: edit.end - around.start }]);
  // Out of its list or callout, an indented line would read as code and a `>` line as a quotation.
  const bare = (passage: string) => passage.replace(/^[ \t>]+/gm, "");
  const { changes } = comparePassages(bare(before), bare(after), post.isMdx);
  return [...markupDamage(post, edited(post, [edit]), [edit]), ...changes.map((change) => change.message)];
}

function objectionsTogether(post: Post, edits: readonly PolishEdit[]): string[] {
  const result = edited(post, edits);
  return [...markupDamage(post, result, edits), ...comparePosts(post, result).changes.map((change) => change.message)];
}

export const edited = (post: Post, edits: readonly PolishEdit[]) => new Post(post.file, applyEdits(post.text, edits));

function sentencesAround(post: Post, edit: PolishEdit): Span {
  const widen = (parts: readonly Span[]) => {
    const touched = [edit, ...parts.filter(({ start, end }) => start <= edit.end && edit.start <= end)];
    return { start: Math.min(...touched.map((part) => part.start)), end: Math.max(...touched.map((part) => part.end)) };
  };
  const blocks = widen(post.body.spans("paragraph", "heading", "tableCell"));
  // A new line may open a list item, whose marker means nothing without the words that follow.
  if (edit.text.includes("\n")) return blocks;
  const sentences = sentenceSpans(sliceOf(post.text, blocks));
  return widen(sentences.map(({ start, end }) => ({ start: start + blocks.start, end: end + blocks.start })));
}
