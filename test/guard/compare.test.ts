import assert from "node:assert/strict";
import { test } from "node:test";
import { comparePassages, comparePosts } from "../../src/check/guard/compare.ts";
import { Post } from "../../src/post/post.ts";
import { judgePairs, pairFiles } from "./labelled-pairs.ts";

const compare = (before, after) => comparePosts(new Post("/a.md", before), new Post("/b.md", after));
const kinds = (before, after, isMdx) => comparePassages(before, after, isMdx).changes.map(({ kind }) => kind);

test("at least 95% of the tuning pairs are judged right, on each side and in each language", () => {
  const pairs = pairFiles()
    .filter((file) => file.startsWith("tuning"))
    .flatMap(judgePairs);
  assert.ok(pairs.length >= 300);
  for (const lang of ["ko", "en", "ja"]) {
    for (const faithful of [true, false]) {
      const side = pairs.filter((pair) => pair.lang === lang && pair.faithful === faithful);
      const share = side.filter(({ isRight }) => isRight).length / side.length;
      assert.ok(share >= 0.95, `${lang}, faithful: ${faithful}: ${share}`);
    }
  }
});

test("case 34: the changed number, the added year and the lost hedge are named", () => {
  const { faithful, changes } = comparePassages("아마 20%쯤 빨라진 것 같아요.", "2024년 측정에서 25% 빨라졌습니다.");
  const said = (kind) => changes.find((change) => change.kind === kind)?.message;
  assert.equal(faithful, false);
  assert.equal(said("number"), "Number changed: “20%” became “25%”");
  assert.equal(said("date"), "Date added: “2024년”");
  assert.equal(said("hedge"), "Hedge dropped: “아마”");
});

test("case 35: sections left out, or a stop token alone", () => {
  const sections = ["준비", "설치", "설정", "배포", "정리"].map((name) => `## ${name}\n\n${name} 단계를 설명합니다.\n`);
  const post = sections.join("\n");
  const shortened = compare(post, `${sections.slice(0, 2).join("\n")}\n(이하 동일)\n`);
  assert.equal(shortened.faithful, false);
  assert.match(shortened.changes.map(({ message }) => message).join("\n"), /이하 동일[^]*배포/);
  assert.equal(compare(post, "<eos>").faithful, false);
  assert.equal(compare(post, "").faithful, false);
});

test("each kind of protected text is reported as itself", () => {
  assert.deepEqual(kinds("Run `a -x` now.", "Run `a -y` now."), ["code"]);
  assert.deepEqual(kinds("Text.\n\n```sh\nrm a\n```\n\nMore text.", "Text.\n\n```sh\nrm  a\n```\n\nMore text."), [
    "code",
  ]);
  assert.deepEqual(kinds("So $x_1 + y$ holds.", "So $x_2 + y$ holds."), ["math"]);
  assert.deepEqual(kinds("See [docs](/a).", "See [docs](/b)."), ["url"]);
  assert.deepEqual(kinds('Go {{< ref "a" >}} next.', 'Go {{< ref "b" >}} next.'), ["template"]);
  assert.deepEqual(kinds("> Keep teh faith.", "> Keep the faith."), ["quotation"]);
  assert.deepEqual(kinds('A <Tip level="1">hint</Tip>.', 'A <Tip level="2">hint</Tip>.', true), ["markup"]);
  assert.deepEqual(kinds("Copy `a` to `b`.", "Copy `b` to `a`."), ["swap"]);
});

test("Markdown's own marks are free to change, unless they say something", () => {
  assert.deepEqual(
    kinds('# A *big* "day"\n\n* one thing\n* [a lnik](/x)', "## A **big** “day”\n\n- one thing\n- [a link](/x)"),
    [],
  );
  assert.deepEqual(kinds("|a|b|\n|-|-|\n|1|2|", "| a | b |\n| --- | --- |\n| 1 | 2 |"), []);
  assert.deepEqual(kinds("|a|b|\n|-|-|\n|1|2|", "|a|b|\n|-|-|\n|2|1|"), ["swap"]);
  assert.notDeepEqual(kinds("- [ ] Ship it", "- [x] Ship it"), []);
  assert.notDeepEqual(kinds("Tea is ~~bad~~ good.", "Tea is bad good."), []);
  assert.notDeepEqual(kinds("1. Stop the server.\n2. Copy the files.", "1. Copy the files.\n2. Stop the server."), []);
});

test("frontmatter counts, by key", () => {
  assert.deepEqual(
    compare("---\ntitle: Tea\ndraft: true\n---\nHi.\n", "---\ntitle: Tea\ndraft: false\n---\nHi.\n").changes,
    [{ kind: "frontmatter", message: "Frontmatter changed: “draft: true” became “draft: false”" }],
  );
  assert.equal(compare("---\nv: 1.10\n---\nHi.\n", "---\nv: 1.1\n---\nHi.\n").faithful, false);
});

test("BOM, CRLF and NFD are no change, and hide none", () => {
  const post = "---\ntitle: 차\n---\n차를 세 잔 마셨다.\n\n```\n물\n```\n";
  const untidy = (text) => `\uFEFF${text.replaceAll("\n", "\r\n").normalize("NFD")}`;
  assert.deepEqual(compare(post, untidy(post.replace("마셨다", "마셨어요"))), { faithful: true, changes: [] });
  assert.equal(compare(post, untidy(post.replace("세", "네"))).changes[0].kind, "number");
});

test("in a long post that is polished throughout, one fault is found and nothing else", () => {
  const paragraphs = (write) => Array.from({ length: 300 }, (_, n) => write(n));
  const before = paragraphs(
    (n) => `Teh job ${n} rose to ${n + 7} ms, and it is not slow. Basically Ann thanked Bob.`,
  ).join("\n\n");
  const polished = paragraphs((n) => `The job ${n} rose to ${n + 7} ms. It isn't slow. Ann thanked Bob.`);
  const withFault = (edit) => compare(before, polished.with(211, edit(polished[211])).join("\n\n")).changes;
  assert.deepEqual(
    withFault((text) => text),
    [],
  );
  assert.deepEqual(
    withFault((text) => text.replace("rose", "fell")),
    [{ kind: "direction", message: "Direction changed: “rose” became “fell”" }],
  );
  assert.deepEqual(
    withFault((text) => text.replace("Ann thanked Bob", "Bob thanked Ann")).map(({ kind }) => kind),
    ["swap"],
  );
  assert.match(withFault(() => "")[0].message, /211/);
});
