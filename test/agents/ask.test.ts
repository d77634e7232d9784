import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { z } from "zod";
import { openModels } from "../../src/agents/ask.ts";
import { callModel } from "../../src/agents/call-model.ts";
import { mockedProvider, mockedTiers, runOn } from "../models/support.ts";
import { folderWith } from "../support/folders.ts";
import { testHost } from "../support/host.ts";
import { HUGO, post, siteAt } from "../support/sites.ts";

const question = { instructions: "Name it.", input: "Bluejay's tea", answer: z.object({ slug: z.string() }) };
const accept = ({ slug }) => (slug.includes("tea") ? undefined : "It is not about the post.");
const good = () => '{"slug":"tea"}';
const never = () => new Promise(() => {});
const BLOG = {
  ...HUGO,
  "content/posts/a.md": post(),
  ".agent-blog/blog-profile.md": "---\nprivateTerms: [Bluejay]\n---\n",
};
const modelsWith = async (env, options, host) =>
  openModels(await siteAt(folderWith(BLOG), testHost({ env, ...host })), options);

test("keys alone open no models, and Restricted Mode refuses", async (t) => {
  assert.equal(await modelsWith({ ANTHROPIC_API_KEY: "a", AGENT_BLOG_API_KEY_WORKER: "b" }), undefined);
  const { env, standard } = await mockedTiers(t, { standard: good });
  const models = await modelsWith(env, {}, { isTrusted: () => false });
  await assert.rejects(models.ask("worker", question), { name: "Refusal" });
  assert.equal(standard.requests.length, 0);
});

test("each tier's job goes to its own model, masked and without tools", async (t) => {
  const { env, ...mocks } = await mockedTiers(t, { writer: good, standard: good, worker: good });
  const models = await modelsWith(env);
  for (const [tier, { requests }] of Object.entries(mocks)) {
    assert.deepEqual(await models.ask(tier, question), { value: { slug: "tea" }, model: tier, fallbacks: [] });
    assert.equal(requests.length, 1);
    assert.doesNotMatch(requests[0].raw, /Bluejay|"tools"/);
  }
  assert.equal(models.usage.requests, 3);
});

for (const [answer, why, timeout = ""] of [
  [() => "<eos>", /empty/],
  [() => "", /empty/],
  [() => "search_files()", /not in the form/],
  [() => '{"slug":"qx"}', /not about the post/],
  [() => ({ status: 404 }), /does not know this model/],
  [never, /did not finish within 1 s/, "1"],
]) {
  test(`the standard model takes over from a worker: ${why.source}`, async (t) => {
    const { env, worker, writer } = await mockedTiers(t, { worker: answer, standard: good, writer: good });
    const models = await modelsWith({ ...env, AGENT_BLOG_WORKER_TIMEOUT: timeout });
    const { model, fallbacks } = await models.ask("worker", question, { accept });
    assert.deepEqual(
      [model, fallbacks.map((fallback) => fallback.model), writer.requests],
      ["standard", ["worker"], []],
    );
    assert.match(fallbacks[0].why, why);
    await worker.until((requests) => requests.every((request) => !request.isOpen));
  });
}

test("when all fail, the error says why each did, and a server that is out of service is asked once", async (t) => {
  const { env, worker } = await mockedTiers(t, { worker: () => ({ status: 402 }), standard: () => "<eos>" });
  const models = await modelsWith(env);
  for (const _ of [1, 2])
    await assert.rejects(models.ask("worker", question), /worker gave.*billing.*standard gave.*empty/);
  assert.equal(worker.requests.length, 1);
});

test("a standard job never moves up to the writer, and cancelling is no reason to fall back", async (t) => {
  const { env, worker, standard, writer } = await mockedTiers(t, { worker: never, standard: () => "", writer: good });
  const stop = new AbortController();
  const models = await modelsWith(env, { signal: stop.signal });
  await assert.rejects(models.ask("standard", question), /empty/);
  const asked = models.ask("worker", question);
  await worker.until((requests) => requests.length === 1);
  stop.abort();
  await assert.rejects(asked, { name: "AbortError" });
  assert.deepEqual([standard.requests.length, writer.requests.length], [1, 0]);
});

for (const kind of ["anthropic", "openai-compatible"]) {
  test(`${kind}: an answer is streamed as it grows, unmasked`, async (t) => {
    const { mock } = await mockedProvider(t, kind, (text) => JSON.stringify({ slug: `${text}\n`.repeat(20) }));
    const seen = [];
    const { value } = await (
      await modelsWith(mock.env(kind))
    ).ask("writer", question, { field: "slug", onText: (text) => seen.push(text) });
    assert.equal(value.slug, "Bluejay's tea\n".repeat(20));
    assert.ok(seen.length > 3 && seen.every((text) => value.slug.startsWith(text)));
    assert.equal(seen.at(-1), value.slug);
  });
}

test("wherever a stream is cut, what is shown is the start of the final text", async () => {
  const text = fc
    .array(fc.constantFrom("a", "차", "🎉", '"', "\\", "\n", "\u0001", " Bluejay ", '"slug":"'))
    .map((parts) => parts.join(""));
  const property = fc.asyncProperty(text, async (input) => {
    const complete = async (request) => {
      const json = JSON.stringify({ slug: request.input });
      for (let end = 1; end <= json.length; end++) request.onText(json.slice(0, end));
      return { text: json, stop: "finished" };
    };
    let last = "";
    const onText = (shown) => {
      assert.ok(input.startsWith(shown) && shown.startsWith(last) && shown.isWellFormed());
      last = shown;
    };
    await callModel({ ...question, input }, runOn({ complete }, { privateTerms: ["Bluejay"] }), {
      field: "slug",
      onText,
    });
    assert.equal(last, input);
  });
  await fc.assert(property, { seed: 4, numRuns: 60 });
});
