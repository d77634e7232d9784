export const MARKUP_RULES = [];
