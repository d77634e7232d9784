import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { photosAt } from "../support/photos.ts";
import { brief, checkIn, findingsFor, HUGO, post, siteWith } from "../support/sites.ts";

const FILE = "content/posts/a.md";
const PROFILE = ".agent-blog/blog-profile.md";
const check = (body, files = {}, fields = "title: A post") =>
  findingsFor("privacy/", { ...HUGO, ...files, [FILE]: post(body, fields) });

/** Each case is a line of a post, with what is found in «marks», and the severity. */
async function assertFinds(rule, cases, files) {
  const findings = await check(cases.map(([line]) => line.replace(/[«»]/g, "")).join("\n\n"), files);
  const expected = cases.map(([line, severity = "warning"]) => `${severity} privacy/${rule} ${/«(.*)»/.exec(line)[1]}`);
  assert.deepEqual(brief(findings), expected);
  for (const { message, fixes, text } of findings) assert.ok(!JSON.stringify([message, fixes]).includes(text));
}

// The check digits are worked out here, so that this file holds no valid number.
const resident = (start) =>
  start +
  ((11 -
    ([...start.replace("-", "")].reduce((sum, digit, at) => sum + digit * [2, 3, 4, 5, 6, 7, 8, 9, 2, 3, 4, 5][at], 0) %
      11)) %
    10);
const card = (start) =>
  start +
  ((1000 - [...start].reduce((sum, digit, at) => sum + (at % 2 ? +digit : [0, 2, 4, 6, 8, 1, 3, 5, 7, 9][digit]), 0)) %
    10);

test("resident numbers are judged by date, check digit and label", () =>
  assertFinds("resident-number", [
    [`번호는«${resident("000229-309182")}»이에요.`, "error"],
    [`<!-- 주민번호 «${resident("000229309182")}» -->`, "error"],
    ["주민등록번호: «210304-4091820»", "error"],
    ["`«000229-3091820»`"],
  ]));

test("card numbers pass the Luhn check", () => {
  const number = card("940000120034005");
  const grouped = (separator) => number.match(/..../g).join(separator);
  return assertFinds("card-number", [
    [`«${grouped("-")}»`, "error"],
    [`카드 «${number}»`, "error"],
    [`«${grouped(" ")}»`],
  ]);
});

test("phone numbers, addresses, home paths, hosts and tickets are found in prose, code and comments", async () => {
  await assertFinds("phone-number", [
    ["«010-0192-0837»로"],
    ["`«01001920837»`"],
    ["«+82 10 0192 0837»"],
    ["«090-0192-0837»"],
    ["«02-019-0837»", "info"],
  ]);
  await assertFinds("email", [["메일은«colleague@employer.zz»로"], ["[«a.b@employer.zz»](mailto:a.b@employer.zz)"]]);
  await assertFinds("home-path", [
    ["`/home/«e20417»/a`"],
    ["`C:\\Users\\«사원일»\\a`"],
    ["<!-- file:///Users/«e20417» -->"],
  ]);
  await assertFinds("internal-host", [
    ["`«db-01.shop.internal»:5432`"],
    ["https://«wiki.corp.shop.com»/a"],
    ["http://«10.4.0.17»/admin"],
  ]);
  await assertFinds("ticket", [["«PAY-12» 티켓에서"], ["https://shop.atlassian.net/browse/«OPS-7»"]]);
  assert.deepEqual(brief(await check("PAY-1042에서 고쳤다.", {}, "draft: true")), ["warning privacy/ticket PAY-1042"]);
});

test("examples, look-alikes and what the site already publishes are not findings", async () => {
  const lines = [
    "900101-1234567 991399-1091820 1700000000123 010-1234-5678 010-0000-0000 2026-03-05 10:20",
    "card 4111 1111 1111 1111, 4242424242424242, 378282246310005, 5555-5555-5555-4444; 4503599627370496",
    "user@example.com noreply@shop.zz git@github.com:a/b.git react@18.2.0 logo@2x.png @name@social.zz owner@own.zz",
    "/home/user/a /Users/me/a /home/runner/work /Users/$USER/a https://example.com/home/news/a `/home/about`",
    "http://host.docker.internal `.env.local` jdk.internal.misc `a.default.svc.cluster.local` `http://10.0.0.1/`",
    "The issue: UTF-8, SHA-256, CVE-2021-44228, GPT-4, ISO-8601, [LIB-1234](https://bugs.example.org/LIB-1234).",
    "100%% sure",
  ];
  const files = { "hugo.toml": '[params]\nemail = "owner@own.zz"\n' };
  assert.deepEqual(brief(await check(lines.join("\n\n"), files, "draft: true\nauthor: guest@employer.zz")), []);
});

test("the profile's prefixes and domains block only once confirmed", async () => {
  const rules = "ticketPrefixes: [pay]\ninternalDomains: ['*.shop.zz']\nconfirmed: [ticketPrefixes]";
  assert.deepEqual(brief(await check("`fix/PAY-1` at git.shop.zz", { [PROFILE]: post("", rules) })), [
    "error privacy/ticket PAY-1",
    "warning privacy/internal-host shop.zz",
  ]);
});

test("private terms are found even in a broken profile, and the rest is unverified", async () => {
  const files = {
    ...HUGO,
    [PROFILE]: post("", "privateTerms: [파랑새]\nlength: {"),
    [FILE]: post("파랑새는".normalize("NFD"), "title: 파랑새"),
  };
  const { findings, unverified, passed } = checkIn(await siteWith(files), FILE);
  assert.equal(findings.filter(({ rule }) => rule === "privacy/private-term").length, 2);
  for (const rule of ["privacy/private-term", "privacy/ticket", "markup/code-line-length"])
    assert.ok(unverified.some((item) => item.rule === rule) && !passed.includes(rule), rule);
});

test("case 21: a private comment blocks, and `%%` in code stays", async () => {
  const comment = "%%\nask first\n~~~\nx\n~~~\n%%";
  const code = "```\n%%time\n```\n\n```mermaid\n%% a\n%% b\n```";
  const findings = await check(`${code}\n\n${comment}`);
  assert.deepEqual(brief(findings), [`error privacy/obsidian-comment ${comment}`]);
  assert.equal(findings[0].fixed, post(`${code}\n\n`));

  const severityOf = async (files) =>
    (await findingsFor("privacy/", { ...files, [FILE]: post("Tea %%ask%%.") }))[0].severity;
  assert.equal(await severityOf({ ...HUGO, "content/.obsidian/app.json": "{}" }), "error");
  assert.equal(await severityOf(HUGO), "warning");
  assert.equal(await severityOf({ "quartz.config.ts": "" }), "warning");
});

test("a GPS position is found in each container, until the photo is cleaned or cut short", async () => {
  for (const [extension, photo] of Object.entries(photosAt(37))) {
    const name = `static/a.${extension}`;
    const site = await siteWith({ ...HUGO, [name]: photo, [FILE]: post(`![a](/a.${extension})`) });
    const outcome = () => {
      const { findings, unverified } = checkIn(site, FILE);
      return [...findings, ...unverified]
        .filter(({ rule }) => rule.startsWith("privacy/"))
        .map(({ severity }) => severity);
    };
    assert.deepEqual(outcome(), ["error"], extension);
    for (const other of [Buffer.concat([photosAt(0)[extension], Buffer.alloc(1)]), photo.subarray(0, 30), ""]) {
      writeFileSync(path.join(site.root, name), other);
      assert.deepEqual(outcome(), [], extension);
    }
  }
});
