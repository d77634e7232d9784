import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { privateTermsOf, PROFILE_FILE, profileOf } from "../../src/profile/rules.ts";
import { HUGO, post, siteWith } from "../support/sites.ts";

const BLOG = { ...HUGO, "content/posts/a.md": post() };
const siteWithRules = (rules) => siteWith({ ...BLOG, [PROFILE_FILE]: post("# Voice", rules) });

test("keys and levels are read however they are spelled or saved", async () => {
  const rules = `version: 1
private_terms: [파랑새, 007]
Speech-Level: { KO: ${"해요체".normalize("NFD")}, ja: です・ます }
codelinelength: 80
styleTags: false
length: { min: 500 }
ticketPrefixes: PAY
internalDomains:
confirmed: [speech_level]`;
  const site = await siteWith({ ...BLOG, [PROFILE_FILE]: `\uFEFF${post("", rules).replaceAll("\n", "\r\n")}` });
  assert.deepEqual(profileOf(site).rules, {
    privateTerms: ["파랑새", "007"],
    speechLevel: { ko: "haeyo", ja: "desumasu" },
    codeLineLength: 80,
    styleTags: false,
    length: { min: 500 },
    ticketPrefixes: ["PAY"],
    internalDomains: [],
    confirmed: ["speechLevel"],
  });
});

test("an absent profile is none, unless the config says that there is one", async () => {
  const site = await siteWith(BLOG);
  assert.deepEqual([profileOf(site), privateTermsOf(site)], [{ state: "none" }, []]);
  const elsewhere = await siteWith({ ...BLOG, ".agent-blog/config.yaml": "profile: true\n" });
  assert.equal(profileOf(elsewhere).state, "unavailable");
  assert.throws(() => privateTermsOf(elsewhere), { name: "BlogError" });
});

test("a wrong line is named, and leaves the private terms in force", async () => {
  for (const line of ["codeLineLength: wide", "tone: dry", "speechLevel: { ko: polite }", "confirmed: [tone]"]) {
    const site = await siteWithRules(`privateTerms: [Bluebird]\n${line}`);
    assert.match(profileOf(site).reason, new RegExp(`blog-profile.md:3: .*\`${line.split(":")[0]}\``));
    assert.deepEqual(privateTermsOf(site), ["Bluebird"]);
  }
});

test("where there may be more terms than could be read, the check has those and nothing is sent", async () => {
  for (const rules of [
    "privateTerms:\n  - Bluebird\nlength: {",
    "privateTerms: [Bluebird]\nversion: 2",
    "privateTerms: [Bluebird, { a: b }]",
    "privateTerms: [Bluebird]\nprivateTerm: [Other]",
    "privateTerms: Bluebird,",
  ]) {
    const site = await siteWithRules(rules);
    assert.deepEqual(profileOf(site).privateTerms, ["Bluebird"], rules);
    assert.throws(() => privateTermsOf(site), { name: "BlogError" }, rules);
  }
});

test("masking sees a term that was added after the site was opened", async () => {
  const site = await siteWithRules("privateTerms: []");
  profileOf(site);
  writeFileSync(path.join(site.home, PROFILE_FILE), post("", "privateTerms: [Bluebird]"));
  assert.deepEqual(privateTermsOf(site), ["Bluebird"]);
});
