import assert from "node:assert/strict";
import { test } from "node:test";
import { z } from "zod";
import { callModel } from "../../src/agents/call-model.ts";
import { describeUsage, Meter } from "../../src/agents/usage.ts";
import { mockedProvider } from "../models/support.ts";
import { providerThat } from "./support.ts";

const question = { instructions: "Echo.", input: "tea", answer: z.object({ said: z.string() }) };
const ask = (text) =>
  callModel(question, { provider: providerThat(() => ({ text })), meter: new Meter(), privateTerms: [] });

test("private text is masked in all that is sent, and comes back in the answer", async () => {
  const input = "Bluejay uses the key ghp_" + "wWPw5k4aXcaT4fNP0UcnZwJUVFk6LO0pINUx" + ' and the sign ⟦#1⟧ "here".';
  const provider = providerThat((said) => ({ text: JSON.stringify({ said }) }));
  const run = { provider, meter: new Meter(), privateTerms: ["bluejay"] };
  assert.deepEqual(await callModel({ ...question, instructions: "About BLUEJAY.", input }, run), { said: input });
  assert.doesNotMatch(JSON.stringify(provider.sent), /bluejay|ghp_|wWPw5/i);
});

test("thinking, fences and chatter around the JSON are dropped", async () => {
  const json = '{"said":"a </think> b"}';
  for (const text of [
    json,
    `<think>{ hm }</think>\n${json}`,
    `{ hm`.replace("{", "Hm {") + `</think>${json}`,
    "```json\n" + json + "\n```",
  ]) {
    assert.deepEqual(await ask(text), { said: "a </think> b" });
  }
  assert.deepEqual(await ask('Here it is: {"said":"a"}<|im_end|>'), { said: "a" });
});

test("empty and malformed answers are told apart", async () => {
  for (const text of ["", " \n", "<eos>", "<|endoftext|>", "<think>hm</think>", '<think>{"said":"a"}']) {
    await assert.rejects(ask(text), /answer was empty/);
  }
  for (const text of ["Sure!", '{"said":"a', '{"said":1}', "[]", "null", "{".repeat(50_000) + "}"]) {
    await assert.rejects(ask(text), /not in the form/);
  }
});

for (const [kind, stop, message] of [
  ["anthropic", "max_tokens", /cut off/],
  ["anthropic", "model_context_window_exceeded", /does not fit/],
  ["anthropic", "refusal", /declined.*Not this/],
  ["anthropic", "schema_enforcement_failed", /schema_enforcement_failed/],
  ["anthropic", "pause_turn", /pause_turn/],
  ["openai-compatible", "length", /cut off/],
  ["openai-compatible", "content_filter", /declined/],
  ["openai-compatible", "tool_calls", /tool_calls/],
]) {
  test(`${kind}: valid JSON is discarded after ${stop}, and still metered`, async (t) => {
    const { provider } = await mockedProvider(t, kind, () => ({ text: '{"said":"a"}', stop }));
    const meter = new Meter();
    await assert.rejects(callModel(question, { provider, meter, privateTerms: [] }), message);
    assert.equal(meter.usage.outputTokens, 200);
  });
}

test("usage claims no more than is known", () => {
  const described = (...answers) => {
    const meter = new Meter();
    for (const spent of answers) meter.add(spent);
    return describeUsage(meter.usage);
  };
  const free = { inputTokens: 1500, cachedTokens: 0, outputTokens: 20 };
  const paid = { ...free, cachedTokens: 600, dollars: 0.004 };
  assert.equal(described(paid, paid), "3,000 tokens in (1,200 cached), 40 out, about $0.0080");
  assert.equal(described(free), "1,500 tokens in, 20 out");
  assert.equal(described(paid, undefined), "at least 1,500 tokens in (600 cached), 20 out");
  assert.equal(described(undefined), "the model reported no token count");
  assert.equal(described(), "no tokens used");
});
