import { astro } from "./astro.ts";
import { docusaurus } from "./docusaurus.ts";
import { eleventy } from "./eleventy.ts";
import { hexo } from "./hexo.ts";
import { hugo } from "./hugo.ts";
import { jekyll } from "./jekyll.ts";
import type { Engine } from "./layout.ts";
import { plain } from "./plain.ts";
import { obsidian, quartz } from "./quartz.ts";
import { gatsby, next } from "./react-sites.ts";
import { zola } from "./zola.ts";

/** The first that matches a folder is its engine. Those with a config file of their own name come first. */
export const ENGINES: readonly Engine[] = [
  astro,
  docusaurus,
  quartz,
  eleventy,
  next,
  gatsby,
  zola,
  hugo,
  hexo,
  jekyll,
  obsidian,
  plain,
];
