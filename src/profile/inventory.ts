import { Conventions } from "../site/conventions.ts";
import type { Site } from "../site/site.ts";
import { Tally } from "../site/tally.ts";
import { distributionOf } from "./distribution.ts";
import { ELEMENTS, type Measure, type Survey } from "./measure.ts";
import { pickSample } from "./sample.ts";

export const INVENTORY_FILE = ".agent-blog/blog-inventory.json";
export const SAMPLE_SIZE = 12;

export type Inventory = ReturnType<typeof inventoryOf>;

/** Numbers, key names and paths. Nothing that a post says may get in, so there is nothing by author or tag. */
export function inventoryOf(site: Site, { measures, unpublished, unreadable }: Survey) {
  const conventions = new Conventions(measures.map(({ entry }) => entry));
  const languages = [...new Tally(measures.map(({ language }) => language))];
  const { recent, varied } = pickSample(measures, SAMPLE_SIZE);
  const paths = (sample: readonly Measure[]) => sample.map(({ entry }) => entry.path);
  return {
    version: 1,
    engine: site.engine.id,
    counts: { published: measures.length, unpublished, unreadable },
    frontmatterKeys: [...conventions.keys]
      .sort((a, b) => b[1] - a[1])
      .map(([key, posts]) => ({ key, posts, types: Object.fromEntries(conventions.typesOf(key)) })),
    lengths: lengthsOf(measures),
    perPost: Object.fromEntries(ELEMENTS.map((name) => [name, distributionOf(measures.map((post) => post[name]))])),
    languages: Object.fromEntries(
      languages.map(([language, posts]) => {
        const own = measures.filter((measure) => measure.language === language);
        const speechLevels = Object.fromEntries(levelsOf(own));
        return [language ?? "other", { posts, speechLevels, lengths: lengthsOf(own) }];
      }),
    ),
    sample: { recent: paths(recent), varied: paths(varied) },
  };
}

export const levelsOf = (measures: readonly Measure[]) => new Tally(measures.flatMap(({ level }) => level ?? []));

export function lengthsOf(measures: readonly Measure[]) {
  return {
    title: distributionOf(measures.flatMap(({ titleLength }) => titleLength ?? [])),
    body: distributionOf(measures.map(({ bodyLength }) => bodyLength)),
    sentence: distributionOf(measures.flatMap(({ sentenceLengths }) => sentenceLengths)),
    paragraph: distributionOf(measures.flatMap(({ paragraphLengths }) => paragraphLengths)),
  };
}
