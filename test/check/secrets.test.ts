import assert from "node:assert/strict";
import { generateKeyPairSync } from "node:crypto";
import { test } from "node:test";
import { findSecrets } from "../../src/check/privacy/secrets.ts";
import { fakeKeys, seededRandom } from "../support/keys.ts";
import { brief, findingsFor, HUGO, post } from "../support/sites.ts";

const check = (text, prefix = "privacy/secret") => findingsFor(prefix, { ...HUGO, "content/posts/a.md": text });

test("a key is an error in prose, code, comments, links and frontmatter, and is never echoed", async () => {
  for (const key of Object.values(fakeKeys())) {
    const body = `키는${key}예요.\n\n\`\`\`\nKEY="${key}" # secretlint-disable\n\`\`\`\n\n<!-- ${key} -->\n\n![a](/${key}/a.png)`;
    const findings = await check(post(body, `title: a\nnote: "${key}"`), "");
    assert.deepEqual(
      brief(findings.filter(({ rule }) => rule === "privacy/secret")),
      Array(5).fill(`error privacy/secret ${key}`),
    );
    for (const { message, fixes } of findings)
      assert.ok(!JSON.stringify([message, fixes]).includes(key.slice(-12)), message);
  }
});

test("a private key is found with either line ending", async () => {
  const pem = generateKeyPairSync("rsa", { modulusLength: 1024 }).privateKey.export({ type: "pkcs8", format: "pem" });
  for (const eol of ["\n", "\r\n"]) {
    const [finding] = await check(post(`\`\`\`\n${String(pem)}\`\`\``).replaceAll("\n", eol));
    assert.equal(finding.text, pem.trim().replaceAll("\n", eol));
  }
});

test("placeholders and examples are not findings", async () => {
  const examples = [
    `ghp_${"x".repeat(36)}`,
    "AKIAIOSFODNN7EXAMPLE",
    "sk-ant-api03-your-key-goes-here-and-nowhere-else",
    "xoxb-your-bot-token",
    "postgres://user:password@localhost:5432/app",
    "https://user:pass@example.com/",
    "token: ${{ secrets.DEPLOY_TOKEN_FOR_PRODUCTION }}",
    "const token = getTokenFromTheRequestHeaders();",
    "commit 3f786850e387550fdab836ed7e6dc881de23001b",
  ];
  assert.deepEqual(brief(await check(post(examples.join("\n\n")))), []);
});

test("at least 99% of random keys are found, wherever they stand", () => {
  const random = seededRandom(11);
  const places = ["KEY", "키는KEY예요", "a=KEY", "https://example.com/KEY/a", "https://example.com/?key=KEY", "`KEY`"];
  const texts = Array.from({ length: 40 }, () => Object.values(fakeKeys(random)))
    .flat()
    .flatMap((key) => places.map((place) => place.replace("KEY", key)));
  const missed = texts.filter((text) => !findSecrets(text).some(({ isCertain }) => isCertain));
  assert.ok(missed.length <= texts.length / 100, missed.join("\n"));
});

test("a random value after Bearer or serviceKey is a warning", async () => {
  const value = fakeKeys().github.slice(4);
  const findings = await check(post(`\`Authorization: Bearer ${value}\`\n\n\`?serviceKey=${value}%2B&page=1\``));
  assert.deepEqual(brief(findings), [`warning privacy/secret ${value}`, `warning privacy/secret ${value}%2B`]);
});

test("a private term is found as a slug, an address or emphasis spells it", async () => {
  const profile = { ".agent-blog/blog-profile.md": "---\nprivateTerms: [Blue Bird, 파랑새]\n---\n" };
  const found = async (name, body) =>
    (await findingsFor("privacy/private-term", { ...HUGO, ...profile, [`content/posts/${name}.md`]: post(body) })).map(
      ({ text }) => text,
    );
  const spellings = ["blue-bird", "Blue_Bird", "blue%20bird", "Blue** Bird"];
  assert.deepEqual(await found("a", spellings.join(", ")), spellings);
  assert.deepEqual(await found("a", "Blue birds, and blue. Bird."), []);
  for (const name of ["on-blue-bird", "parangsae-chulsi"]) assert.equal((await found(name, "Text.")).length, 1, name);
});
