import { t } from "../../../base/messages.ts";
import { countsOf, proseOf } from "../../../post/counts.ts";
import { languageOf } from "../../../post/language.ts";
import { plainTextOf } from "../../../post/tree.ts";
import { descriptionKeyOf } from "../../../site/source.ts";
import type { Rule, Subject } from "../../rule.ts";
import { focusKeywordOf } from "./focus-keyword.ts";

const hasKeyword = ({ post }: Subject) => focusKeywordOf(post) !== undefined;
/** The opening is the first paragraph, or this many characters if that is more. */
const OPENING_LENGTH = 300;

export const keywordPlace: Rule = {
  id: "seo/keyword-place",
  title: () => t("The focus keyword is in the title, the description and the opening"),
  severity: "warning",
  appliesTo: hasKeyword,
  check({ post }, report) {
    const { frontmatter, body } = post;
    const keyword = focusKeywordOf(post)!;
    const lacks = (text: string | undefined) => text !== undefined && keyword.countIn(text) === 0;
    const spanOfField = (key: string) => frontmatter.field(key)?.span ?? keyword.span;
    if (lacks(frontmatter.text("title")))
      report(spanOfField("title"), t("The title lacks the focus keyword “{0}”. Work it in.", keyword.text));

    const key = descriptionKeyOf(frontmatter);
    if (key !== undefined && lacks(frontmatter.text(key))) {
      const message = t("The description lacks the focus keyword “{0}”. Work it in.", keyword.text);
      report(spanOfField(key), message, { severity: "info" });
    }
    let opening = "";
    for (const paragraph of body.nodes("paragraph")) {
      if (opening.length < OPENING_LENGTH) opening += ` ${plainTextOf(paragraph).normalize("NFC")}`;
    }
    // A keyword that is nowhere in the text is the density rule's finding.
    if (lacks(opening) && !lacks(proseOf(post).join(" "))) {
      const message = t("The opening lacks the focus keyword “{0}”. Use it in the first paragraph.", keyword.text);
      report(keyword.span, message, { severity: "info" });
    }
  },
};

const MAX_PER_100_WORDS = 4;
const MIN_STUFFING = 6;
const MAX_WORDS_PER_USE = 500;
/** Japanese and Chinese have no spaces to count words by. */
const CHARACTERS_PER_WORD = 3;

export const keywordDensity: Rule = {
  id: "seo/keyword-density",
  title: () => t("The focus keyword is used, and not overused"),
  severity: "warning",
  appliesTo: hasKeyword,
  check({ post }, report) {
    const keyword = focusKeywordOf(post)!;
    const { text, span } = keyword;
    const uses = keyword.countIn(proseOf(post).join(" "));
    const counts = countsOf(post);
    const isUnspaced = languageOf(post) === "ja" || languageOf(post) === "zh";
    const words = isUnspaced ? counts.characters / CHARACTERS_PER_WORD : counts.words;
    const most = Math.max(MIN_STUFFING - 1, Math.floor((words * MAX_PER_100_WORDS) / 100));
    const least = Math.floor(words / MAX_WORDS_PER_USE);
    if (uses === 0) report(span, t("The text never uses the focus keyword “{0}”. Use it, or choose another.", text));
    else if (uses > most)
      report(
        span,
        t("The focus keyword “{0}” is used {1} times. At this length, keep to {2} or fewer.", text, uses, most),
      );
    else if (uses < least) {
      const message = t(
        "Uses of the focus keyword “{0}”: {1}. At this length, aim for {2} or more.",
        text,
        uses,
        least,
      );
      report(span, message, { severity: "info" });
    }
  },
};
