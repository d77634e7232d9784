import { sliceOf, type Span } from "../base/edits.ts";
import { htmlTagsOf } from "./html-tags.ts";
import type { Post } from "./post.ts";
import { spanOf, type NodeOf } from "./tree.ts";

/** Something that a post points at. */
export interface Reference {
  /** An image is anything that the page embeds, video and sound too. */
  readonly kind: "image" | "link";
  readonly form: "markdown" | "html" | "tag" | "wikilink" | "import" | "frontmatter";
  /** The address, still percent-encoded. */
  readonly target: string;
  /** Where the address is typed. */
  readonly span: Span;
  /** Set for `![a](my cat.png)`, which CommonMark takes for plain text. */
  readonly hasBareSpace?: boolean;
  /** For the form `tag`: the template tag that looks the target up by name, such as `relref`. */
  readonly lookup?: string;
}

export const IMAGE_EXTENSION = /\.(?:png|jpe?g|gif|webp|avif|svg|bmp|ico|hei[cf]|tiff?)$/i;
const SOUND_OR_VIDEO_EXTENSION = /\.(?:mp4|webm|mov|m4[av]|og[gv]|mp3|wav|flac)$/i;
const MEDIA_TAGS = new Set(["img", "image", "picture", "source", "video", "audio"]);

export const isMediaPath = (path: string): boolean => IMAGE_EXTENSION.test(path) || SOUND_OR_VIDEO_EXTENSION.test(path);

/** The references that mean the same on every engine. `site/links/` adds template tags and wikilinks. */
export function portableReferences(post: Post): Reference[] {
  const others = [spacedReferences, htmlReferences, importReferences, frontmatterReferences].map((find) => find(post));
  return markdownReferences(post)
    .concat(...others)
    .sort((a, b) => a.span.start - b.span.start);
}

function markdownReferences(post: Post): Reference[] {
  const { body } = post;
  const uses = new Map<string, Reference["kind"]>();
  for (const node of body.nodes("linkReference")) uses.set(node.identifier, "link");
  for (const node of body.nodes("imageReference")) uses.set(node.identifier, "image");

  const references: Reference[] = [];
  const add = (node: NodeOf<"link" | "image" | "definition">, kind: Reference["kind"]) => {
    const span = destinationSpan(body.source, node);
    if (body.isLiteral(span.start)) return;
    // The parser saw template tags blanked out.
    const target = node.url.includes("{x") ? sliceOf(post.text, span) : node.url;
    references.push({ kind, form: "markdown", target, span });
  };
  for (const node of body.nodes("link")) add(node, "link");
  for (const node of body.nodes("image")) add(node, "image");
  for (const node of body.nodes("definition")) {
    const kind = uses.get(node.identifier);
    // Only the first definition of a label counts, and an unused one never reaches the page.
    if (kind && uses.delete(node.identifier)) add(node, kind);
  }
  return references;
}

const SPACED = /\]\(([^\s()<"'{][^\n()"'{]{0,300}? [^\n()"']{0,300}?(?:\(\d{1,3}\))?\.[a-zA-Z\d]{2,5})\)/g;

function spacedReferences({ body, text }: Post): Reference[] {
  const references: Reference[] = [];
  for (const node of body.nodes("text")) {
    if (!node.value.includes("](")) continue;
    const within = spanOf(node);
    for (const { 1: target = "", index } of sliceOf(text, within).matchAll(SPACED)) {
      const start = within.start + index + 2;
      const label = text.slice(Math.max(0, start - 300), start - 2).lastIndexOf("[");
      if (label < 0 || body.isLiteral(start) || !(isMediaPath(target) || /\.(?:md|pdf|html|zip)$/.test(target)))
        continue;
      const kind = text[Math.max(0, start - 300) + label - 1] === "!" ? "image" : "link";
      references.push({
        kind,
        form: "markdown",
        target,
        span: { start, end: start + target.length },
        hasBareSpace: true,
      });
    }
  }
  return references;
}

function destinationSpan(source: string, node: NodeOf<"link" | "image" | "definition">): Span {
  const whole = spanOf(node);
  const isDefinition = node.type === "definition";
  const last = source[whole.end - 1] === ")" && !isDefinition ? whole.end - 1 : whole.end;
  // Nearly every address is typed as it is meant, with no title after it.
  if (node.url && source.endsWith(node.url, last)) return { start: last - node.url.length, end: last };
  const typed = sliceOf(source, whole);
  if (node.type === "link" && !typed.startsWith("[")) {
    return typed.startsWith("<") ? { start: whole.start + 1, end: whole.end - 1 } : whole;
  }
  const marker = isDefinition ? typed.indexOf("]:") : typed.lastIndexOf("](");
  const [lead, bracketed, bare] = /^\s*(?:<([^>]*)|(\S*))/.exec(
    typed.slice(marker + 2, isDefinition ? undefined : -1),
  )!;
  const end = whole.start + marker + 2 + lead.length;
  return { start: end - (bracketed ?? bare!).length, end };
}

function htmlReferences(post: Post): Reference[] {
  const references: Reference[] = [];
  for (const { name, attributes } of htmlTagsOf(post)) {
    for (const [attribute, span] of attributes) {
      const typed = sliceOf(post.text, span);
      if (attribute === "srcset" && !typed.includes("{") && !typed.includes("data:")) {
        for (const { 0: all, 1: target = "", index } of typed.matchAll(/(?:^|,\s)\s?([^\s,]+)/g)) {
          const end = span.start + index + all.length;
          references.push({ kind: "image", form: "html", target, span: { start: end - target.length, end } });
        }
      }
      const isExpression = post.isMdx && typed.startsWith("{");
      if (!["src", "href", "poster"].includes(attribute) || isExpression || name === "use") continue;
      const isEmbedded = attribute !== "href" && (MEDIA_TAGS.has(name) || isMediaPath(typed));
      references.push({
        kind: isEmbedded ? "image" : "link",
        form: "html",
        target: typed.trim().replaceAll("&amp;", "&"),
        span,
      });
    }
  }
  return references;
}

function importReferences({ body, text, isMdx }: Post): Reference[] {
  if (!isMdx) return [];
  const patterns = [
    ...body.spans("mdxjsEsm").map((span) => [span, /\b(?:from|import) ?["']([^"'\n]+)/g] as const),
    [{ start: body.start, end: text.length }, /\brequire\(["']([^"'\n]+)/g] as const,
  ];
  return patterns.flatMap(([within, pattern]) =>
    [...sliceOf(text, within).matchAll(pattern)].flatMap(({ 0: all, 1: target = "", index }): Reference[] => {
      const end = within.start + index + all.length;
      if (body.code.has(end) || body.comments.has(end)) return [];
      return [
        {
          kind: isMediaPath(target) ? "image" : "link",
          form: "import",
          target,
          span: { start: end - target.length, end },
        },
      ];
    }),
  );
}

const PROSE_KEY = /title|description|summary|excerpt|alt|caption|tags|keywords|aliases|redirect|slug|^name$/i;

function frontmatterReferences({ frontmatter, text }: Post): Reference[] {
  if (!/\.(?:png|jpe?g|gif|webp|avif|svg|heic|mp4|webm)\b/i.test(sliceOf(text, frontmatter.content))) return [];
  return frontmatter.fields.flatMap(({ path, value, span }): Reference[] => {
    const key = String(path.findLast((step) => typeof step === "string"));
    if (typeof value !== "string" || !isMediaPath(value) || PROSE_KEY.test(key) || /[*\n]/.test(value)) return [];
    const at = sliceOf(text, span).indexOf(value);
    const typed = at < 0 ? span : { start: span.start + at, end: span.start + at + value.length };
    return [{ kind: "image", form: "frontmatter", target: value, span: typed }];
  });
}
