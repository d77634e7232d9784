import { t } from "../../../base/messages.ts";
import { readable } from "../../../post/counts.ts";
import { languageOf } from "../../../post/language.ts";
import { lastAtOrBefore } from "../../../post/lines.ts";
import { fits, languageOfEnding, levelledSentencesOf, speechLevelOf } from "../../../post/speech-level.ts";
import type { Ending, Sentence, SpeechLevel } from "../../../post/speech-level.ts";
import { plainTextOf, spanOf } from "../../../post/tree.ts";
import { profileOf } from "../../../profile/rules.ts";
import { presentable } from "../../presentable.ts";
import type { Rule, Subject } from "../../rule.ts";
import { isHabit } from "./habit.ts";

export const speechLevel: Rule = {
  id: "voice/speech-level",
  title: () => t("Sentences keep to one speech level"),
  severity: "warning",
  appliesTo: (subject) =>
    levelledSentencesOf(subject.post).length > 0 &&
    (subject.derive(wantedLevel) !== undefined || profileOf(subject.site).state === "unavailable"),
  check(subject, report) {
    const { site, post } = subject;
    const profile = profileOf(site);
    if (profile.state === "unavailable")
      report.unverified(t("The profile's speech level could not be checked. {0}", profile.reason));
    const wanted = subject.derive(wantedLevel);
    if (!wanted) return;
    const { level, isFromProfile } = wanted;
    const headings = post.body.nodes("heading");
    const starts = headings.map((heading) => spanOf(heading).start);
    const sentences = levelledSentencesOf(post).filter(
      ({ ending }) => languageOfEnding(ending) === languageOfEnding(level),
    );
    const outside = sentences.filter(({ ending }) => !fits(ending, level));
    const prefaceEnd = level === "plain" || level === "dearu" ? endOfPreface(sentences, level, starts) : 0;
    const habits = new Set(
      [...new Set(outside.map(({ ending }) => ending))].filter(
        (ending) => !isFromProfile && isHabit(site, level, ending),
      ),
    );
    const strays = outside.filter(({ start, ending }) => isFromProfile || (start >= prefaceEnd && !habits.has(ending)));
    // Korean or Japanese in a post of another language is an example, not the author's voice.
    if (strays.length === 0 || languageOf(post) !== languageOfEnding(level)) return;

    const isConfirmed = isFromProfile && profile.state === "read" && profile.rules.confirmed.includes("speechLevel");
    // Masked before the cut, which could leave half of a private term.
    const names = headings.map((heading) => presentable(readable(plainTextOf(heading)), subject).slice(0, 60));
    for (const sentence of strays) {
      const section = names[lastAtOrBefore(starts, sentence.start)];
      const found = section
        ? t("A sentence under “{0}” is in {1}.", section, nameOf(sentence.ending))
        : t("A sentence in the opening is in {0}.", nameOf(sentence.ending));
      const advice = isFromProfile
        ? t("The profile asks for {0}.", nameOf(level))
        : t("Use {0}, as the rest of the post does.", nameOf(level));
      report(sentence, `${found} ${advice}`, { severity: isConfirmed ? "error" : "warning" });
    }
  },
};

/** Many authors greet the reader politely, and write plainly from the next heading on. */
function endOfPreface(sentences: readonly Sentence[], level: SpeechLevel, headingStarts: readonly number[]): number {
  const firstPlain = sentences.find(({ ending }) => ending === level)?.start ?? 0;
  const end = headingStarts.find((start) => start > (sentences[0]?.start ?? 0)) ?? 0;
  return end < firstPlain ? end : 0;
}

function wantedLevel({ site, post }: Subject): { level: SpeechLevel; isFromProfile: boolean } | undefined {
  const profile = profileOf(site);
  const levels = profile.state === "read" ? profile.rules.speechLevel : undefined;
  const language = levels && languageOf(post);
  const stated = language === "ko" || language === "ja" ? levels?.[language] : undefined;
  const level = stated ?? speechLevelOf(post);
  return level && { level, isFromProfile: stated !== undefined };
}

function nameOf(ending: Ending): string {
  if (ending === "plain") return t("the plain style (~다)");
  if (ending === "polite") return t("a polite style");
  return { haeyo: "해요체", hamnida: "합니다체", desumasu: "です・ます", dearu: "だ・である" }[ending];
}
