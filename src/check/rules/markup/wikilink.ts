import path from "node:path";
import { slug } from "github-slugger";
import { t } from "../../../base/messages.ts";
import type { Post } from "../../../post/post.ts";
import type { Reference } from "../../../post/references.ts";
import { SpanSet } from "../../../post/span-set.ts";
import { byName, type Hit } from "../../../site/links/locate.ts";
import { wikilinksOf } from "../../../site/links/references.ts";
import type { Site } from "../../../site/site.ts";
import { isUnpublished } from "../../../site/status.ts";
import { replace, suggestion, type Rule, type Subject } from "../../rule.ts";
import { suggester } from "../links/resolved.ts";
import { usesObsidian } from "../uses-obsidian.ts";
import { hasPlugin, isCommon } from "./site-features.ts";

/** A list, a citation, a shell test, or a table of contents. */
const NOT_A_NAME = /^[\d\s.,-]*$|^[-!$"']|["'=;{}<>]$|^_?toc_?$|, ?[\d"']/i;
/** `[[Prototype]]`, `[[nodiscard]]` and `[[a, b]]` are how specifications and programs are quoted. */
const MAY_BE_CODE = /^[\w:.]+(?:\(.*\))?$|,/;

const rendersWikilinks = (site: Site) =>
  hasPlugin(site, /wiki-?_?links?|interlinker|obsidian/i) ||
  isCommon(site, /(?:^|[ !])\[\[[^\s\d[\]"'$-][^[\]\n]{0,200}\]\]/m, 0.2);

export const wikilink: Rule = {
  id: "markup/wikilink",
  title: () => t("No wikilink is printed as typed"),
  severity: "warning",
  appliesTo: ({ rendering }) => !rendering.hasWikilinks,
  check(subject, report) {
    const { site, post, rendering } = subject;
    const { text } = post;
    for (const reference of wikilinksOf(post)) {
      const open = text.lastIndexOf("[[", reference.span.start);
      const isEmbed = text[open - 1] === "!";
      const span = { start: isEmbed ? open - 1 : open, end: text.indexOf("]]", reference.span.end) + 2 };
      if (NOT_A_NAME.test(reference.target) && !/^\d{4}-\d\d-\d\d$/.test(reference.target)) continue;
      if (/[\w[\]]/.test(text[span.start - 1] ?? "") || post.derive(otherMarkup).overlaps(reference.span)) continue;
      if (rendering.target === "git" && site.derive(rendersWikilinks)) return;

      const [name = "", ...headings] = reference.target.split("#").map((part) => part.trim());
      const alias = text
        .slice(reference.span.end, span.end - 2)
        .split("|")[1]
        ?.trim();
      const [hit] = name === "" ? [] : byName(site, name);
      if (!hit && !isEmbed && !alias && MAY_BE_CODE.test(reference.target) && !site.derive(usesObsidian)) continue;

      const isImage = reference.kind === "image";
      // After an image, the bar gives its size.
      const label = isImage
        ? alias?.replace(/^\d+(?:x\d+)?$/, "") || path.posix.parse(name).name
        : alias || name || headings.join(" ");
      const heading = headings.at(-1);
      const anchor = heading && !heading.startsWith("^") ? `#${slug(heading)}` : "";
      const address =
        name === "" ? anchor : hit && addressOf(subject, { ...reference, form: "markdown", target: anchor }, hit);
      if (address) {
        report(span, t("{0} prints a wikilink as typed. Make it a Markdown link.", rendering.name), {
          fixes: [
            suggestion(t("Convert it to Markdown"), replace(span, `${isImage ? "!" : ""}[${label}](${address})`)),
          ],
        });
      } else {
        report(
          span,
          t(
            "{0} prints a wikilink as typed, and this one leads to nothing that is published. Make it plain text.",
            rendering.name,
          ),
          {
            fixes: [isImage ? undefined : suggestion(t("Keep only the text"), replace(span, label))],
          },
        );
      }
    }
  },
};

const otherMarkup = ({ body }: Post) =>
  new SpanSet(body.spans("html", "link", "linkReference", "mdxjsEsm", "mdxFlowExpression", "mdxTextExpression"));

function addressOf(subject: Subject, reference: Reference, hit: Hit): string | undefined {
  const note = subject.site.entryAt(hit.path);
  return note && isUnpublished(subject.site, note) ? undefined : subject.derive(suggester).forHit(reference, hit);
}
