import { unescape } from "node:querystring";
import { slug } from "github-slugger";
import { anchorKey } from "../../post/anchors.ts";
import type { Post } from "../../post/post.ts";
import { plainTextOf } from "../../post/tree.ts";

// A wikilink's fragment may hold spaces. Any other follows the start of a link, an attribute or a tag's argument.
const FRAGMENT = /\[\[#([^[\]|\n]{1,400})|(?:[("'<=}]|\]: {0,8})#([^\s"'()<>#]{1,1200})/g;

/** Whether a heading that the post links to gets another anchor. Both versions have the same number of headings. */
export function breaksAnchorLink(before: Post, after: Post): boolean {
  const linked = before.derive(linkedKeys);
  const newTitles = titlesOf(after);
  return titlesOf(before).some(
    (title, index) => linked.has(anchorKey(title)) && slug(title) !== slug(newTitles[index]!),
  );
}

const titlesOf = ({ body }: Post) => body.nodes("heading").map(plainTextOf);

function linkedKeys({ text }: Post): Set<string> {
  const fragments = [...text.matchAll(FRAGMENT)].map((match) => match[1] ?? unescape(match[2]!));
  // `#setup-1` is the second heading named Setup, and depends on the first as well.
  return new Set(fragments.flatMap((fragment) => [fragment, fragment.replace(/-\d{1,3}$/, "")]).map(anchorKey));
}
