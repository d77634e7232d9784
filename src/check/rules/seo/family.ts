import { keywordDensity, keywordPlace } from "./keyword.ts";
import { descriptionLength, titleLength } from "./length.ts";

export const SEO_RULES = [titleLength, descriptionLength, keywordPlace, keywordDensity];
