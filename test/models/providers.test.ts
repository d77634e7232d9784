import assert from "node:assert/strict";
import { once } from "node:events";
import { describe, test } from "node:test";
import { Endpoint, IDLE_MINUTES } from "../../src/models/endpoint.ts";
import { MOCK_KEY, startMockModel } from "../support/mock-model.ts";
import { HTTP_PROVIDERS, mockedProvider } from "./support.ts";

const schema = { type: "object", properties: {}, additionalProperties: false };
const request = { instructions: "Be brief.", input: "안녕하세요", schema };
const inTurn =
  (...replies) =>
  () =>
    replies.shift();
const busy = (status, wait = "0") => ({ status, headers: { "retry-after": wait } });

for (const kind of HTTP_PROVIDERS) {
  describe(kind, () => {
    test("streams the text without the thinking, and counts tokens", async (t) => {
      const text = "차를 마셨다 🍵 ".repeat(20);
      const { provider, mock } = await mockedProvider(t, kind, () => text);
      const answer = await provider.complete(request, {});
      assert.deepEqual([answer.text, answer.stop], [text, "finished"]);
      assert.deepEqual([answer.spent.inputTokens, answer.spent.outputTokens], [1000, 200]);
      assert.equal(mock.requests[0].text, request.input);
    });

    test("retries a busy server and says so, but only twice", async (t) => {
      const replies = inTurn(busy(429), busy(529), "ok", busy(500), busy(500), busy(500));
      const { provider, mock } = await mockedProvider(t, kind, replies);
      const said = [];
      assert.equal((await provider.complete(request, { progress: (message) => said.push(message) })).text, "ok");
      assert.match(said.join("\n"), /429.*Trying again.*\n.*529/);
      await assert.rejects(provider.complete(request, {}), /500.*Try again later/);
      assert.equal(mock.requests.length, 6);
    });

    test("starts over after a stream that is cut, reset or ends in an error", async (t) => {
      const reset = (response) => response.writeHead(200).write(": hello\n\n", () => response.destroy());
      const failures = [{ text: "half", ending: "cut" }, { text: "half", ending: "error" }, reset];
      const answers = failures.map(async (failure) => {
        const { provider } = await mockedProvider(t, kind, inTurn(failure, "whole"));
        return (await provider.complete(request, {})).text;
      });
      assert.deepEqual(await Promise.all(answers), ["whole", "whole", "whole"]);
    });

    test("leaves a long wait to the user, and a short one can be cancelled", async (t) => {
      const { provider, mock } = await mockedProvider(t, kind, inTurn(busy(429, "3600"), busy(429, "50")));
      await assert.rejects(provider.complete(request, {}), { scope: "provider", message: /wait 60 minutes/ });
      const stop = new AbortController();
      const work = { signal: stop.signal, progress: () => stop.abort() };
      await assert.rejects(provider.complete(request, work), { name: "AbortError" });
      assert.equal(mock.requests.length, 2);
    });

    test("a wrong key is fatal, not retried and not repeated", async (t) => {
      const { provider, mock } = await mockedProvider(t, kind, () => "", { AGENT_BLOG_API_KEY: "wrong-key-123" });
      const error = await provider.complete(request, {}).catch((error) => error);
      assert.match(error.message, /valid API key \(401/);
      assert.doesNotMatch(error.message, /wrong-key-123/);
      assert.deepEqual([error.scope, mock.requests.length], ["provider", 1]);
    });

    test("follows no redirect", async (t) => {
      const other = await startMockModel(() => "", { key: null });
      t.after(() => other.close());
      const redirect = (_, { path }) => ({ status: 307, headers: { location: other.url + path } });
      const { provider } = await mockedProvider(t, kind, redirect);
      await assert.rejects(provider.complete(request, {}), /redirects/);
      assert.equal(other.requests.length, 0);
    });

    test("explains a web page, a full context and a server that has stopped", async (t) => {
      const page = (response) => response.end("<!doctype html><p>Hello");
      const full = { status: 400, message: "request exceeds the available context size" };
      const { provider } = await mockedProvider(t, kind, inTurn(page, full));
      await assert.rejects(provider.complete(request, {}), /did not answer as a model server/);
      await assert.rejects(provider.complete(request, {}), /does not fit the model's context/);

      const stopped = await startMockModel(() => "");
      const { provider: orphan } = await mockedProvider(t, kind, () => "", stopped.env(kind));
      await stopped.close();
      await assert.rejects(orphan.complete(request, {}), { scope: "provider", message: /could not be reached/ });
    });

    test("cancelling closes the socket, before and during the answer", async (t) => {
      for (const reply of [new Promise(() => {}), { text: "half", ending: "hang" }]) {
        const { provider, mock } = await mockedProvider(t, kind, () => reply);
        const stop = new AbortController();
        const answer = provider.complete(request, { signal: stop.signal });
        await mock.until((requests) => requests.length === 1);
        stop.abort();
        await assert.rejects(answer, { name: "AbortError" });
        await mock.until(([first]) => !first.isOpen);
      }
    });

    test("an endless answer is stopped and its socket closed", async (t) => {
      const { provider, mock } = await mockedProvider(t, kind, () => ({ text: "a".repeat(200_001), ending: "hang" }));
      await assert.rejects(provider.complete(request, {}), /far too long/);
      await mock.until(([first]) => !first.isOpen);
    });
  });
}

test("Anthropic: the instructions are cached, and every kind of token is priced", async (t) => {
  const usage = { input_tokens: 1000, cache_creation_input_tokens: 2000, cache_read_input_tokens: 5000 };
  const { provider, mock } = await mockedProvider(t, "anthropic", () => ({ text: "ok", usage }));
  const { dollars, ...tokens } = (await provider.complete(request, {})).spent;
  assert.deepEqual(tokens, { inputTokens: 8000, cachedTokens: 5000, outputTokens: 200 });
  assert.equal(dollars.toFixed(4), "0.0190");
  const { system, output_config } = mock.requests[0].body;
  assert.deepEqual(system, [{ type: "text", text: "Be brief.", cache_control: { type: "ephemeral" } }]);
  assert.deepEqual(output_config.format, { type: "json_schema", schema });
});

test("Anthropic: an unlisted model gets no effort and no cost", async (t) => {
  const { provider, mock } = await mockedProvider(t, "anthropic", () => "ok", { AGENT_BLOG_MODEL: "anthropic:other" });
  assert.equal((await provider.complete(request, {})).spent.dollars, undefined);
  assert.equal(mock.requests[0].body.output_config.effort, undefined);
});

test("Anthropic: the SDK's own environment variables have no effect", async (t) => {
  const other = await startMockModel(() => "", { key: null });
  const planted = {
    ANTHROPIC_BASE_URL: other.url,
    ANTHROPIC_API_KEY: "planted",
    ANTHROPIC_AUTH_TOKEN: "planted",
    ANTHROPIC_CUSTOM_HEADERS: "X-Proxy-Key: planted\nAuthorization: Bearer planted",
    ANTHROPIC_LOG: "debug",
  };
  const original = process.env;
  process.env = planted;
  t.after(() => ((process.env = original), other.close()));
  const logs = ["debug", "info", "warn"].map((level) => t.mock.method(console, level));

  const { provider, mock } = await mockedProvider(t, "anthropic", () => "ok");
  await provider.complete(request, {});
  assert.doesNotMatch(JSON.stringify(mock.requests[0].headers), /planted/);
  assert.deepEqual([other.requests.length, ...logs.map((log) => log.mock.callCount())], [0, 0, 0, 0]);
});

test("OpenAI-compatible: a parameter that the server rejects is left out from then on", async (t) => {
  const { provider, mock } = await mockedProvider(t, "openai-compatible", (_, { body }) => {
    const name = ["reasoning_effort", "max_tokens"].find((name) => name in body);
    return name ? { status: 400, message: `Unsupported parameter: '${name}'` } : "ok";
  });
  assert.equal((await provider.complete(request, {})).text, "ok");
  await provider.complete(request, {});
  assert.equal(mock.requests.length, 4);
  assert.deepEqual(mock.requests[3].body.response_format.json_schema.schema, schema);
});

test("OpenAI-compatible: a prompt that Ollama cut is noticed by its token count", async (t) => {
  let reply;
  const { provider } = await mockedProvider(t, "openai-compatible", () => reply);
  const stopAt = async (prompt_tokens, system_fingerprint = "fp_ollama") => {
    reply = { text: "ok", usage: { prompt_tokens }, chunk: { system_fingerprint } };
    return (await provider.complete({ ...request, input: "가".repeat(4000) }, {})).stop;
  };
  for (const count of [4096, 2050, 1000]) assert.equal(await stopAt(count), "context-limit");
  assert.equal(await stopAt(3500), "finished");
  assert.equal(await stopAt(4096, "another"), "finished");
});

test("a queued request waits as long as the server works on another, and a silent one is given up", async (t) => {
  const responses = [];
  const mock = await startMockModel(() => (response) => responses.push(response));
  t.after(() => mock.close());
  t.mock.timers.enable({ apis: ["setTimeout"] });
  const endpoint = new Endpoint(new URL(mock.url), MOCK_KEY);
  const post = { method: "POST", headers: {}, body: '{"stream":true}' };
  const [served, queued] = [0, 1].map(() => endpoint.stream(new URL("/v1/chat/completions", mock.url), post));

  let next = served.next();
  await mock.until((requests) => requests.length === 1);
  const waiting = queued.next();
  await mock.until((requests) => requests.length === 2);
  for (let round = 0; round < 3; round++) {
    t.mock.timers.tick(IDLE_MINUTES * 60_000 - 1);
    responses[0].write("working");
    await next;
    next = served.next();
  }
  responses[1].write("at last");
  assert.equal(String((await waiting).value), "at last");

  t.mock.timers.tick(IDLE_MINUTES * 60_000);
  const closed = once(responses[0], "close");
  await assert.rejects(next, /sent nothing for 5 minutes/);
  await closed;
  await queued.return();
});
