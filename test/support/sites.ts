import path from "node:path";
import { openSites } from "../../src/actions/open-sites.ts";
import { applyEdits, sliceOf } from "../../src/base/edits.ts";
import { checkPost } from "../../src/check/check.ts";
import { folderWith } from "./folders.ts";
import { testHost } from "./host.ts";

export const NOW = Date.parse("2026-06-01T00:00:00Z");

export const HUGO = { "hugo.toml": 'baseURL = "https://blog.example.com/"\n' };
export const JEKYLL = {
  "_config.yml": "url: https://blog.example.com\npermalink: /posts/:title/\n",
  Gemfile: "",
  "_posts/.keep": "",
};
export const ASTRO = {
  "astro.config.mjs": "export default { site: 'https://blog.example.com' };",
  "src/pages/blog/[...slug].astro": "",
};

export const post = (body = "Text.", fields = "title: A post") => `---\n${fields}\n---\n\n${body}\n`;

export async function siteAt(folder, host = testHost()) {
  const [site] = await openSites(folder, host);
  return site;
}

export const siteWith = (files) => siteAt(folderWith(files));

/** Checks one file of a site. Each finding also has the text that it covers, and the post after its first fix. */
export function checkIn(site, file, options = {}) {
  const entry = site.current(path.join(site.root, file));
  const { text } = entry.post;
  const result = checkPost(site, entry, { now: NOW, ...options });
  const findings = result.findings.map((finding) => ({
    ...finding,
    text: sliceOf(text, finding.span),
    fixed: finding.fixes[0] && applyEdits(text, finding.fixes[0].edits),
  }));
  return { ...result, findings, post: entry.post };
}

/** The findings of the rules whose id starts with `prefix`, for the last of the files. */
export async function findingsFor(prefix, files, options = {}) {
  const { findings } = checkIn(await siteWith(files), Object.keys(files).at(-1), options);
  return findings.filter(({ rule }) => rule.startsWith(prefix));
}

/** Findings as `severity rule text`, for comparing at a glance. */
export const brief = (findings) => findings.map(({ severity, rule, text }) => `${severity} ${rule} ${text}`);
