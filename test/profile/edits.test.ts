import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { addItem, removeItem } from "../../src/profile/edit-rules.ts";
import { mergeStatements } from "../../src/profile/edit-statements.ts";
import { rulesIn } from "../../src/profile/rules.ts";
import { idFor, oneLine, readBody, SECTIONS } from "../../src/profile/statements.ts";

const options = { seed: 4, numRuns: 150 };
const pieces = [
  "차",
  "tea",
  "🍵",
  " ",
  "\n",
  "## ",
  "- ",
  "<!--",
  "-->",
  "`",
  "[inferred]",
  "{{",
  "}}",
  "$$",
  '"',
  "#",
  ": ",
];
const typed = fc.array(fc.constantFrom(...pieces), { maxLength: 6 }).map((parts) => `a${parts.join("")}`);
const eol = fc.constantFrom("\n", "\r\n");

test("any statements come back as they were written, and merging again changes nothing", () => {
  const statement = fc
    .record({
      topic: fc.constantFrom("tone", "opening"),
      section: fc.constantFrom(...SECTIONS),
      language: fc.constantFrom(undefined, "ko", "en"),
      author: fc.constantFrom(undefined, "봄", "A. B_c", "*Star* <a@example.com>"),
      text: typed,
    })
    .map(({ topic, ...rest }) => ({ ...rest, id: idFor(topic, rest), mark: "inferred" }));
  const fresh = fc.uniqueArray(statement, { selector: ({ id }) => id, maxLength: 5 });
  const start = fc.constantFrom(
    "",
    "---\n---\n",
    "\uFEFF## Voice\n1. Mine",
    "## Voice\n## Safety\nMine\n",
    "## Voice\n### Korean\n- Mine\n\n\n",
  );
  const view = ({ section, language, author, text }) =>
    [section, idFor("", { language, author }), oneLine(text)].join();
  fc.assert(
    fc.property(fresh, start, eol, (statements, before, ending) => {
      const original = before.replaceAll("\n", ending);
      const after = mergeStatements(original, "inferred", statements);
      const read = readBody(after).statements;
      assert.deepEqual(
        read
          .filter(({ mark }) => mark === "inferred")
          .map(view)
          .sort(),
        statements.map(view).sort(),
      );
      assert.deepEqual(read.filter(({ isOwn }) => isOwn).map(view), readBody(original).statements.map(view));
      assert.equal(mergeStatements(after, "inferred", statements), after);
    }),
    options,
  );
});

test("a private term is added to or removed from a list of any form, and the others stay", () => {
  const forms = [
    "",
    "privateTerms:\n",
    "privateTerms: # mine\n",
    "privateTerms: 007\n",
    "privateTerms: []\n",
    "privateTerms: [a,b, c] # mine\n",
    "private_terms:\n- a # mine\n- b\n",
    "privateTerms:\n  - a\n  -\n  - 'b'\n",
    "privateTerms: [\n  a, # mine\n  b,\n]\n",
  ];
  fc.assert(
    fc.property(fc.constantFrom(...forms), typed.map(oneLine), eol, fc.nat(), (form, term, ending, number) => {
      const before = `---\n${form}styleTags: false\n---\n`.replaceAll("\n", ending);
      const terms = [...rulesIn(before).privateTerms, term];
      const added = addItem(before, "privateTerms", JSON.stringify(term));
      assert.deepEqual(rulesIn(added), { ...rulesIn(before), privateTerms: terms });
      assert.equal(added.includes(" # mine"), before.includes(" # mine"));
      const index = number % terms.length;
      assert.deepEqual(rulesIn(removeItem(added, "privateTerms", index)).privateTerms, terms.toSpliced(index, 1));
    }),
    options,
  );
});
