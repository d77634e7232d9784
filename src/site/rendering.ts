import { targetOf, type Config } from "./config.ts";
import type { Layout } from "./engines/layout.ts";
import type { Site } from "./site.ts";

/** What becomes of a post's markup at the place that it is checked for. */
export interface Rendering extends Pick<Layout, "renderer" | "templates" | "hasWikilinks"> {
  /** The engine's name, or the target's. */
  readonly name: string;
  readonly target: TargetType;
}

export type TargetType = "git" | "wordpress";

/** A post can be checked for WordPress under that name, without any target in the config. */
export function targetTypeOf(config: Config, name?: string): TargetType {
  return name === "wordpress" && !config.targets?.[name] ? name : targetOf(config, name).type;
}

/** For WordPress the Markdown is converted first, so the site's own dialect and template tags mean nothing there. */
export function renderingOf({ engine, layout }: Site, target: TargetType): Rendering {
  if (target === "wordpress") return { name: "WordPress", target, hasWikilinks: false };
  const { renderer, templates, hasWikilinks } = layout;
  return { name: engine.name, target, renderer, templates, hasWikilinks };
}
