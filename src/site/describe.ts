import { t } from "../base/messages.ts";
import type { Site } from "./site.ts";

/** What was detected about a site, each with the config key that overrides it. */
export function describeSite({ engine, layout, files, posts }: Site): { key: string; label: string; value: string }[] {
  const folders = (names: readonly string[]) =>
    files
      .existingFolders([...new Set(names)])
      .map((name) => name || ".")
      .join(", ") || t("none");
  return [
    { key: "site.engine", label: t("Engine"), value: engine.name },
    { key: "site.posts", label: t("Posts"), value: `${folders(layout.postFolders)} (${posts.length})` },
    { key: "site.drafts", label: t("Draft folders"), value: folders(layout.draftFolders) },
    { key: "site.static", label: t("Static files"), value: folders(layout.staticFolders) },
    { key: "site.url", label: t("Address"), value: layout.siteUrl ?? t("not found") },
    {
      key: "site.permalink",
      label: t("Post addresses"),
      value: layout.guessesUrls ? t("guessed from the routes and the posts' own links") : t("from the settings"),
    },
    { key: "site.timeZone", label: t("Time zone"), value: layout.timeZone ?? t("not set") },
  ];
}
