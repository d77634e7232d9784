import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { stringify as toToml } from "smol-toml";
import { parse as parseYaml, stringify as toYaml } from "yaml";
import { applyEdits, sliceOf } from "../../src/base/edits.ts";
import { setField, stringLiteral } from "../../src/post/frontmatter/edit.ts";
import { Post } from "../../src/post/post.ts";

const postOf = (text) => new Post("/post.md", text);
const withField = (text, key, literal) => applyEdits(text, [setField(postOf(text), key, literal)]);
const seeded = { seed: 20270102, numRuns: 300 };

test("case 1: flipping a YAML flag changes that word alone", () => {
  const text = "---\ntags: [tea, rain]  # 나중에\nzip: 01234\nv: 1.10\ndraft: true\n---\n";
  assert.equal(withField(text, "draft", "false"), text.replace("true", "false"));
});

test("case 2: TOML stays TOML, and its date keeps its offset", () => {
  const text = "+++\ndate = 2026-02-03T08:00:00+09:00\ndraft = true\n+++";
  assert.equal(withField(text, "draft", "false"), text.replace("true", "false"));
  assert.equal(postOf(text).frontmatter.text("date"), "2026-02-03T08:00:00+09:00");
});

test("case 4: a title that YAML would misread is quoted when we write it", () => {
  for (const title of ["Rust: a diary", "Fix #12 today", "no", "1.10", "a, b", "2026-01-02"]) {
    assert.equal(stringLiteral(title, "yaml"), JSON.stringify(title));
  }
  assert.equal(stringLiteral("겨울 산책", "yaml"), "겨울 산책");
  assert.equal(stringLiteral("it's", "yaml", "'other'"), "'it''s'");
});

test("case 5: a BOM and CRLF are read through, and kept", () => {
  const text = "\uFEFF---\r\ntitle: 차\r\n---\r\n본문\r\n";
  const { frontmatter, lines, body } = postOf(text);
  assert.equal(frontmatter.text("title"), "차");
  assert.deepEqual(lines.positionAt(frontmatter.field("title").span.start), { line: 2, column: 8 });
  assert.equal(sliceOf(text, body.spans("paragraph")[0]), "본문");
  assert.equal(withField(text, "draft", "true"), "\uFEFF---\r\ntitle: 차\r\ndraft: true\r\n---\r\n본문\r\n");
});

test("a file's state says whether it has frontmatter, and why that is broken", () => {
  const states = {
    "Text\n\n---\n\nMore": "absent",
    "----\ntitle: a\n----\n": "absent",
    "---\n---\n": "parsed",
    "--- \ntitle: a\n---\t\n": "parsed",
    '{\n  "title": "a"\n}\nText': "parsed",
    "---\ntitle: a\n": "broken",
    "---\rtitle: a\r---\r": "broken",
    "---\njust words\n---\n": "broken",
    "+++\ntitle = a\n+++\n": "broken",
    "---js\n{ title: process.exit(1) }\n---\n": "broken",
  };
  for (const [text, state] of Object.entries(states)) assert.equal(postOf(text).frontmatter.state, state, text);
});

test("aliases that multiply without end are refused", () => {
  const lines = Array.from(
    { length: 12 },
    (_, n) =>
      `k${n}: &k${n} [${
        n
          ? Array(9)
              .fill(`*k${n - 1}`)
              .join()
          : "x"
      }]`,
  );
  assert.equal(postOf(`---\n${lines.join("\n")}\n---\n`).frontmatter.state, "broken");
});

const key = fc.stringMatching(/^[a-z][a-z_]{2,6}$/).filter((name) => !/^(?:null|true|false)$/.test(name));
const words = fc.string({ unit: fc.constantFrom(..."ab 한🎉:#'\"[]{}=,\\-\n.1".match(/[^]/gu)) });
const scalar = fc.oneof(words, fc.integer(), fc.boolean());
const data = fc.dictionary(
  key,
  fc.oneof(scalar, fc.array(words), fc.dictionary(key, scalar, { noNullPrototype: true })),
  { noNullPrototype: true },
);
const writers = {
  yaml: (value) => `---\n${Object.keys(value).length > 0 ? toYaml(value) : ""}---\n`,
  toml: (value) => `+++\n${toToml(value)}\n+++\n`,
  json: (value) => `${JSON.stringify({ first: 1, ...value }, undefined, 2)}\n`,
};

test("setting a string reads back as that string, and changes no other value or line", () => {
  const property = fc.property(
    data,
    fc.constantFrom(...Object.keys(writers)),
    fc.boolean(),
    words,
    fc.nat(),
    (value, format, isCrlf, title, pick) => {
      const text = (writers[format](value) + "Body\n").replaceAll("\n", isCrlf ? "\r\n" : "\n");
      const before = postOf(text).frontmatter;
      const names = [...Object.keys(value).filter((name) => typeof value[name] !== "object"), "new-key"];
      const name = names[pick % names.length];
      const after = postOf(withField(text, name, stringLiteral(title, format)));
      assert.deepEqual(after.frontmatter.data, { ...before.data, [name]: title });
      assert.equal(after.text.slice(after.frontmatter.bodyStart), text.slice(before.bodyStart));
    },
  );
  fc.assert(property, seeded);
});

test("a written literal means the same in YAML 1.1, which Jekyll reads", () => {
  fc.assert(
    fc.property(words, (title) => parseYaml(`a: ${stringLiteral(title, "yaml")}`, { version: "1.1" }).a === title),
    seeded,
  );
});

test("any text between fences is read without a throw, with spans inside the file", () => {
  const property = fc.property(fc.constantFrom("---", "+++"), words, (fence, content) => {
    const { text, frontmatter } = postOf(`${fence}\n${content}\n${fence}\n`);
    for (const { span } of [...frontmatter.fields, ...(frontmatter.problem ? [frontmatter.problem] : [])]) {
      assert.ok(span.start >= 0 && span.start <= span.end && span.end <= text.length);
    }
  });
  fc.assert(property, seeded);
});
