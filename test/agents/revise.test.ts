import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { revisePost } from "../../src/agents/revise.ts";
import { applyEdits } from "../../src/base/edits.ts";
import { Post } from "../../src/post/post.ts";
import { runOn } from "../models/support.ts";
import { proposing } from "../support/mock-model.ts";
import { post } from "../support/sites.ts";
import { providerThat } from "./support.ts";

async function revise(text, pairs, options = {}) {
  const provider = providerThat((input) => ({ text: JSON.stringify({ edits: proposing(...pairs)(input) }) }));
  const result = await revisePost(
    new Post("/post.md", text),
    "Shorten the intro",
    runOn(provider, { privateTerms: ["Bluejay"], ...options }),
  );
  return { ...result, revised: applyEdits(text, result.edits), sent: provider.sent.map(({ input }) => input) };
}

test("a change of meaning is an edit with warnings, and a harmless one has none", async () => {
  const { edits, refused } = await revise(post("아마 20%쯤 빨라진 것 같아요.\n\nWe tried teh tea."), [
    ["아마 20%쯤 빨라진 것 같아요", "25% 빨라졌어요"],
    ["teh", "the"],
  ]);
  assert.deepEqual([refused, edits[1].warnings], [[], []]);
  assert.match(edits[0].warnings.join("\n"), /20.*25/);
  assert.match(edits[0].warnings.join("\n"), /Hedge/);
});

test("whole paragraphs and headings can go, and a heading can be added", async () => {
  const text = post("Hello again.\n\n## Aside\n\nIt rained.\n\nThe kettle broke.");
  const { revised, edits } = await revise(text, [
    ["Hello again.\n\n## Aside\n\nIt rained.\n\n", ""],
    ["broke.", "broke.\n\n## Next\n\nTODO: cost"],
  ]);
  assert.equal(revised, post("The kettle broke.\n\n## Next\n\nTODO: cost"));
  assert.ok(edits.every(({ warnings }) => warnings.length > 0));
});

test("a rewrite carries hidden text across, byte for byte", async () => {
  const clean = post("Well then. Bluejay 덕에 됐어요.\n\n```\n코드\n```\n\nThat is all.");
  for (const form of [(text) => text, (text) => "\uFEFF" + text.replaceAll("\n", "\r\n").normalize("NFD")]) {
    const { revised, sent } = await revise(form(clean), [
      ["Well then. ⟦1⟧ 덕에 됐어요.\n\n⟦2⟧\n\nThat is all.", "⟦1⟧ 덕에 됐어요.\n\n⟦2⟧\n\nDone."],
    ]);
    assert.equal(revised, form(post("Bluejay 덕에 됐어요.\n\n```\n코드\n```\n\nDone.")));
    assert.doesNotMatch(sent.join(), /Bluejay|A post/);
  }
});

test("masks, the frontmatter and the text outside a selection stay protected", async () => {
  const text = "One Bluejay two <!-- ask first --> three %%mine%% four.\n";
  for (const [before, after, why, options] of [
    ["One ⟦1⟧ two", "Two", /hidden/],
    ["two ⟦2⟧ three", "2 ⟦2⟧ ⟦2⟧ 3", /hidden/],
    ["⟦1⟧ two ⟦2⟧", "⟦2⟧ two ⟦1⟧", /hidden/],
    ["four", "⟦1⟧", /hidden/],
    ["two ⟦2⟧ three", "two `⟦2⟧` three", /hidden/],
    ["three ⟦3⟧ four", "three `⟦3⟧` four", /hidden/],
    ["One", "---\ndraft: false\n---\nOne", /frontmatter/],
    ["four", "fo\u202eur", /invisible/],
    ["One", "Won", /outside the selection/, { selection: { start: 1, end: 3 } }],
  ]) {
    const { edits, refused } = await revise(text, [[before, after]], options);
    assert.deepEqual(edits, [], after);
    assert.match(refused[0].why[0], why);
  }
});

test("each part of a long post is told where it lies, with masked headings; a selection goes alone", async () => {
  const filler = "It was a quiet day. ".repeat(150);
  const text = post(`Hello again. ${filler}\n\n## Bluejay's plan\n\n${filler}\n\n## The end\n\n${filler}`);
  const { sent } = await revise(text, []);
  assert.deepEqual(
    sent.map((input) => /part \d of 3\. It is \w+ \w+/.exec(input)[0]),
    ["part 1 of 3. It is the opening", "part 2 of 3. It is neither the", "part 3 of 3. It is the end"],
  );
  for (const input of sent)
    assert.match(input, /^Instruction: Shorten the intro\n[^]*- part 2: ## ⟦1⟧'s plan\n- part 3: ## The end/);
  const start = text.indexOf("Hello");
  const selected = await revise(text, [], { selection: { start, end: start + 12 } });
  assert.match(selected.sent.join(), /whole of the author's selection\.\n\nPassage:\nHello again\.$/);
});

test("no proposal changes the frontmatter or loses hidden text", async () => {
  const text = post("a Bluejay b <!-- c --> d\n\n```\ne\n```\n\nf");
  const shown = "\na ⟦1⟧ b ⟦2⟧ d\n\n⟦3⟧\n\nf\n";
  const offset = fc.nat(shown.length);
  const noise = fc
    .array(fc.constantFrom("x", "`", "\n", "---", "⟦1⟧", "⟦", "<!--", "```"), { maxLength: 3 })
    .map((parts) => parts.join(""));
  let accepted = 0;
  const property = fc.asyncProperty(offset, offset, noise, noise, fc.boolean(), async (a, b, lead, trail, keeps) => {
    const before = shown.slice(Math.min(a, b), Math.max(a, b));
    const { revised, edits } = await revise(text, [[before, lead + (keeps ? before : "") + trail]]);
    accepted += edits.length;
    assert.ok(revised.startsWith("---\ntitle: A post\n---\n"));
    for (const hidden of ["Bluejay", "<!-- c -->", "```\ne\n```"]) assert.equal(revised.split(hidden).length, 2);
  });
  await fc.assert(property, { seed: 4, numRuns: 200 });
  assert.ok(accepted > 10);
});
