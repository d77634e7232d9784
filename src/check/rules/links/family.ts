import { alt } from "./alt.ts";
import { anchor } from "./anchor.ts";
import { basePath } from "./base-path.ts";
import { draft } from "./draft.ts";
import { imageExternal, linkExternal } from "./external.ts";
import { imageMalformed, linkMalformed } from "./malformed.ts";
import { imageMissing, linkMissing } from "./missing.ts";
import { size } from "./size.ts";
import { imageSpelling, linkSpelling } from "./spelling.ts";

export const ADDRESS_RULES = [
  linkMissing,
  linkMalformed,
  linkSpelling,
  anchor,
  draft,
  basePath,
  linkExternal,
  imageMissing,
  imageMalformed,
  imageSpelling,
  alt,
  size,
  imageExternal,
];
