export const SEO_RULES = [];
