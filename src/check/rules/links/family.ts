import { imageMissing, linkMissing } from "./missing.ts";
import { imageSpelling, linkSpelling } from "./spelling.ts";

export const ADDRESS_RULES = [imageMissing, linkMissing, imageSpelling, linkSpelling];
