import { t } from "../base/messages.ts";
import { SPEECH_LEVELS } from "../post/speech-level.ts";
import type { Section } from "./statements.ts";
import { LEVEL_NAMES } from "./voice.ts";

/** Something that no post can tell. */
export interface Question {
  readonly id: string;
  readonly prompt: string;
  readonly example: string;
  /** Where the answer goes as a statement. Without it, the answer is a rule. */
  readonly section?: Section;
  /** Each answer adds to a list, in place of replacing the last one. */
  readonly isList?: boolean;
  /** Ready answers. Any other is accepted unless the answer is a rule. */
  readonly choices?: readonly { readonly label: string; readonly answer: string }[];
}

const asChoices = (...answers: string[]) => answers.map((answer) => ({ label: answer, answer }));

/** What only the author can decide. */
export const decisions = (): Question[] => [
  {
    id: "privateTerms",
    prompt: t("Which names must never be published or sent to a model?"),
    example: t("An employer, a client or a code name. Separate them with commas."),
    isList: true,
  },
  {
    id: "personal",
    section: "Safety",
    prompt: t("How personal may a post be?"),
    example: t("Feelings are fine, but nothing about my family."),
    choices: asChoices(
      t("Keep to the subject, with nothing about my own life."),
      t("My own experiences and opinions are fine, but not family, health or where I work."),
      t("Feelings and everyday life are welcome."),
    ),
  },
  {
    id: "reminders",
    section: "Publication",
    prompt: t("What do you want to check before publishing?"),
    example: t("Screenshots show no customer data. Separate several with semicolons."),
    isList: true,
  },
];

/** What the posts would have shown, for a blog that has none yet. */
export const interview = (): Question[] => [
  {
    id: "audience",
    section: "Audience",
    prompt: t("Who do you write for?"),
    example: t("Developers who are new to the subject."),
  },
  {
    id: "tone",
    section: "Voice",
    prompt: t("How should your posts sound?"),
    example: t("Friendly and direct, in short paragraphs."),
  },
  {
    id: "speechLevel",
    prompt: t("Which speech level do you write in?"),
    example: "{ ko: haeyo }",
    choices: Object.entries(SPEECH_LEVELS).flatMap(([language, levels]) =>
      levels.map((level) => ({ label: LEVEL_NAMES[level], answer: `{ ${language}: ${level} }` })),
    ),
  },
];
