import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { polishPost } from "../../src/agents/polish/polish.ts";
import { SECTION_LENGTH } from "../../src/agents/polish/sections.ts";
import { applyEdits } from "../../src/base/edits.ts";
import { Post } from "../../src/post/post.ts";
import { HTTP_PROVIDERS, mockedProvider, runOn } from "../models/support.ts";
import { proposing } from "../support/mock-model.ts";
import { polishWith } from "./support.ts";

const TEAS = ["Green", "Black", "White", "Yellow", "Herbal", "Smoked"];
const section = (tea, repeats) => `## ${tea}\n\nWe tried teh ${tea} tea. ${"It was a quiet day. ".repeat(repeats)}\n\n`;
const postOf = (repeats) =>
  new Post("/post.md", "---\ntitle: Teas\n---\n" + TEAS.map((tea) => section(tea, repeats)).join(""));
const [short, long] = [postOf(1), postOf(70)];
const fixTypos = proposing(...TEAS.map((tea) => [`teh ${tea}`, `the ${tea}`, "Typo."]));
const never = () => new Promise(() => {});
const allClosed = (requests) => requests.every((request) => !request.isOpen);

test("short sections share a request, long ones get their own, and a huge one is split between sentences", async () => {
  const inputs = async (text) => (await polishWith(text, [])).sent.map((request) => request.input);
  assert.equal((await inputs(short.text)).length, 1);
  assert.deepEqual(
    await inputs(long.text),
    TEAS.map((tea) => section(tea, 70)),
  );
  for (const sentence of ["It was a very quiet day. ", "静かな一日だったよ。", "𠮷"]) {
    const parts = await inputs(sentence.repeat(2100));
    assert.equal(parts.join(""), sentence.repeat(2100));
    assert.ok(parts.every((part) => part.startsWith(sentence) && [...part].length <= SECTION_LENGTH));
  }
  assert.deepEqual(await inputs("---\ntitle: Code\n---\n```\nonly code\n```\n"), []);
  await assert.rejects(inputs("word ".repeat(70_000)), /Select a part/);
});

for (const kind of HTTP_PROVIDERS) {
  describe(kind, () => {
    test("sections go in parallel, up to the provider's limit, with the same instructions", async (t) => {
      let [open, most] = [0, 0];
      const { provider, mock } = await mockedProvider(t, kind, async (text) => {
        most = Math.max(most, ++open);
        await mock.until((requests) => requests.length >= provider.parallelRequests);
        open--;
        return fixTypos(text);
      });
      const { edits, failures, usage, model } = await polishPost(long, runOn(provider));
      assert.equal(applyEdits(long.text, edits), long.text.replaceAll("teh", "the"));
      assert.deepEqual([failures, edits[0].reason, model], [[], "Typo.", provider.name]);
      assert.deepEqual([usage.requests, usage.inputTokens, most], [6, 6000, provider.parallelRequests]);
      assert.equal(new Set(mock.requests.map(({ body }) => JSON.stringify(body.system ?? body.messages[0]))).size, 1);
    });

    test("a failed section is named, and the others' edits are kept", async (t) => {
      const answer = (text) => (text.includes("Black") ? "Sorry." : fixTypos(text));
      const { edits, failures } = await polishPost(long, runOn((await mockedProvider(t, kind, answer)).provider));
      assert.equal(edits.length, 5);
      assert.deepEqual(
        failures.map((failure) => failure.section),
        ["Black (lines 8–10)"],
      );
    });

    test("case 35: a shortened post or <eos> changes nothing, and the message is clear", async (t) => {
      let reply;
      const { provider } = await mockedProvider(t, kind, (text) => reply(text));
      const shortened = section("Green", 1) + section("Black", 1) + "(이하 동일)";
      reply = () => "<eos>";
      await assert.rejects(polishPost(short, runOn(provider)), /answer was empty.*not changed.*1,000 tokens in/);
      reply = () => shortened;
      await assert.rejects(polishPost(short, runOn(provider)), /not in the form.*not changed/);
      reply = (before) => [{ before, after: shortened, reason: "간결하게" }];
      const { edits, refused } = await polishPost(short, runOn(provider));
      assert.deepEqual([edits.length, refused.length], [0, 1]);
    });

    test("cancelling closes every socket and starts no more requests", async (t) => {
      const { provider, mock } = await mockedProvider(t, kind, never);
      const stop = new AbortController();
      const run = polishPost(long, runOn(provider, { signal: stop.signal }));
      await mock.until((requests) => requests.length === provider.parallelRequests);
      stop.abort();
      await assert.rejects(run, { name: "AbortError" });
      await mock.until(allClosed);
      await assert.rejects(polishPost(long, runOn(provider, { signal: stop.signal })), { name: "AbortError" });
      assert.equal(mock.requests.length, provider.parallelRequests);
    });

    test("a rejected key stops the other sections at once", async (t) => {
      const answer = () => (mock.requests.length === provider.parallelRequests ? { status: 401 } : never());
      const { provider, mock } = await mockedProvider(t, kind, answer);
      await assert.rejects(polishPost(long, runOn(provider)), { name: "BlogError", message: /valid API key/ });
      await mock.until(allClosed);
      assert.equal(mock.requests.length, provider.parallelRequests);
    });

    test("what was paid for before a fatal error is kept", async (t) => {
      const answer = (text) => (text.includes("Smoked") ? { status: 402 } : fixTypos(text));
      const { edits, failures } = await polishPost(long, runOn((await mockedProvider(t, kind, answer)).provider));
      assert.ok(edits.length > 0);
      assert.equal(edits.length + failures.length, TEAS.length);
      assert.match(failures.at(-1).message, /billing/);
    });
  });
}
