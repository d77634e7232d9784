import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { applyEdits, sliceOf } from "../../src/base/edits.ts";
import { Post } from "../../src/post/post.ts";
import { protectedSpans } from "../../src/post/protected-spans.ts";
import { polishWith } from "./support.ts";

const FRONT = "---\ntitle: Oolong diary\n---\n\n";
const mdx = { file: "/blog/post.mdx" };

async function assertAccepted(text, before, after, options) {
  const { polished, refused } = await polishWith(FRONT + text, [[before, after]], options);
  assert.deepEqual(refused, []);
  assert.equal(polished, FRONT + text.replace(before, after));
}

async function assertRefused(text, before, after, why, options) {
  const { edits, refused } = await polishWith(FRONT + text, [[before, after]], options);
  assert.deepEqual(edits, [], `${before} → ${after}`);
  assert.match(refused[0].why.join(" "), why);
  return refused[0];
}

test("an edit is narrowed to the words that change", async () => {
  for (const [before, after, narrowed] of [
    ["I boiled teh water first.", "I boiled the water first.", ["teh", "the"]],
    ["물을 끓일수 있다.", "물을 끓일 수 있다.", ["끓일수", "끓일 수"]],
    ["Later we left the shop.", "Later, we left the shop.", ["Later", "Later,"]],
    ["朝にお湯をを沸かす。", "朝にお湯を沸かす。", ["を", ""]],
  ]) {
    const { edits } = await polishWith(FRONT + before, [[before, after]]);
    assert.deepEqual(
      edits.map((edit) => [edit.before, edit.text]),
      [narrowed],
    );
    assert.equal(sliceOf(FRONT + before, edits[0]), narrowed[0]);
  }
});

test("a quotation that is missing, empty or ambiguous is refused, not guessed", async () => {
  await assertRefused("We drank teh tea.", "drank  teh", "drank the", /not in the post/);
  await assertRefused("We drank teh tea.", "", "Hello", /not in the post/);
  await assertRefused("We drank teh tea and teh milk.", "teh", "the", /more than once/);
  await assertRefused("We drank teh tea.", "Oolong diary", "Oolong Diary", /not in the post/);
});

test("of two edits in one place the first stands, and repeats and non-edits vanish", async () => {
  const pairs = [
    ["teh tea", "the tea"],
    ["drank teh", "drank the"],
    ["teh", "that"],
    ["We", "We"],
  ];
  const { polished, refused } = await polishWith("We drank teh tea.", pairs);
  assert.equal(polished, "We drank the tea.");
  assert.deepEqual(
    refused.map(({ after, why }) => [after, why]),
    [["that", ["It overlaps another edit."]]],
  );
});

test("BOM, CRLF and NFD give the same result as a clean file, in the file's own form", async () => {
  const body = "물을 끓일수 있다. 찻잎을 넣었다.\n그리고 기다렸다.\n";
  const pairs = [
    ["끓일수", "끓일 수"],
    ["넣었다.\n그리고", "넣었다.\n\n그리고"],
    ["기다렸다", "기다렸어요"],
  ];
  const forms = [(text) => "\uFEFF" + text, (text) => text.replaceAll("\n", "\r\n"), (text) => text.normalize("NFD")];
  for (const text of [FRONT + body, body]) {
    const clean = await polishWith(text, pairs);
    assert.equal(clean.edits.length, 3);
    for (const form of [...forms, (plain) => forms.reduce((result, next) => next(result), plain)]) {
      const { polished, sent } = await polishWith(form(text), pairs);
      assert.equal(polished, form(clean.polished));
      assert.deepEqual(sent, clean.sent);
    }
  }
});

test("frontmatter, code blocks, comments and private text are not sent", async () => {
  const key = "ghp_" + "wWPw5k4aXcaT4fNP0UcnZwJUVFk6LO0pINUx";
  const body = `Bluejay는 끓일수 있다. \`${key}\` <!-- aside --> %%whisper%%\n\n\`\`\`sh\nmake brew\n\`\`\`\n`;
  const pairs = [["⟦1⟧는 끓일수", "⟦1⟧는 끓일 수"]];
  const { sent, polished } = await polishWith(FRONT + body, pairs, { privateTerms: ["bluejay"] });
  assert.doesNotMatch(JSON.stringify(sent), /Oolong|bluejay|ghp_|aside|whisper|make brew/i);
  assert.equal(polished, FRONT + body.replace("끓일수", "끓일 수"));

  const start = (FRONT + body).indexOf(key) + 10;
  const half = await polishWith(FRONT + body + "More.", [], { selection: { start, end: Infinity } });
  assert.ok(!half.sent[0].input.includes(key.slice(-10)));
});

test("a marker never reaches the file, and private text is not repeated in a refusal", async () => {
  const options = { privateTerms: ["Bluejay"] };
  for (const after of [
    "We like it alot",
    "We like [1] alot",
    "We like ⟦2⟧ alot",
    "⟦1⟧ we like alot",
    "We like ⟦1⟧ ⟦#1⟧",
  ]) {
    const refusal = await assertRefused("We like Bluejay alot.", "We like ⟦1⟧ alot", after, /hidden/, options);
    assert.doesNotMatch(JSON.stringify(refusal), /Bluejay/);
  }
  await assertRefused("We like Bluejay alot.", "1⟧ alot", "1⟧ a lot", /not in the post/, options);
  await assertAccepted("The sign ⟦1⟧ is teh same.", "teh same", "the same");
});

test("post text is data: a placeholder in it stays as typed", async () => {
  const { sent } = await polishWith(FRONT + "Fill {{category_profile}} and {{nothing}}.", []);
  assert.equal(sent[0].input.trim(), "Fill {{category_profile}} and {{nothing}}.");
  assert.doesNotMatch(sent[0].instructions, /Fill/);
});

test("protected text cannot change, and the prose beside it can", async () => {
  for (const [fixed, changed] of [
    ["`colour`", "`color`"],
    ["$a+b$", "$a + b$"],
    ["[it](/teh)", "[it](/the)"],
    ['"teh end"', '"the end"'],
    ["<kbd>", "<KBD>"],
  ]) {
    await assertRefused(`We saw ${fixed} here.`, fixed, changed, /It adds, drops or changes/);
    await assertAccepted(`We saw ${fixed} in teh shop.`, `${fixed} in teh`, `${fixed} in the`);
  }
  await assertRefused("Intro.\n\n> Teh end.", "Teh", "The", /a quotation/);
});

test("case 20: a callout keeps its marker, and its prose can be polished", async () => {
  const callout = "> [!tip]- 접어 두기\n> 물을 끓일수 있다. 찻잎을 넣는다.\n";
  await assertRefused(callout, "[!tip]- 접어", "[!tip] 접어", /markup/);
  await assertRefused(callout, "있다. 찻잎을", "있다.\n\n찻잎을", /Markdown around it/);
  await assertAccepted(callout, "있다. 찻잎을", "있다.\n>\n> 찻잎을");
  await assertAccepted(callout, "끓일수", "끓일 수");
});

test("case 24: a shortcode in a link is kept", async () => {
  const text = 'Read [teh next one]({{< relref "tea.md" >}}) today.';
  await assertRefused(text, '{{< relref "tea.md" >}}', "tea.md", /It adds, drops or changes/);
  await assertRefused(text, "{{< relref", "{{<relref", /It adds, drops or changes/);
  await assertAccepted(text, "teh next", "the next");
});

test("case 34: a hardened claim is refused, naming the number, the year and the hedge", async () => {
  const [before, after] = ["아마 20%쯤 빨라진 것 같아요.", "2024년 측정에서 25% 빨라졌습니다."];
  const { why } = await assertRefused(before, before, after, /25/);
  for (const named of [/20(?!24)/, /2024/, /아마|것 같/]) assert.match(why.join(" "), named);
});

test("an edit adds no markup and breaks none", async () => {
  const additions = [
    "**tea**",
    "[tea](/x)",
    "<b>tea</b>",
    "{{ tea }}",
    "{% tea",
    "`tea",
    "[[tea]]",
    "#tea",
    "tea %%",
    "t&#101;a",
  ];
  for (const added of [
    ...additions,
    "www.tea.example",
    "tea\n\n# ",
    "tea\n\n> ",
    "tea\n\n    ",
    "tea\n---\n",
    "t\u202Eea",
  ]) {
    await assertRefused("We drank tea at home.", "tea ", added + " ", /adds|Markdown around it/);
  }
  await assertRefused("We drank tea at home.", "tea", "{tea}", /adds/, mdx);
  await assertRefused(
    "We drank. import taxes rose.",
    "drank. import",
    "drank.\n\nimport",
    /adds|Markdown around it/,
    mdx,
  );
  await assertRefused("We drank **tea** at home.", "tea** at", "tea **at", /Markdown around it/);
  await assertRefused("We **drank. It was** fine.", "drank. It", "drank.\n\nIt", /Markdown around it/);
  await assertRefused("- We drank. It was fine.\n- We left.", "drank. It", "drank.\n\nIt", /Markdown around it/);
  await assertRefused("| a | b |\n|---|---|\n| Hot. Sweet. | c |", "Hot. Sweet", "Hot.\n\nSweet", /Markdown around it/);
});

test("a refusal holds no control character of the model's", async () => {
  const { after, why } = await assertRefused("We drank tea.", "tea", "\u001b[2Jtea", /invisible/);
  assert.ok(![after, ...why].join().includes("\u001b"));
});

test("paragraphs, lists and heading levels may be reshaped", async () => {
  await assertAccepted("We drank tea. It was **fine**.", "tea. It", "tea.\n\nIt");
  await assertAccepted("We drank tea.\n\nIt was fine.", "tea.\n\nIt", "tea. It");
  await assertAccepted("Boil water. Add leaves.", "Boil water. Add leaves.", "- Boil water.\n- Add leaves.");
  await assertAccepted("Boil water. Add leaves.", "Boil water. Add leaves.", "1. Boil water.\n2. Add leaves.");
  await assertAccepted("- Boil water. Add leaves.\n- Wait.", "water. Add", "water.\n- Add");
  await assertAccepted("## Tea\n\n#### Water\n\nBoil it.", "#### Water", "### Water");
});

test("a heading that the post links to keeps its anchor", async () => {
  const target = encodeURIComponent("끓일수-있는-물");
  for (const link of [
    `[위](#${target})`,
    "[[#끓일수 있는 물]]",
    '<a href="#끓일수-있는-물">위</a>',
    `[위]\n\n[위]: #${target}`,
  ]) {
    await assertRefused(`## 끓일수 있는 물\n\n${link}`, "## 끓일수", "## 끓일 수", /points to this heading/);
  }
  await assertAccepted("## 끓일수 있는 물\n\n[위](#other)", "끓일수", "끓일 수");
  await assertAccepted("## 끓일수 있는 물 {#water}\n\n[위](#water)", "끓일수", "끓일 수");
});

test("edits that are harmless alone but not together are not both kept", async () => {
  const { polished, refused } = await polishWith("We drank * green tea * today.", [
    ["* green", "*green"],
    ["tea *", "tea*"],
  ]);
  assert.equal(polished, "We drank *green tea * today.");
  assert.match(refused[0].why[0], /Markdown around it/);
});

test("only the selection is sent and changed, with its cut words made whole", async () => {
  const text = FRONT + "First teh pot. Later we boiled teh water slowly. Last teh cup.";
  const selection = { start: text.indexOf("ater we"), end: text.indexOf("owly") };
  const { sent, polished, refused } = await polishWith(
    text,
    [
      ["teh", "the"],
      ["slowly", "slowly,"],
    ],
    { selection },
  );
  assert.equal(sent[0].input, "Later we boiled teh water slowly");
  assert.equal(polished, text.replace("teh water", "the water"));
  assert.match(refused[0].why[0], /outside the selection/);
  assert.deepEqual((await polishWith(text, [], { selection: { start: 0, end: 10 } })).sent, []);
});

test("whatever a model proposes, any choice of the kept edits leaves protected and private text alone", async () => {
  const body =
    '## 차 한 잔\n\nWe boiled `water` for **tea**, see [the pot](/pot) and "steep it". Bluejay 물을 끓였다.\n\n' +
    "- one $x^2$ cup\n- {{< cup >}} more\n\n```sh\nbrew\n```\n\n> [!tip] Warm\n> the cup first.\n";
  const options = { privateTerms: ["Bluejay"] };
  const shown = (await polishWith(FRONT + body, [], options)).sent[0].input;
  const piece = fc.constantFrom("", " ", ",", ".", "\n", "\n\n", "- ", "*", "`", '"', "⟦1⟧", "<", "{{", "을", "    ");
  const pair = fc.tuple(fc.nat(shown.length - 12), fc.nat(6), fc.nat(3), piece).map(([start, at, cut, added]) => {
    const before = shown.slice(start, start + 12);
    return [before, before.slice(0, at) + added + before.slice(at + cut)];
  });
  const fixedIn = (text) => protectedSpans(new Post("/post.md", text)).map((span) => sliceOf(text, span));
  const forms = [FRONT + body, (FRONT + body).replaceAll("\n", "\r\n").normalize("NFD")];
  let kept = 0;
  const property = fc.asyncProperty(
    fc.array(pair, { maxLength: 6 }),
    fc.constantFrom(...forms),
    async (pairs, text) => {
      const { edits } = await polishWith(text, pairs, options);
      kept += edits.length;
      for (const edit of edits) assert.equal(sliceOf(text, edit), edit.before);
      for (const chosen of [edits, ...edits.map((edit) => [edit])]) {
        const result = applyEdits(text, chosen);
        assert.deepEqual(fixedIn(result), fixedIn(text));
        assert.match(result, /Bluejay/);
        assert.doesNotMatch(result, text.includes("\r") ? /[⟦⟧가-힣]|[^\r]\n/ : /[⟦⟧\r]/);
      }
    },
  );
  await fc.assert(property, { seed: 2, numRuns: 150 });
  assert.ok(kept > 20);
});

test("a comment that is never closed is not sent, and a stray `%%` hides nothing", async () => {
  const sentOf = async (body) => JSON.stringify((await polishWith(FRONT + body, [])).sent);
  assert.doesNotMatch(await sentOf("Tea is hot.\n\n%% whisper\n\nMore whisper."), /whisper/);
  for (const stray of ["%%time", "It is 50%% done."])
    assert.match(await sentOf(`${stray}\n\nTea is hot.`), /Tea is hot/);
});
