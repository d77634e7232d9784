import { PARTICLES } from "../../../post/facts/korean/grammar.ts";
import { readable } from "../../../post/counts.ts";
import type { Span } from "../../../base/edits.ts";
import { isRecord } from "../../../post/frontmatter/types.ts";
import type { Post } from "../../../post/post.ts";

export interface FocusKeyword {
  readonly text: string;
  readonly span: Span;
  countIn(text: string): number;
}

/** `keywords` is left out: it holds a list of topics, none of them the focus. */
const KEY = /(?:^|_)(?:(?:focus|target|primary|main|seo)[-_ ]?(?:key[-_]?(?:word|phrase)|kw))$|^key(?:word|phrase)$/i;
const MAX_LENGTH = 100;

export const focusKeywordOf = (post: Post): FocusKeyword | undefined => post.derive(findKeyword);

function findKeyword({ frontmatter }: Post): FocusKeyword | undefined {
  const { data } = frontmatter;
  const hasKey = (table: unknown) => isRecord(table) && Object.keys(table).some((key) => KEY.test(key));
  // Locating the fields costs a second parse, so the plain data is asked first.
  if (![data, data.seo, data.extra, data.params, data.meta].some(hasKey)) return undefined;
  const candidates = frontmatter.fields.filter(
    ({ path, value }) => typeof value === "string" && path.slice(0, 2).some((key) => KEY.test(String(key))),
  );
  const field = candidates.find(({ path }) => String(path[0]).toLowerCase() !== "keyword") ?? candidates[0];
  if (!field) return undefined;
  const [first = "", ...others] = readable(field.value as string).split(/[,、]/);
  // A bare `keyword` with several values is a list of topics too.
  const isTopicList = field.path[0] === "keyword" && (others.length > 0 || field.path.length > 1);
  const text = first.trim();
  if (isTopicList || text === "" || text.length > MAX_LENGTH) return undefined;
  const pattern = patternFor(text);
  return { text, span: field.span, countIn: (prose) => readable(prose).match(pattern)?.length ?? 0 };
}

/** Korean and Japanese may put a particle between the words or join them, and English may add a plural. */
function patternFor(keyword: string): RegExp {
  const particle = `(?:${PARTICLES.trim().split(/\s+/).join("|")})`;
  const words = keyword
    .split(/[ -]+/)
    .map((word) => word.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&").replace(/(?<=[가-힣])(?=[가-힣])/g, " ?"));
  const between = `(?:${particle}|[のをがはにでとへも、・])?[ -]?`;
  const before = /^[가-힣]/.test(keyword) ? "(?<![가-힣])" : /^\w/.test(keyword) ? "(?<![a-z\\d])" : "";
  const after = /[가-힣]$/.test(keyword)
    ? `(?=${particle}{0,3}(?![가-힣])|[하한할함합해했되된될됩돼됐입였예]|이[다에었라며고])`
    : /\w$/.test(keyword)
      ? "(?:e?s)?(?![a-z\\d])"
      : "";
  return new RegExp(before + words.join(between) + after, "gi");
}
