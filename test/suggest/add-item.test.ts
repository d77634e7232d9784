import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { applyEdits } from "../../src/base/edits.ts";
import { addItem, fieldAt } from "../../src/post/frontmatter/edit.ts";
import { Post } from "../../src/post/post.ts";

const yaml = (fields) => `---\n${fields}\n---\nText\n`;
const toml = (fields) => `+++\n${fields}\n+++\nText\n`;
const NESTED = ["taxonomies", "tags"];
const added = (text, value, path = ["tags"], example) =>
  applyEdits(text, [addItem(new Post("/a.md", text), path, value, example && new Post("/b.md", example))]);

const FORMS = [
  [yaml("tags: [a, b]  # later\nzip: 01234"), yaml("tags: [a, b, c]  # later\nzip: 01234")],
  [yaml("tags:\n  - 'a' # first\nx: 1"), yaml("tags:\n  - 'a' # first\n  - 'c'\nx: 1")],
  [yaml("Tags: a"), yaml("Tags: [a, c]")],
  [yaml("tags: []"), yaml("tags: [c]")],
  [yaml("tags:\nx: 1"), yaml("tags: [c]\nx: 1")],
  [yaml("tags:\nx: 1"), yaml("tags:\n- c\nx: 1"), undefined, yaml("tags:\n- z")],
  [yaml("x: 1"), yaml('x: 1\ntags:\n  - "c"'), undefined, yaml('tags:\n  - "z"')],
  [toml('tags = [\n  "a",\n]'), toml('tags = [\n  "a",\n  "c",\n]')],
  [toml("x = 1"), toml('x = 1\n[taxonomies]\ntags = ["c"]'), NESTED],
  [toml("[taxonomies]\n[extra]\nx = 1"), toml('[taxonomies]\ntags = ["c"]\n[extra]\nx = 1'), NESTED],
  [yaml("taxonomies:\n  series: [s]"), yaml("taxonomies:\n  tags: [c]\n  series: [s]"), NESTED],
  ['{\n  "tags": ["a"]\n}\nText\n', '{\n  "tags": ["a", "c"]\n}\nText\n'],
];

test("an item is added in the form that the list is typed in, whatever the line ends", () => {
  const windows = (text) => `\uFEFF${text.replaceAll("\n", "\r\n")}`;
  for (const [before, after, path, example] of FORMS) {
    assert.equal(added(before, "c", path, example), after);
    assert.equal(added(windows(before), "c", path, example), windows(after));
  }
});

test("a table or an alias is left alone", () => {
  for (const fields of ["tags:\n  a: 1", "x: &x [a]\ntags: *x"]) {
    assert.equal(addItem(new Post("/a.md", yaml(fields)), ["tags"], "c"), undefined);
  }
});

test("any text reads back as the list's last item", () => {
  const value = fc.string({ unit: fc.constantFrom(..."a1 ,:#'\"[]{}-&*\\차".split("")), minLength: 1 });
  fc.assert(
    fc.property(fc.constantFrom(...FORMS), value, ([before, , path = ["tags"], example], item) => {
      assert.equal(fieldAt(new Post("/a.md", added(before, item, path, example)), path).value.at(-1), item);
    }),
    { seed: 4, numRuns: 300 },
  );
});
