import assert from "node:assert/strict";
import { test } from "node:test";
import { brief, checkIn, findingsFor, HUGO, post, siteWith } from "../support/sites.ts";

const FILE = "content/posts/a.md";
const HAEYO = "비가 왔어요. 우산이 없었어요. 그냥 걸었어요. 옷이 젖었어요.";
const PLAIN = "비가 왔다. 우산이 없었다. 그냥 걸었다. 옷이 젖었다.";
const check = (body, files = {}) => findingsFor("voice", { ...HUGO, ...files, [FILE]: post(body) });
const profile = (rules) => ({ ".agent-blog/blog-profile.md": `---\n${rules}\n---\n` });

test("case 11: a stray sentence is found and its section named, composed or not", async () => {
  for (const form of ["NFC", "NFD"]) {
    const findings = await check(`${HAEYO}\n\n## 저녁\n\n차를 마셨어요. 몸이 녹았습니다.`.normalize(form));
    assert.deepEqual(brief(findings), [`warning voice/speech-level ${"몸이 녹았습니다.".normalize(form)}`]);
    assert.match(findings[0].message, /저녁.*합니다체.*해요체/);
  }
});

test("only the author's running text counts", async () => {
  const stray = "몸이 녹았다.";
  const exempt = [
    `> ${stray}`,
    `## ${stray}`,
    `- ${stray}`,
    `• ${stray}`,
    `| a |\n|---|\n| ${stray} |`,
    `\`\`\`\n${stray}\n\`\`\``,
    `\`${stray}\``,
    `*${stray}*`,
    `![](https://example.com/a.png)\n${stray}`,
    `[${stray}](https://example.com/)`,
    `"${stray} 좋았다." 하고 적었어요.`,
    `좋았어요. (${stray})`,
    `좋았어요. <!-- ${stray} -->`,
    `:::note\n\n${stray}\n\n:::`,
    `<aside>\n\n${stray}\n\n</aside>`,
    `{{< quote >}}\n${stray}\n{{< /quote >}}`,
    `${stray}\n{: .notice}`,
  ];
  for (const block of exempt) assert.deepEqual(await check(`${HAEYO}\n\n${block}`), [], block);
  assert.equal((await check(`${HAEYO}\n\n${exempt.join("\n\n")}\n\n${stray}`)).length, 1);
});

test("deliberate mixes are left alone", async () => {
  assert.deepEqual(await check("왔습니다. 갔습니다. 봤습니다. 그렇죠. 추웠는데요. 갈까요?"), []);
  assert.deepEqual(await check(`${HAEYO} ${PLAIN}`), []);
  assert.deepEqual(await check(`산책 이야기입니다.\n\n## 아침\n\n${PLAIN}`), []);
  assert.equal((await check(`${PLAIN} 그렇죠.`)).length, 1);

  const mixed = `${HAEYO} 몸이 녹았습니다.`;
  const others = Object.fromEntries([1, 2, 3, 4, 5].map((n) => [`content/posts/${n}.md`, post(mixed)]));
  assert.deepEqual(await check(mixed, others), []);
});

test("the profile's level wins, and blocks only once confirmed", async () => {
  const severities = async (rules) => (await check(PLAIN, profile(rules))).map(({ severity }) => severity);
  assert.deepEqual(await severities("speechLevel: { ko: haeyo }"), Array(4).fill("warning"));
  assert.deepEqual(await severities("speechLevel: { ko: haeyo }\nconfirmed: [speechLevel]"), Array(4).fill("error"));
  assert.deepEqual(await severities("speechLevel: { ja: desumasu }"), []);
});

test("an unreadable profile is unverified, and an English post is neither passed nor failed", async () => {
  const files = { [FILE]: post(HAEYO), "content/posts/en.md": post("It rained.") };
  const site = await siteWith({ ...HUGO, ...profile("speechLevel: ["), ...files });
  assert.ok(checkIn(site, FILE).unverified.some(({ rule }) => rule === "voice/speech-level"));
  const english = checkIn(site, "content/posts/en.md");
  assert.ok(![...english.passed, ...english.unverified.map(({ rule }) => rule)].includes("voice/speech-level"));
});
