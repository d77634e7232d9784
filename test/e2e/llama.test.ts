import assert from "node:assert/strict";
import { subscribe, unsubscribe } from "node:diagnostics_channel";
import { after, before, test } from "node:test";
import { z } from "zod";
import { openModels } from "../../src/agents/ask.ts";
import { polishPost } from "../../src/agents/polish/polish.ts";
import { promptFor } from "../../src/agents/prompt.ts";
import { applyEdits } from "../../src/base/edits.ts";
import { comparePosts } from "../../src/check/guard/compare.ts";
import { chosenModels, listServerModels } from "../../src/models/choice.ts";
import { openProvider } from "../../src/models/open.ts";
import { Post } from "../../src/post/post.ts";
import { mockedTiers, runOn } from "../models/support.ts";
import { folderWith } from "../support/folders.ts";
import { testHost } from "../support/host.ts";
import { HUGO, siteAt, siteWith } from "../support/sites.ts";
import { startLlama } from "./support/llama.ts";

const FACTS = [
  "title: 찻물 기록",
  "아마 20%쯤",
  "85도",
  "3분",
  "`brew --slow`",
  "https://tea.example/water",
  "did not",
];
const post = new Post(
  "/blog/tea.md",
  `---
title: 찻물 기록
---

## 물

아마 20%쯤 빨라진 것 같아요. 85도에서 3분 우렸고, \`brew --slow\`로 시간을 쟀어요.

## Water

The [second kettle](https://tea.example/water) did not whistle.
`,
);

const BLOG = { ...HUGO, "content/posts/a.md": post.text };

let llama;
before(async () => (llama = await startLlama()));
after(() => llama?.close());

async function open(server, kind) {
  const host = testHost({ env: server.env(kind) });
  const instructions = await promptFor(await siteWith(BLOG), "polish", { values: { format: "Markdown" } });
  return runOn(await openProvider(host, chosenModels(host).standard), { instructions });
}

function assertFactsIntact(edits) {
  const polished = applyEdits(post.text, edits);
  for (const fact of FACTS) assert.ok(polished.includes(fact), fact);
  assert.deepEqual(comparePosts(post, new Post(post.file, polished)).changes, []);
}

test("the server's model is listed", async () => {
  assert.match((await listServerModels(llama.env().AGENT_BLOG_BASE_URL)).join(), /noise/);
});

// The noise differs with every change to the prompt, and now and then runs past the limit or proposes nothing.
async function untilProposals(options) {
  for (let attempt = 0; attempt < 8; attempt++) {
    const selection = { start: 0, end: post.text.length - attempt * 5 };
    const result = await polishPost(post, { ...options, selection }).catch((error) => {
      assert.match(error.message, /cut off/);
    });
    if (result?.refused.length > 0) return result;
  }
  assert.fail("The model never proposed an edit");
}

test("OpenAI route: well-formed nonsense is refused, and the facts are intact", async () => {
  const { edits, usage } = await untilProposals(await open(llama, "openai-compatible"));
  assertFactsIntact(edits);
  assert.ok(usage.inputTokens > 1000 && usage.outputTokens > 0);
});

test("OpenAI route: nonsense put in the place of real passages does not get past the guard", async () => {
  const { provider } = await open(llama, "openai-compatible");
  const { refused: noise } = await untilProposals(runOn(provider));
  const letters = noise
    .map((edit) => edit.before + edit.after)
    .join("")
    .replace(/[^a-z ]/gi, "")
    .padEnd(200, "qx ");
  const passages = ["아마 20%쯤 빨라진 것 같아요", "85도에서 3분 우렸고", "did not whistle", "second kettle"];
  const edits = passages.map((before, index) => ({
    before,
    after: letters.slice(index * 30, index * 30 + 30).trim(),
    reason: "",
  }));
  const aimed = { ...provider, complete: async () => ({ text: JSON.stringify({ edits }), stop: "finished" }) };
  const result = await polishPost(post, runOn(aimed));
  assert.deepEqual(result.edits, []);
  assert.equal(result.refused.filter((edit) => edit.span).length, passages.length);
});

test("Anthropic route: the server ignores the schema, and its nonsense ends in a clear message", async () => {
  await assert.rejects(polishPost(post, await open(llama, "anthropic")), {
    name: "BlogError",
    message: /(?:not in the form|cut off|was empty).*The post was not changed.*tokens in/,
  });
});

test("a prompt past the server's context is explained on both routes", async (t) => {
  const small = await startLlama({ context: 1024 });
  t.after(() => small.close());
  for (const kind of ["openai-compatible", "anthropic"]) {
    await assert.rejects(polishPost(post, await open(small, kind)), /does not fit the model's context/);
  }
});

const slugJob = { instructions: "Give an English slug.", input: "찻물 기록", answer: z.object({ slug: z.string() }) };
const accept = ({ slug }) => (/^[a-z]{3,12}(?:-[a-z]{3,12}){1,5}$/.test(slug) ? undefined : "That is no slug.");
const goodSlug = () => '{"slug":"tea-water-log"}';
const modelsWith = async (env) => openModels(await siteAt(folderWith(BLOG), testHost({ env })));
const asWorker = (kind) =>
  Object.fromEntries(Object.entries(llama.env(kind)).map(([name, value]) => [`${name}_WORKER`, value]));

for (const [what, kind, why] of [
  ["nonsense in the schema", "openai-compatible", /no slug|cut off/],
  ["nonsense without the schema", "anthropic", /not in the form|cut off|was empty/],
]) {
  test(`a worker that gives ${what} is followed by the standard model, and the result says so`, async (t) => {
    const hosted = await mockedTiers(t, { standard: goodSlug });
    const models = await modelsWith({ ...hosted.env, ...asWorker(kind) });
    const { value, model, fallbacks } = await models.ask("worker", slugJob, { accept });
    assert.deepEqual(
      [value.slug, model, fallbacks.length, fallbacks[0].model],
      ["tea-water-log", "standard", 1, "noise"],
    );
    assert.match(fallbacks[0].why, why);
  });
}

test("with only a local model chosen, its failure opens no other connection, whatever keys lie around", async (t) => {
  const { standard: elsewhere } = await mockedTiers(t, { standard: goodSlug });
  const around = {
    ANTHROPIC_API_KEY: "a",
    ANTHROPIC_BASE_URL: elsewhere.url,
    OPENAI_API_KEY: "b",
    OPENAI_BASE_URL: elsewhere.url,
  };
  const reached = new Set();
  const note = ({ request }) => reached.add(`http://${request.getHeader("host")}`);
  subscribe("http.client.request.start", note);
  t.after(() => unsubscribe("http.client.request.start", note));
  for (const local of [llama.env("openai-compatible"), asWorker("openai-compatible")]) {
    const models = await modelsWith({ ...around, ...local });
    await assert.rejects(models.ask("worker", slugJob, { accept }), ({ fallbacks }) => fallbacks.length === 1);
  }
  assert.deepEqual([...reached], [llama.env().AGENT_BLOG_BASE_URL]);
  assert.equal(elsewhere.requests.length, 0);
});

test("a worker that misses its deadline is given up on", async () => {
  const models = await modelsWith({ ...asWorker("openai-compatible"), AGENT_BLOG_WORKER_TIMEOUT: "0.001" });
  const long = { ...slugJob, input: "Tea and water. ".repeat(500) };
  await assert.rejects(models.ask("worker", long), /noise gave no usable answer: It did not finish within 0.001 s/);
});
