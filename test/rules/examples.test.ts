import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { RULES_DOC, renderRulesDoc } from "../../scripts/rules-doc.ts";
import { RULES } from "../../src/check/rules/list.ts";
import { findingsFor, HUGO, post } from "../support/sites.ts";
import { RULE_DOCS } from "./examples/all.ts";

test("docs/rules.md is what `npm run docs` writes", async () => {
  assert.equal(readFileSync(RULES_DOC, "utf8"), await renderRulesDoc());
});

test("every rule is documented, and nothing else is", () => {
  assert.deepEqual(Object.keys(RULE_DOCS).sort(), RULES.map(({ id }) => id).sort());
});

for (const [rule, { examples = [] }] of Object.entries(RULE_DOCS)) {
  for (const [index, { bad, good, isWhole, files = HUGO, file = "content/posts/a.md", target }] of examples.entries()) {
    test(`${rule}, example ${index + 1}`, async () => {
      const whole = (text) => (isWhole || /^(?:---|\+\+\+)/.test(text) ? `${text}\n` : post(text));
      const check = async (text) =>
        (await findingsFor(rule, { ...files, [file]: text }, { target })).filter((finding) => finding.rule === rule);
      const findings = await check(whole(bad));
      assert.notDeepEqual(findings, []);
      assert.deepEqual(await check(whole(good)), []);
      if (findings[0].fixed) assert.ok((await check(findings[0].fixed)).length < findings.length, findings[0].fixed);

      const savedOnWindows = await check(`\uFEFF${whole(bad).replaceAll("\n", "\r\n")}`);
      const seen = (list) => list.map(({ text, severity }) => [text.replaceAll("\r", ""), severity]);
      assert.deepEqual(seen(savedOnWindows), seen(findings));
    });
  }
}
