import { HUGO, post } from "../../support/sites.ts";

const BREWING =
  "Warm the pot before the leaves go in. Let the water cool for three minutes, then pour it slowly down the side. A second steep needs only half the time.";
const translated = (name) => ({ [`content/posts/${name}.md`]: post(), [`content/posts/${name}.ko.md`]: post() });

export default {
  "content/todo": {
    about:
      "A `TODO`, `FIXME` or `TBD` outside code. A visible note blocks. It is a warning in a comment, a quotation or a post that is already pushed as it is, and so is a bare `TBD`. The word as a topic, as in “a TODO list”, is not reported.",
    examples: [{ bad: "The build took TODO: measure seconds.", good: "I keep a TODO list on paper." }],
  },
  "content/placeholder": {
    about:
      "Filler that stands in for content: lorem ipsum, `[insert …]`, `[your … here]`, `(이하 동일)`, `[여기에 … 입력]`, `（ここに…を挿入）` and the like. Code, quotations and links are exempt.",
    examples: [{ bad: "The trip took [insert duration].", good: "The trip took four hours." }],
  },
  "content/chatter": {
    about:
      "A paragraph in which a model speaks to whoever prompted it, in English, Korean or Japanese, or a citation marker copied from a chat window. An answer that is quoted, or introduced as a model's, is exempt.",
    examples: [
      {
        bad: "Sure! Here is the revised post:\n\nTea needs time.",
        good: "Every answer began with “Sure! Here is the revised post”.",
      },
    ],
  },
  "content/empty-section": {
    about:
      "A heading with nothing but comments before the next heading of its level or above. A subheading counts as content. A heading that is a link, a sentence or a label with its value is exempt, and so is `Table of contents`, which plugins fill in.",
    examples: [{ bad: "## Water\n\n## Leaves\n\nTwo grams.", good: "## Water\n\n### Heat\n\nSeventy degrees." }],
  },
  "content/length": {
    about:
      "The prose, without code blocks, against a target: the post's `target_length` in characters with spaces or its `target_words`, or else the profile's `length`. A target is a range such as `2000-3000`, or a number, which may be missed by a fifth. An error only if `length` is confirmed in the profile.",
    examples: [
      {
        bad: "---\ntitle: Tea\ntarget_words: 5-10\n---\n\nTea needs time.",
        good: "---\ntitle: Tea\ntarget_words: 5-10\n---\n\nTea needs time and cooler water.",
      },
    ],
  },
  "content/duplicate": {
    about:
      "At least 60% of the wording is that of a published post, whatever the title. Translations, posts that share only a template, and numbered or dated instalments are exempt. Posts are paired by a few sentences from the start and the middle, so a copy with all of those rewritten is not found.",
    examples: [
      {
        where: "where a published post has the same text with “slowly” for “gently”",
        files: { ...HUGO, "content/posts/brewing.md": post(BREWING, "title: Brewing") },
        bad: BREWING.replace("slowly", "gently"),
        good: "Cold brewing is another matter: leave the jar in the fridge overnight.",
      },
    ],
  },
  "content/translation": {
    about:
      "Every other published post of this language and collection, and at least three, has a version in a language that this one lacks. Versions are matched by language folder (`en/tea.md`), suffix (`tea.ko.md`), or `lang` with `translationKey` or `ref`. A draft counts as a version.",
    examples: [
      {
        where: "where all other posts have a Korean version, and `tea-ko.md` has `lang: ko` and `translationKey: tea`",
        files: {
          ...HUGO,
          ...translated("b"),
          ...translated("c"),
          ...translated("d"),
          "content/posts/tea-ko.md": post("차.", "title: 차\nlang: ko\ntranslationKey: tea"),
        },
        bad: "---\ntitle: Tea\n---\n\nText.",
        good: "---\ntitle: Tea\ntranslationKey: tea\n---\n\nText.",
      },
    ],
  },
  "content/unreadable": {
    about:
      "The file is not UTF-8, is larger than 10 MB, or is MDX with brackets nested more than 500 deep. Nothing else in it is checked, and the other posts are not affected.",
  },
};
