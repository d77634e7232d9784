import { hasKoreanOrJapanese } from "../../../post/language.ts";
import { prevailingLevel, sentencesIn, type Ending, type SpeechLevel } from "../../../post/speech-level.ts";
import type { Entry } from "../../../site/entry.ts";
import { spreadOver } from "../../../site/search/spread.ts";
import { rawProseOf } from "../../../site/search/raw-prose.ts";
import type { Site } from "../../../site/site.ts";
import { isUnpublished } from "../../../site/status.ts";

const SAMPLED_POSTS = 40;
const SAMPLED_LENGTH = 8000;
const MIN_POSTS = 5;
const HABITUAL_SHARE = 0.4;

/** Whether so many of the blog's posts mix `level` and `ending`, either way round, that the author must mean it. */
export function isHabit(site: Site, level: SpeechLevel, ending: Ending): boolean {
  const peers = site.derive(sampleBlog).filter((sample) => sample.level === level || sample.level === ending);
  const mixed = peers.filter(({ endings }) => endings.has(level) && endings.has(ending)).length;
  return mixed >= Math.max(MIN_POSTS, peers.length * HABITUAL_SHARE);
}

interface Sample {
  readonly level: SpeechLevel | undefined;
  readonly endings: ReadonlySet<Ending>;
}

const samples = new WeakMap<Entry, Sample>();

function sampleBlog(site: Site): Sample[] {
  const isRelevant = (entry: Entry) =>
    hasKoreanOrJapanese(entry.post.text.slice(0, 2000)) && !isUnpublished(site, entry);
  return spreadOver(spreadOver(site.posts, SAMPLED_POSTS * 4).filter(isRelevant), SAMPLED_POSTS).map((entry) => {
    if (!samples.has(entry)) samples.set(entry, sampleOf(entry));
    return samples.get(entry)!;
  });
}

/** From the raw text, since checking one post must not parse the others. */
function sampleOf({ post }: Entry): Sample {
  const lines = rawProseOf(post, SAMPLED_LENGTH).split("\n");
  const sentences = sentencesIn(lines.filter((line) => !/^[\s>#*+!]/.test(line)).join("\n"));
  return { level: prevailingLevel(sentences), endings: new Set(sentences.map(({ ending }) => ending)) };
}
