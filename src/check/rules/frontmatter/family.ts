import { missing } from "./missing.ts";
import { syntax } from "./syntax.ts";
import { misread } from "./misread.ts";
import { required } from "./required.ts";

export const FRONTMATTER_RULES = [missing, syntax, misread, required];
