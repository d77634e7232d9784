import { describeInitialized, initializeBlog } from "../../actions/initialize.ts";
import { t } from "../../base/messages.ts";
import type { CommandContext } from "../command-context.ts";
import { editorProvider } from "../editor-model.ts";
import { chooseModelButton, notify, withCancel } from "../notify.ts";
import { askOpenQuestions, review, showProfile } from "./review-profile.ts";

export async function initialize(context: CommandContext): Promise<void> {
  const site = await context.site();
  const result = await withCancel(t("Learning the blog"), (work) => initializeBlog(site, { ...work, editorProvider }));
  const { summary, warnings } = describeInitialized(result);
  await showProfile(site);
  if (warnings.length > 0) notify("warning", warnings.join(" "));
  if (result.posts.published === 0) return askOpenQuestions(site);

  const lacksModel = !result.usage && result.failures.length === 0;
  const hint = lacksModel ? [t("With a model, Initialize also infers your tendencies.")] : [];
  notify("info", [...summary, ...hint].join(" "), {
    [t("Review Profile")]: () => review(site),
    ...(lacksModel && chooseModelButton()),
  });
}
