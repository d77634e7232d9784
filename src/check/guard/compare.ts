import { isDeepStrictEqual } from "node:util";
import { Post } from "../../post/post.ts";
import { align, type Group } from "./align.ts";
import { changed, type Change, type ChangeKind } from "./change.ts";
import { judge, type Verdict } from "./judge.ts";
import { statementsOf } from "./statements.ts";

export type { Change, ChangeKind };

export interface Comparison {
  readonly faithful: boolean;
  readonly changes: Change[];
}

const MOST_CHANGES = 50;
const MOST_REGROUPED = 12;

/** Whether `after` still says what `before` said. Lists the first 50 changes of meaning. */
export function comparePosts(before: Post, after: Post): Comparison {
  const [old, now] = [cleaned(before), cleaned(after)];
  if (old.text === now.text) return { faithful: true, changes: [] };
  const changes = [...frontmatterChanges(old, now), ...bodyChanges(old, now)].slice(0, MOST_CHANGES);
  return { faithful: changes.length === 0, changes };
}

/** The same for two pieces of Markdown from a post's body. */
export function comparePassages(before: string, after: string, isMdx = false): Comparison {
  // The rule in front keeps a passage that starts with `---` from being read as frontmatter.
  const asPost = (text: string) => new Post(isMdx ? "/passage.mdx" : "/passage.md", `***\n\n${text}`);
  return comparePosts(asPost(before), asPost(after));
}

function cleaned(post: Post): Post {
  const text = post.text.replaceAll("\uFEFF", "").replace(/\r\n?/g, "\n").normalize();
  return text === post.text ? post : new Post(post.file, text);
}

function frontmatterChanges(before: Post, after: Post): Change[] {
  const [old, now] = [before, after].map(({ text, frontmatter }) => text.slice(0, frontmatter.bodyStart).trim());
  if (old === now) return [];
  const keys = new Set([before, after].flatMap(({ frontmatter }) => Object.keys(frontmatter.data)));
  const shown = ({ frontmatter: { data } }: Post, key: string) =>
    Object.hasOwn(data, key) ? `${key}: ${JSON.stringify(data[key])}` : undefined;
  const changes = [...keys]
    .filter((key) => !isDeepStrictEqual(before.frontmatter.data[key], after.frontmatter.data[key]))
    .map((key) => changed("frontmatter", shown(before, key), shown(after, key)));
  return changes.length > 0 ? changes : [changed("frontmatter", old, now)];
}

interface Judged extends Group, Verdict {}

function bodyChanges(before: Post, after: Post): Change[] {
  const judged: Judged[] = [];
  let refusals = 0;
  for (const group of align(statementsOf(before), statementsOf(after))) {
    judged.push({ ...group, ...judge(group) });
    if (judged.at(-1)!.changes.length > 0) refusals++;
    refusals -= regroup(judged);
    if (refusals > MOST_CHANGES) break;
  }
  return judged.flatMap(({ changes }) => changes);
}

/**
 * Words that one group lost may have gone to a neighbour. Joins the last groups if they are faithful together, and
 * returns how many refusals that settled.
 */
function regroup(judged: Judged[]): number {
  for (let count = 2; count <= Math.min(4, judged.length); count++) {
    const groups = judged.slice(-count);
    const refused = groups.filter(({ changes }) => changes.length > 0);
    const needsBothEnds = count > 2 && (refused[0] !== groups[0] || refused.at(-1) !== groups.at(-1));
    if (refused.length === 0 || needsBothEnds || !refused.every(({ mayBeMisaligned }) => mayBeMisaligned)) continue;
    const joined = { before: groups.flatMap(({ before }) => before), after: groups.flatMap(({ after }) => after) };
    if (joined.before.length + joined.after.length > MOST_REGROUPED) break;
    const verdict = judge(joined);
    if (verdict.changes.length > 0) continue;
    judged.splice(-count, count, { ...joined, ...verdict });
    return refused.length;
  }
  return 0;
}
