import { HUGO, JEKYLL, post } from "../../support/sites.ts";

const fields = (...lines) => ["---", ...lines, "---"].join("\n");
const withPosts = (lines) => ({ ...HUGO, ...Object.fromEntries([1, 2, 3].map((n) => [`content/posts/old-${n}.md`, post("Text.", lines)])) });

export default {
  "frontmatter/missing": {
    about: "A file without frontmatter is never published. It is a warning for a page that is already out, on an engine that builds such files.",
    examples: [{ bad: "# Tea", good: fields("title: Tea"), isWhole: true }],
  },
  "frontmatter/syntax": {
    about: "YAML, TOML and JSON are read. JavaScript frontmatter is never run. Where the engine minds, a blank line above the block or a missing opening `---` is reported too.",
    examples: [{ bad: fields("title: Rust: a diary"), good: fields('title: "Rust: a diary"') }],
  },
  "frontmatter/duplicate-key": {
    about: "Most engines stop the build. Jekyll takes the last value, so there it is a warning.",
    examples: [{ bad: fields("title: Tea", "draft: true", "draft: true"), good: fields("title: Tea", "draft: true") }],
  },
  "frontmatter/misread": {
    about: "Values that parse, but not as they look: a title cut at ` #` or starting with `!` or `&`, tags typed as `#tea`, a number that loses digits, a flag that is text, and for Jekyll `no` as a tag. A fix that could publish a comment, or change whether the page is built, is only offered.",
    examples: [
      { bad: fields("title: Fix #12 today", "tags: [go, 1.10]"), good: fields('title: "Fix #12 today"', 'tags: [go, "1.10"]') },
      { bad: fields("title: Tea", 'draft: "false"'), good: fields("title: Tea", "draft: false") },
    ],
  },
  "frontmatter/required": {
    about: "Fields that 90% of the other published posts in the same section have. It is an error for a title, for a field of an Astro schema, and for `requiredFields` in the config. If the schema cannot be read, a title, date or description that every post has counts as part of it.",
    examples: [{ where: "where the other posts have a description", files: withPosts("title: Old\ndescription: Old"), bad: fields("title: Tea"), good: fields("title: Tea", "description: How I brew it") }],
  },
  "frontmatter/type": {
    about: "A field whose type differs from 95% of the other posts. On Astro it is an error if no other post differs, since the schema would reject it. A plain type that the schema spells out, such as `z.date()`, is checked however few posts there are.",
    examples: [{ where: "where tags are lists", files: withPosts("title: Old\ntags: [tea]"), bad: fields("title: Tea", "tags: tea, rain"), good: fields("title: Tea", "tags: [tea, rain]") }],
  },
  "frontmatter/date": {
    about: "An impossible date, an ambiguous one such as `01/02/2026`, a spelling that the engine cannot read, or a Jekyll post without a date in its file name. On Hugo, `lastmod`, `publishDate` and `expiryDate` are checked too, and `published: true` is a warning unless other posts have it. Where the engine may cope, it is a warning.",
    examples: [{ where: "on Hugo", bad: fields("title: Tea", "date: 2026. 3. 5."), good: fields("title: Tea", "date: 2026-03-05") }],
  },
  "frontmatter/future-date": {
    about: "Hugo and Jekyll skip future posts. Without a time zone in their settings they read a date as UTC, so a post dated today in Seoul is skipped until 09:00. The fix adds your offset. Hugo goes by `publishDate` where there is one, and skips a post whose `expiryDate` has passed.",
    examples: [{ bad: fields("title: Tea", "date: 2062-03-05"), good: fields("title: Tea", "date: 2026-03-05") }],
  },
  "frontmatter/slug": {
    about: "A slug with spaces or characters that a URL must escape. The suggestion romanizes Korean, unless the blog's own addresses keep it. For a published post it is only a note, since a change would move the page.",
    examples: [{ bad: fields("title: 겨울 산책", "slug: 겨울 산책"), good: fields("title: 겨울 산책", "slug: gyeoul-sanchaek") }],
  },
  "frontmatter/collision": {
    about: "Two posts with one address. It is a warning if the other is a draft, or if the site's own code makes the addresses.",
    examples: [{ where: "beside `tea.md`", files: { ...HUGO, "content/posts/tea.md": post() }, bad: fields("title: More tea", "slug: tea"), good: fields("title: More tea", "slug: more-tea") }],
  },
  "frontmatter/similar-term": {
    about: "A tag, category, series or author that no other post uses, and that differs from an existing one by case, separators, a plural or one slip.",
    examples: [{ where: "where other posts have `JavaScript`", files: withPosts("title: Old\ntags: [JavaScript]"), bad: fields("title: Tea", "tags: [java-script]"), good: fields("title: Tea", "tags: [JavaScript, Java]") }],
  },
  "frontmatter/exposed": {
    about: "A post that is marked as unfinished in a way that the engine ignores: by its status, by another engine's flag, or in the wrong letter case.",
    examples: [
      { where: "on Hugo", bad: fields("title: Tea", "status: written"), good: fields("title: Tea", "status: written", "draft: true") },
      { where: "on Jekyll", files: JEKYLL, file: "_posts/2026-01-02-a.md", bad: fields("title: Tea", "draft: true"), good: fields("title: Tea", "published: false") },
    ],
  },
};
