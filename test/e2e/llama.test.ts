import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { polishPost } from "../../src/agents/polish/polish.ts";
import { applyEdits } from "../../src/base/edits.ts";
import { comparePosts } from "../../src/check/guard/compare.ts";
import { chosenModel, listServerModels } from "../../src/models/choice.ts";
import { openProvider } from "../../src/models/open.ts";
import { Post } from "../../src/post/post.ts";
import { testHost } from "../support/host.ts";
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

let llama;
before(async () => (llama = await startLlama()));
after(() => llama?.close());

async function open(server, kind) {
  const host = testHost({ env: server.env(kind) });
  return { host, provider: await openProvider(host, await chosenModel(host)) };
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
  const { host, provider } = await open(llama, "openai-compatible");
  const { refused: noise } = await untilProposals({ host, provider });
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
  const result = await polishPost(post, { host, provider: aimed });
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
