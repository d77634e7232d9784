import { slug } from "github-slugger";
import { sliceOf } from "../../../base/edits.ts";
import { t } from "../../../base/messages.ts";
import { anchorKey, anchorsOf, plainHeadingKeys } from "../../../post/anchors.ts";
import type { Post } from "../../../post/post.ts";
import type { Site } from "../../../site/site.ts";
import type { Entry } from "../../../site/entry.ts";
import { pageAt } from "../../../site/links/pages.ts";
import { closestTo } from "../../../site/similar.ts";
import type { Rule } from "../../rule.ts";
import { changeTarget, resolved } from "./resolved.ts";

// Footnotes, text fragments and the parts of a page that a theme adds.
const NOT_FROM_THE_POST =
  /^(?:$|!|\/|:~:|(?:user-content-)?fn|footnote|top$|toc$|table-?of-?contents$|comments?$|disqus|main$|content$)/i;

interface Anchors {
  readonly anchors: readonly string[];
  readonly keys: ReadonlySet<string>;
  readonly isUnknowable: boolean;
}

const MAX_SUGGESTIONS = 50;

/** An entry is replaced when its file changes, so each linked post is parsed once. */
const known = new WeakMap<Entry, Anchors>();

export const anchor: Rule = {
  id: "link/anchor",
  title: () => t("Anchors lead to a heading"),
  severity: "warning",
  check(subject, report) {
    const { site, entry } = subject;
    let missing = 0;
    for (const { reference, resolution } of subject.derive(resolved)) {
      if (reference.kind !== "link" || resolution.state !== "found") continue;
      const { anchor: typed = "" } = resolution.address;
      if (NOT_FROM_THE_POST.test(typed)) continue;
      const page = resolution.hit.path === entry.path ? entry : pageAt(site, resolution.hit.path);
      if (!page || page.unreadable !== undefined) continue;
      const id = site.layout.hasGithubIds ? page.post.derive(plainHeadingIds).get(anchorKey(typed)) : undefined;
      if (id === typed || (id === undefined && page.post.derive(plainHeadingKeys).has(anchorKey(typed)))) continue;
      const { anchors, keys, isUnknowable } = anchorsIn(site, page, page === entry);
      const isExact = (other: string) => other.normalize("NFC") === typed.normalize("NFC");
      const respelled = id !== undefined && anchors.includes(id) && !anchors.some(isExact) ? id : undefined;
      if (respelled === undefined && keys.has(anchorKey(typed))) continue;

      const meant = respelled ?? (++missing > MAX_SUGGESTIONS ? undefined : closestTo(typed, anchors, anchorKey));
      if (meant === undefined && isUnknowable) {
        report.unverified(t("No heading is named `#{0}`, but the site may add that id itself.", typed), reference.span);
        continue;
      }
      const problem =
        page === entry
          ? t("This post has no heading or id `#{0}`.", typed)
          : t("{0} has no heading or id `#{1}`.", page.path, typed);
      const canFix =
        meant !== undefined &&
        reference.form !== "wikilink" &&
        sliceOf(subject.post.text, reference.span).includes("#");
      report(
        reference.span,
        `${problem} ${meant === undefined ? t("Link to one that exists.") : t("Did you mean `{0}`?", `#${meant}`)}`,
        {
          fixes: [
            canFix
              ? changeTarget(
                  subject,
                  reference,
                  reference.target.replace(/#.*/, () => `#${meant}`),
                  false,
                )
              : undefined,
          ],
        },
      );
    }
  },
};

/** Ids by key, for headings without the markup and symbols on which the engines part from GitHub. */
function plainHeadingIds({ text }: Post): Map<string, string> {
  const titles = (text.match(/^#{1,6} .*/gm) ?? []).map((line) => line.slice(line.indexOf(" ")).trim());
  const plain = titles.filter(
    (title) => !/[^a-zA-Z\d .,?!:()/\u3041-\u30fa\u30fc\u4e00-\u9fff\uac00-\ud7a3-]|--|\.\.| {2}/.test(title),
  );
  return new Map(plain.map((title) => [anchorKey(title), slug(title)]));
}

function anchorsIn(site: Site, page: Entry, isParsed: boolean): Anchors {
  let found = known.get(page);
  if (!found) {
    const anchors = anchorsOf(isParsed ? page.post : page.post.copy());
    known.set(
      page,
      (found = { anchors, keys: new Set(anchors.map(anchorKey)), isUnknowable: mayGainIds(site, page.post) }),
    );
  }
  return found;
}

/** Zola spells headings in Latin letters, and a template tag or a component can add ids of its own. */
function mayGainIds({ engine, layout }: Site, { text, isMdx }: Post): boolean {
  return (
    (engine.id === "zola" && /^#+ .*[\u2100-\uffff]/m.test(text)) ||
    (layout.templates !== undefined && /\{(?:\{[<%]|%) ?(?!(?:rel)?ref|post_|raw|end|highlight|\/)\w/.test(text)) ||
    (isMdx && /^<[A-Z]/m.test(text))
  );
}
