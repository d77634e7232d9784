import { collision } from "./collision.ts";
import { date } from "./date.ts";
import { duplicateKey } from "./duplicate-key.ts";
import { exposed } from "./exposed.ts";
import { futureDate } from "./future-date.ts";
import { misread } from "./misread.ts";
import { missing } from "./missing.ts";
import { required } from "./required.ts";
import { similarTerm } from "./similar-term.ts";
import { slug } from "./slug.ts";
import { syntax } from "./syntax.ts";
import { type } from "./type.ts";

export const FRONTMATTER_RULES = [
  missing,
  syntax,
  duplicateKey,
  misread,
  required,
  type,
  date,
  futureDate,
  slug,
  collision,
  similarTerm,
  exposed,
];
