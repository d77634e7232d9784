import { byPosition, sliceOf } from "../../base/edits.ts";
import type { Post } from "../../post/post.ts";
import { isMediaPath, portableReferences, type Reference } from "../../post/references.ts";
import { SpanSet } from "../../post/span-set.ts";
import { argumentsOf, pairedSpans, type TemplateTag } from "../../post/template-tags.ts";
import type { Layout } from "../engines/layout.ts";

const LOOKUP_TAGS: Readonly<Record<NonNullable<Layout["templates"]>, readonly string[]>> = {
  hugo: ["ref", "relref"],
  liquid: ["post_url", "link"],
  hexo: ["post_link", "post_path", "asset_img", "asset_path", "asset_link"],
};
const WIKILINK = /(!?)\[\[([^[\]|\n]{1,300}?)(?:\\?\|[^[\]\n]{0,300})?\]\](?![([])/g;

/** Everything that a post points at, in the forms that this site's engine understands. */
export function referencesOf(post: Post, layout: Layout): readonly Reference[] {
  const { body } = post;
  const hasTags = layout.templates !== undefined && body.templateTags.length > 0;
  if (!hasTags && !layout.hasWikilinks) return post.derive(portableReferences);
  const unexpanded = new SpanSet(pairedSpans(body.templateTags, ["raw", "comment"]));
  const tags = hasTags ? body.templateTags.filter((tag) => tag.kind !== "output" && !unexpanded.has(tag.start)) : [];
  // Hexo alone leaves a tag in code as it is.
  const isRun = (tag: TemplateTag) => layout.templates !== "hexo" || !body.code.has(tag.start);
  const fromTags = tags
    .filter(isRun)
    .flatMap((tag) => (LOOKUP_TAGS[layout.templates!].includes(tag.name) ? lookupIn(tag, post) : mediaIn(tag, post)));
  // `[a]({{< ref "b" >}})` is one reference, and the tag is the part that can be judged.
  const lookups = new SpanSet(fromTags.filter((reference) => reference.lookup).map((reference) => reference.span));
  const portable = post.derive(portableReferences).filter((reference) => !lookups.overlaps(reference.span));
  return [...portable, ...fromTags, ...(layout.hasWikilinks ? wikilinksOf(post) : [])].sort((a, b) =>
    byPosition(a.span, b.span),
  );
}

/** These run in code blocks too, and stop the build if they find nothing. */
function lookupIn(tag: TemplateTag, post: Post): Reference[] {
  const all = argumentsOf(tag);
  const isImage = tag.name === "asset_img";
  const argument =
    (isImage ? all.find(({ value }) => isMediaPath(value)) : all.find(({ name }) => name === "path")) ?? all[0];
  if (!argument || argument.value.includes("{{") || all.some(({ name }) => name === "lang")) return [];
  // Jekyll takes the whole rest of the tag as the name, spaces and all.
  const isWhole = tag.name === "post_url" || tag.name === "link";
  const span = isWhole ? { start: argument.span.start, end: all.at(-1)!.span.end } : argument.span;
  const anchor = /^#[^\s)"'<>]*/.exec(post.text.slice(tag.end, tag.end + 300))?.[0] ?? "";
  return [
    {
      kind: isImage ? "image" : "link",
      form: "tag",
      lookup: tag.name,
      target: sliceOf(post.text, span) + anchor,
      span,
    },
  ];
}

/** A site's own tags are unknown to us, but an argument named like an image's address is one. */
function mediaIn(tag: TemplateTag, post: Post): Reference[] {
  if (!tag.rest.includes(".") || post.body.isLiteral(tag.start)) return [];
  return argumentsOf(tag)
    .filter(
      ({ name, value }) =>
        isMediaPath(value) &&
        (name === undefined
          ? /^(?:img|image|figure)$/.test(tag.name)
          : /^(?:src|img|image|image_path|path|poster)$/.test(name)),
    )
    .map(({ value, span }) => ({ kind: "image", form: "tag", target: value, span }));
}

export function wikilinksOf({ text, body }: Post): Reference[] {
  if (!text.includes("[[")) return [];
  return [...body.source.matchAll(WIKILINK)].flatMap(({ 1: bang = "", 2: typed = "", index }): Reference[] => {
    if (body.isLiteral(index) || text[index - 1] === "\\") return [];
    const target = typed.trim();
    const start = index + bang.length + 2 + typed.indexOf(target);
    const kind = bang && isMediaPath(target.split("#")[0]!) ? "image" : "link";
    return [{ kind, form: "wikilink", target, span: { start, end: start + target.length } }];
  });
}
