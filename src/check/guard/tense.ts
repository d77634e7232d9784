import { isJapanesePast } from "../../post/facts/japanese/word.ts";
import { isKoreanPast } from "../../post/facts/korean/word.ts";
import { changed, type Change } from "./change.ts";
import { isAnchor, wordsOf, type Placed } from "./reading.ts";
import { quote } from "./statements.ts";

/** What was under way or ahead is now said to be done, or the reverse; or a question is now an answer. */
export function tenseChanges(before: readonly Placed[], after: readonly Placed[]): Change[] {
  const finished = before.find(
    (term) => isAnchor(term) && (isFinished(term, term.partner!) || isFinished(term.partner!, term)),
  );
  if (finished) return [changed("tense", wordsOf(finished), wordsOf(finished.partner!))];

  const [old, now] = [before.findLast(isAnchor), after.findLast(isAnchor)];
  if (!old || !now || old.partner !== now) return [];
  const [was, is] = [restOf(old), restOf(now)];
  if (showsTense(was) && showsTense(is) && isPast(was) !== isPast(is)) return [changed("tense", was, is)];
  const isReworded = old.statement.text.slice(0, -1) !== now.statement.text.slice(0, -1);
  const isAnswered = isReworded && was.endsWith("?") && !/\?|[かの까나가]요?[.。]?$/.test(is);
  return isAnswered ? [changed("hedge", quote(old.statement), quote(now.statement))] : [];
}

const restOf = ({ statement, start }: Placed) => statement.text.slice(start);
const isPast = (predicate: string) => isKoreanPast(predicate) || isJapanesePast(predicate);

/** Korean and Japanese show it in the last verb only. -더라 reports a past sight in either tense. */
function showsTense(predicate: string): boolean {
  // Notes in -함 and -됨 leave out a past that the reader can tell.
  if (/[음함됨][.!]*$/.test(predicate.slice(-6))) return isPast(predicate) || /[있없]음/.test(predicate);
  return (
    /[다요죠어아지ぁ-ゖ][.。!?]*$/.test(predicate.slice(-6)) &&
    !/더[라군]|[것거] 같|듯|적이 |[てでにをへもとず][.。]?$/.test(predicate)
  );
}

/** "Are migrating" against "have migrated". With "since", the perfect goes on too. */
function isFinished(ongoing: Placed, done: Placed): boolean {
  const leadOf = ({ statement, start }: Placed) => statement.text.slice(Math.max(0, start - 20), start);
  if (/\b(?:since|for)\b/.test(done.statement.text)) return false;
  if (/\b(?:is|are) being $/.test(leadOf(ongoing))) return /\b(?:was|were|been) $/.test(leadOf(done));
  const isOngoing =
    ongoing.keys[0]!.endsWith("ing") && /(?:\b(?:am|is|are)|'m|'re) (?:now |currently )?$/.test(leadOf(ongoing));
  return (
    isOngoing &&
    /(?:ed|[^i]n|lt|nt)$/.test(done.keys[0]!) &&
    done.keys[1] !== undefined &&
    !/\b(?:is|are) $/.test(leadOf(done))
  );
}
