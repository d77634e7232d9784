import { astro } from "./astro.ts";
import { hugo } from "./hugo.ts";
import { jekyll } from "./jekyll.ts";
import type { Engine } from "./layout.ts";
import { plain } from "./plain.ts";

/** The first that matches a folder is its engine. */
export const ENGINES: readonly Engine[] = [astro, hugo, jekyll, plain];
