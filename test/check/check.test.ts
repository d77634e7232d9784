import assert from "node:assert/strict";
import { test } from "node:test";
import { applyEdits } from "../../src/base/edits.ts";
import { todo } from "../../src/check/rules/content/todo.ts";
import { silenceHere, silenceInPost } from "../../src/check/silence.ts";
import { brief, checkIn, findingsFor, HUGO, post, siteWith } from "../support/sites.ts";

const FILE = "content/posts/a.md";
const check = async (text, file = FILE, files = {}) =>
  checkIn(await siteWith({ ...HUGO, ...files, [file]: text }), file);

test("case 17: a range covers exactly its word, after CRLF and an emoji", async () => {
  const { findings, post: checked } = await check("---\r\ntitle: a\r\n---\r\n🎉 한글 TODO\r\n");
  assert.deepEqual(brief(findings), ["error content/todo TODO"]);
  assert.deepEqual(checked.lines.positionAt(findings[0].span.start), { line: 4, column: 7 });
});

test("only an error blocks, and the score is 100 less its deductions", async () => {
  const ready = await check(post("Text. <!-- TODO: later -->"));
  assert.deepEqual([ready.verdict, ready.score], ["READY", 95]);
  const blocked = await check(post("TODO: a\n\nTODO: b\n\nTODO: c\n\n![a](no.png)"));
  assert.deepEqual([blocked.verdict, blocked.score], ["BLOCKED", 25]);
  assert.deepEqual(blocked.deductions, [
    { rule: "content/todo", points: 50 },
    { rule: "image/missing", points: 25 },
  ]);
  assert.ok(blocked.passed.includes("privacy/secret") && !blocked.passed.includes("content/todo"));
});

test("a rule that throws is unverified, never passed, and the others still run", async (context) => {
  context.mock.method(todo, "check", () => assert.fail("out of order"));
  const { unverified, passed, findings } = await check(post("![a](no.png)"));
  assert.match(unverified.find(({ rule }) => rule === "content/todo").message, /out of order/);
  assert.ok(!passed.includes("content/todo"));
  assert.deepEqual(brief(findings), ["error image/missing no.png"]);
});

test("a private term shows neither in a rule's failure nor in a heading that is cut short", async (context) => {
  context.mock.method(todo, "check", () => assert.fail("cannot read Bluebird"));
  const site = await siteWith({
    ...HUGO,
    ".agent-blog/blog-profile.md": "---\nprivateTerms: [Bluebird]\nspeechLevel: { ko: haeyo }\n---\n",
    [FILE]: post(`## ${"차 ".repeat(27)}Bluebird\n\n차를 마셨습니다.`),
  });
  const { findings, unverified } = checkIn(site, FILE);
  const messages = [...findings, ...unverified].map(({ message }) => message).join("\n");
  assert.match(messages, /A sentence under[^]*cannot read/);
  assert.doesNotMatch(messages, /Blue/);
});

test("a file that cannot be read is one finding that names the cause", async () => {
  const files = [
    [Buffer.from("---\ntitle: \xc2\xf7\n---\n", "latin1"), FILE, /not UTF-8/],
    [Buffer.from("\uFEFF---\ntitle: a\n---\n", "utf16le"), FILE, /not UTF-8/],
    [post("a".repeat(10 * 1024 * 1024)), FILE, /10 MB/],
    ...["(", "!", "a=>", "a?b:", "new "].map((step) => [
      post(`{${step.repeat(20_000)}a}`),
      "content/posts/a.mdx",
      /nested/,
    ]),
    [post("<a>".repeat(20_000)), "content/posts/a.mdx", /nested/],
    [post("> ".repeat(20_000)), FILE, /nested/],
  ];
  for (const [content, file, cause] of files) {
    const { findings, verdict } = await check(content, file);
    assert.deepEqual([verdict, findings.length], ["BLOCKED", 1]);
    assert.match(findings[0].message, cause);
  }
});

test("a silence made for one finding hides that one alone, wherever it stands", async () => {
  const places = [
    "TODO: prose",
    "- TODO: item  \n  more",
    "## TODO: heading",
    "| a |\n|---|\n| TODO: cell |",
    "> TODO: quoted",
  ];
  for (const file of [FILE, "content/posts/a.mdx"]) {
    for (const text of [
      ...places.map((place) => post(`${place}\n\nText.\n\nTODO: last`)),
      post("TODO: last", 'title: "TODO: name"'),
    ]) {
      const first = await check(text, file);
      const [finding, ...rest] = first.findings.filter(({ rule }) => rule === "content/todo");
      const here = await check(applyEdits(text, [silenceHere(first.post, finding.rule, finding.span)]), file);
      assert.equal(here.findings.filter(({ rule }) => rule === "content/todo").length, rest.length, here.post.text);
      assert.deepEqual(here.silenced, ["content/todo"]);
      assert.deepEqual(here.post.frontmatter.data, first.post.frontmatter.data);
      assert.equal((await check(applyEdits(text, [silenceInPost(first.post, finding.rule)]), file)).verdict, "READY");
    }
  }
});

test("a silence shown in a code block is an example, and does nothing", async () => {
  assert.equal((await check(post("```\n<!-- agent-blog-disable content/todo -->\n```\n\nTODO: a"))).verdict, "BLOCKED");
});

test("the config sets a rule's or a family's severity", async () => {
  const config = "rules:\n  content: off\n  image/missing: warning\n";
  const findings = await findingsFor("", {
    ...HUGO,
    ".agent-blog/config.yaml": config,
    [FILE]: post("TODO: a ![a](no.png)"),
  });
  assert.deepEqual(brief(findings), ["warning image/missing no.png"]);
});

test("an 850 KB post is checked to its end", async () => {
  const section =
    "## 제목\n\n비가 왔어요. [우산](https://example.com/a)이 `없었어요`.\n\n```js\nconst a = [1, 2];\n```\n\n";
  for (const file of [FILE, "content/posts/a.mdx"]) {
    const { findings, unverified } = await check(post(`${section.repeat(8000)}TODO: 끝`), file);
    assert.deepEqual([brief(findings), unverified], [["error content/todo TODO"], []]);
  }
});
