// The text of docs/rules.md. For each rule id: `about`, a short paragraph, and `examples`, each with
//   bad, good  the post's body; or, if it starts with a frontmatter fence or `isWhole` is set, the whole file
//   where      a few words on what the site holds, if that matters
//   files      the site's other files (default: a bare Hugo site); file: the post's path; target: the check's target
// `bad` must have a finding of the rule and `good` none. If the finding has a fix, the fix must remove it.
import content from "./content.ts";
import frontmatter from "./frontmatter.ts";
import links from "./links.ts";
import markup from "./markup.ts";
import privacy from "./privacy.ts";
import seo from "./seo.ts";
import voice from "./voice.ts";

export const RULE_DOCS = { ...frontmatter, ...links, ...privacy, ...markup, ...voice, ...seo, ...content };
