import { z } from "zod";
import { t } from "../../base/messages.ts";
import type { Match } from "../../site/search/search.ts";
import { runsIn, wordsIn } from "../../site/search/words.ts";
import { isUnpublished } from "../../site/status.ts";
import { Tally } from "../../site/tally.ts";
import { termKey } from "../../site/terms.ts";
import { shorten, type Draft } from "./draft.ts";
import type { Job } from "./job.ts";
import { addTerm, namesOf, type Taxonomy } from "./term-fields.ts";
import { together, vetEach, type Idea } from "./types.ts";
import { hasOnlyRealWords, isTopical } from "./words.ts";

const MOST = { tag: 8, category: 3 };
const SHOWN_TO_MODEL = 60;
/** A blog of this many posts without one tag has chosen to have none. */
const SETTLED = 5;
const answer = z.object({ tags: z.array(z.string()), category: z.string() });

export function termJob(draft: Draft, neighbours: readonly Match[]): Job<z.infer<typeof answer>> {
  const [tags, categories] = [new Choices(draft, "tag", neighbours), new Choices(draft, "category", neighbours)];
  const input = {
    title: draft.title,
    opening: shorten(draft.prose, 1500),
    blogTags: tags.forModel,
    blogCategories: categories.forModel,
  };
  return {
    role: "tags",
    tier: "worker",
    name: t("Tags"),
    input: tags.isWanted || categories.isWanted ? JSON.stringify(input) : undefined,
    answer,
    mayBeEmpty: tags.own.size > 0 || !tags.isWanted,
    vet: (value) => together(tags.vet(value.tags), categories.vet([value.category])),
    complete: (ideas) => [...tags.complete(ideas), ...categories.complete(ideas)],
  };
}

/** The tags, or the categories, that a post could take. */
class Choices {
  readonly own: ReadonlySet<string>;
  readonly isWanted: boolean;
  /** By `termKey`, likeliest first. */
  private readonly known: ReadonlyMap<string, { name: string; uses: number; fit: number }>;
  private readonly words: Tally<string>;

  constructor(
    private readonly draft: Draft,
    private readonly taxonomy: Taxonomy,
    neighbours: readonly Match[],
  ) {
    const { site, framed, title, prose } = draft;
    const published = site.posts.filter((entry) => entry.path !== framed.path && !isUnpublished(site, entry));
    const uses = new Tally(published.flatMap((entry) => namesOf(site, entry, taxonomy)));
    this.own = new Set(namesOf(site, framed, taxonomy).map(termKey));
    this.words = new Tally(wordsIn(prose));
    this.isWanted =
      taxonomy === "tag"
        ? uses.total > 0 || this.own.size > 0 || published.length < SETTLED
        : uses.total > 0 && this.own.size === 0;

    const inTitle = new Set(wordsIn(title));
    const total = neighbours.reduce((sum, { score }) => sum + score, 0);
    const termsOfNeighbours = neighbours.map(({ entry }) => namesOf(site, entry, taxonomy).map(termKey));
    const fitOf = (name: string) => {
      const [key, words] = [termKey(name), wordsIn(name)];
      const votes = neighbours.reduce(
        (sum, { score }, at) => sum + (termsOfNeighbours[at]!.includes(key) ? score / total : 0),
        0,
      );
      if (!runsIn(name).some(isTopical)) return votes;
      const mentions = Math.min(...words.map((word) => this.words.count(word)));
      return votes + (words.every((word) => inTitle.has(word)) ? 0.6 : 0) + Math.min(mentions, 4) * 0.1;
    };
    // Of two spellings of one term, the commoner stands for both.
    const bySpelling = [...uses]
      .sort((a, b) => a[1] - b[1])
      .map(([name, count]) => [termKey(name), { name, uses: count, fit: fitOf(name) }] as const);
    this.known = new Map([...new Map(bySpelling)].sort(([, a], [, b]) => b.fit - a.fit || b.uses - a.uses));
  }

  get forModel(): string[] {
    return this.isWanted ? [...this.known.values()].slice(0, SHOWN_TO_MODEL).map(({ name }) => name) : [];
  }

  vet(proposed: readonly string[]) {
    const names = proposed.map((name) => name.normalize("NFC").trim().replace(/^#/, ""));
    const wanted = names.filter((name) => this.isWanted && name && !this.own.has(termKey(name)));
    return vetEach(this.taxonomy, wanted, String, (name) => {
      if (this.known.has(termKey(name))) return this.ideaFor(name);
      const isName =
        /^[\p{L}\p{N}][\p{L}\p{N} .+#&-]{1,29}$/u.test(name) &&
        runsIn(name).length <= 3 &&
        runsIn(name).some(isTopical);
      return isName && hasOnlyRealWords(this.draft, name)
        ? this.ideaFor(name)
        : t("It is neither the blog's own nor made of real words.");
    });
  }

  /** The blog's own come first. Code's guesses are only added where the model made none. */
  complete(all: readonly Idea[]): Idea[] {
    if (!this.isWanted) return [];
    const proposed = all.filter(({ kind }) => kind === this.taxonomy);
    const existing = proposed.filter(({ isNew }) => !isNew);
    const likely = existing.length > 0 ? existing : this.ideasFor(this.likelyNames());
    const needsMore = this.taxonomy === "tag" && proposed.length === 0 && likely.length + this.own.size < 2;
    const fresh = needsMore ? this.ideasFor(this.titleWords()) : proposed.filter(({ isNew }) => isNew);
    return [...likely, ...fresh].sort((a, b) => Number(a.isNew) - Number(b.isNew)).slice(0, MOST[this.taxonomy]);
  }

  private likelyNames(): string[] {
    const least = this.taxonomy === "tag" ? 0.4 : 0.2;
    return [...this.known.values()]
      .filter(({ fit }) => fit >= least)
      .slice(0, 5)
      .map(({ name }) => name);
  }

  /** The words of the title that the text keeps coming back to. */
  private titleWords(): string[] {
    return runsIn(this.draft.publicTitle)
      .filter((run) => isTopical(run) && !/\d/.test(run) && this.words.count(wordsIn(run)[0]!) >= 2)
      .map((run) => (run >= "가" ? wordsIn(run)[0]! : run))
      .slice(0, 3);
  }

  private ideasFor(names: readonly string[]): Idea[] {
    return names
      .filter((name) => !this.own.has(termKey(name)))
      .map((name) => this.ideaFor(name))
      .filter((idea) => typeof idea !== "string");
  }

  private ideaFor(typed: string): Idea | string {
    const { draft, taxonomy } = this;
    const known = this.known.get(termKey(typed));
    const name = known?.name ?? typed;
    if (draft.isPrivate(name)) return t("It holds something private.");
    if (!addTerm(draft.site, draft.framed, taxonomy, name))
      return t("It cannot be added to the field as that is typed.");
    const detail = known ? t("Posts that have it: {0}", known.uses) : t("New: no post has it yet.");
    return { kind: taxonomy, label: name, detail, isNew: !known, change: { type: "term", taxonomy, name } };
  }
}
