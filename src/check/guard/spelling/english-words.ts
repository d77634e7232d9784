/** Real words that are typed for one another. */
export const CONFUSED_WORDS = `
defiantly definitely
their there they're, your you're, its it's, to too, then than, lose loose, losing loosing, affect effect, affects effects
were where we're, whose who's, weather whether wether, accept except, principal principle, form from, quite quiet
through threw, though thought, brake break, peak peek, piece peace, write right, hear here, know no, new knew, by buy
passed past, led lead, chose choose, advice advise, breath breathe, desert dessert, compliment complement, site sight cite
stationary stationery, weak week, wait weight, hole whole, bare bear, of off, fewer less, good well, lay lie, sale sail
insure ensure, discreet discrete, cash cache, role roll, plain plane, wont won't, cant can't, manger manager, trail trial`;

/** Names whose spelling is known, so that a typo in one can be told from another name. */
export const KNOWN_NAMES = `
monday tuesday wednesday thursday friday saturday sunday january february april august september october november december
english korean japanese chinese french german spanish european american
javascript typescript python kubernetes docker github gitlab google microsoft amazon android windows linux ubuntu debian
postgres postgresql mysql sqlite mongodb redis react angular svelte django kotlin swift chrome firefox safari webpack
nginx apache terraform jenkins markdown wordpress jekyll netlify vercel cloudflare youtube facebook instagram json yaml html`;
