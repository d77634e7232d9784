import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { settingsFile } from "../../src/base/user-settings.ts";
import { anthropicBase, openAiRoute } from "../../src/models/address.ts";
import {
  chosenModels,
  keyFor,
  keyOrigin,
  listServerModels,
  modelsFor,
  saveModelChoices,
} from "../../src/models/choice.ts";
import { openProvider } from "../../src/models/open.ts";
import { writeFiles } from "../support/folders.ts";
import { testHost } from "../support/host.ts";
import { MOCK_KEY, startMockModel } from "../support/mock-model.ts";

const claude = { provider: "anthropic", id: "claude-sonnet-5-6" };
const server = (baseUrl) => ({ provider: "openai-compatible", id: "qwen3:8b", baseUrl });
const chosenModel = async (host) => chosenModels(host).standard;
const saveModelChoice = (host, standard) => saveModelChoices(host, { standard });
const idsFor = (host) =>
  ["writer", "standard", "worker"].map((tier) =>
    modelsFor(tier, chosenModels(host))
      .map(({ choice }) => choice.id)
      .join(" > "),
  );

test("a key or an address alone chooses nothing", async () => {
  const env = { ANTHROPIC_API_KEY: "a", AGENT_BLOG_API_KEY: "b", AGENT_BLOG_BASE_URL: "https://models.example" };
  assert.equal(await chosenModel(testHost({ env })), undefined);
});

test("the environment comes before the saved choice, and an id may hold a colon", async () => {
  const env = { AGENT_BLOG_MODEL: "openai-compatible:qwen3:8b", AGENT_BLOG_BASE_URL: "https://models.example" };
  const host = testHost({ env });
  await saveModelChoice(host, claude);
  assert.deepEqual(await chosenModel(host), server("https://models.example"));
  assert.deepEqual(await chosenModel({ ...host, env: { ...host.env, AGENT_BLOG_MODEL: "" } }), claude);
  await assert.rejects(chosenModel(testHost({ env: { AGENT_BLOG_MODEL: "gpt" } })), /anthropic:ID/);
});

test("saving and clearing keep the settings of other features", async () => {
  const host = testHost();
  writeFiles(host.env.AGENT_BLOG_STATE_DIR, { "settings.json": '{"version":1,"caps":{"week":5}}' });
  await saveModelChoice(host, claude);
  assert.deepEqual(await chosenModel(host), claude);
  await saveModelChoice(host, undefined);
  assert.deepEqual(JSON.parse(readFileSync(settingsFile(host.env), "utf8")), { version: 1, caps: { week: 5 } });
});

test("settings from a newer version are neither read nor overwritten", async () => {
  const host = testHost();
  writeFiles(host.env.AGENT_BLOG_STATE_DIR, { "settings.json": '{"version":2}' });
  await assert.rejects(chosenModel(host), /newer/);
  await assert.rejects(saveModelChoice(host, claude), /newer/);
});

test("an address with a password is refused without repeating it", async () => {
  await assert.rejects(
    saveModelChoice(testHost(), server("https://me:hunter2@models.example")),
    (error) => /no password/.test(error.message) && !error.message.includes("hunter2"),
  );
  await assert.rejects(saveModelChoice(testHost(), server("localhost:11434")), /must be a URL/);
});

test("each key is found only for the origin it was meant for", async () => {
  const keys = { get: async (origin) => (origin === "https://stored.example" ? "stored" : undefined) };
  const key = (env, choice) => keyFor(testHost({ env, keys }), choice);
  const named = { AGENT_BLOG_BASE_URL: "https://a.example/v1", AGENT_BLOG_API_KEY: "ours" };
  const anthropic = { ANTHROPIC_API_KEY: "theirs\n" };

  assert.equal(await key({}, server("https://stored.example/v1")), "stored");
  assert.equal(await key({}, server("https://stored.example:8443/v1")), undefined);
  assert.equal(await key(named, server("https://a.example/other")), "ours");
  assert.equal(await key(named, server("https://b.example")), undefined);
  assert.equal(await key(named, claude), undefined);
  assert.equal(await key({ AGENT_BLOG_API_KEY: "ours" }, claude), "ours");
  assert.equal(await key({ AGENT_BLOG_API_KEY: "ours" }, server("https://b.example")), undefined);
  assert.equal(await key(anthropic, claude), "theirs");
  for (const [url, expected] of [
    ["https://a.example", undefined],
    ["http://localhost:4000", "theirs"],
  ]) {
    const env = { ...anthropic, AGENT_BLOG_BASE_URL: url };
    assert.equal(await key(env, { ...claude, baseUrl: url }), expected);
    assert.equal(await key(env, server(url)), undefined);
  }
  assert.equal(keyOrigin(claude), "https://api.anthropic.com");
  assert.equal(keyOrigin({ provider: "editor", id: "x" }), undefined);
});

test("opening explains what is missing, and refuses what is unsafe", async () => {
  const withKey = (key) => testHost({ keys: { get: async () => key } });
  await assert.rejects(openProvider(testHost({ isTrusted: () => false }), claude), { name: "Refusal" });
  await assert.rejects(openProvider(testHost(), claude), /needs an API key/);
  await assert.rejects(openProvider(testHost(), server(undefined)), /AGENT_BLOG_BASE_URL/);
  await assert.rejects(openProvider(testHost(), { provider: "editor", id: "x" }), /works only there/);
  await assert.rejects(openProvider(withKey("열쇠"), claude), /Enter it again/);
  for (const url of ["http://models.example", "http://localhost.example", "http://127.0.0.1.example"]) {
    await assert.rejects(openProvider(withKey("k"), server(url)), /unencrypted/);
  }
  assert.equal((await openProvider(testHost(), server("http://models.example"))).name, "qwen3:8b");
  assert.equal(
    await openProvider(testHost(), { provider: "editor", id: "x" }, { editorProvider: async (id) => id }),
    "x",
  );
});

test("an address works with or without its version and route", () => {
  for (const path of ["", "/", "/v1", "/v1/", "/v1/chat/completions"]) {
    assert.equal(openAiRoute(new URL(`https://a.example${path}`), "models").href, "https://a.example/v1/models");
  }
  assert.equal(openAiRoute(new URL("https://a.example//b.example"), "models").host, "a.example");
  assert.equal(anthropicBase(new URL("https://a.example/proxy/v1/")), "https://a.example/proxy");
});

test("a server's models are listed", async (t) => {
  const mock = await startMockModel(() => []);
  t.after(() => mock.close());
  assert.deepEqual(await listServerModels(mock.url, MOCK_KEY), ["mock-model"]);
  await assert.rejects(listServerModels(mock.url), /valid API key/);
});

test("settings with one model open unchanged, and that model does everything", () => {
  const host = testHost();
  writeFiles(host.env.AGENT_BLOG_STATE_DIR, { "settings.json": JSON.stringify({ version: 1, model: claude }) });
  assert.deepEqual(idsFor(host), Array(3).fill("claude-sonnet-5-6"));
});

test("Anthropic's default is Opus for the writer and Sonnet for the rest; a named id is never swapped", () => {
  const ids = (AGENT_BLOG_MODEL) => idsFor(testHost({ env: { AGENT_BLOG_MODEL } }));
  assert.deepEqual(ids("anthropic"), ["claude-opus-5-6 > claude-sonnet-5-6", "claude-sonnet-5-6", "claude-sonnet-5-6"]);
  assert.deepEqual(ids("anthropic:claude-sonnet-5-6"), Array(3).fill("claude-sonnet-5-6"));
});

test("a tier falls back to the standard model, and AGENT_BLOG_MODEL sets aside every saved tier", async () => {
  const host = testHost();
  const opus = { ...claude, id: "opus" };
  await saveModelChoices(host, { writer: opus, standard: claude, worker: server("http://localhost:1") });
  assert.deepEqual(idsFor(host), ["opus > claude-sonnet-5-6", "claude-sonnet-5-6", "qwen3:8b > claude-sonnet-5-6"]);
  const env = { ...host.env, AGENT_BLOG_MODEL: "openai-compatible:local", AGENT_BLOG_BASE_URL: "http://localhost:1" };
  assert.deepEqual(idsFor({ ...host, env }), Array(3).fill("local"));
  await saveModelChoices(host, { worker: server("http://localhost:1") });
  assert.deepEqual(idsFor(host), Array(3).fill("qwen3:8b"));
});

test("a tier shares the address of the same provider only, and a key stays with its origin", async () => {
  const reach = async (tier, env) => {
    const host = testHost({ env });
    const choice = chosenModels(host)[tier];
    return [keyOrigin(choice), await keyFor(host, choice, tier)];
  };
  const main = {
    AGENT_BLOG_MODEL: "openai-compatible:a",
    AGENT_BLOG_BASE_URL: "https://a.example",
    AGENT_BLOG_API_KEY: "a",
  };
  const worker = { ...main, AGENT_BLOG_MODEL_WORKER: "openai-compatible:b" };
  assert.deepEqual(await reach("worker", worker), ["https://a.example", "a"]);
  assert.deepEqual(await reach("worker", { ...worker, AGENT_BLOG_API_KEY_WORKER: "b" }), ["https://a.example", "b"]);
  assert.deepEqual(await reach("worker", { ...worker, AGENT_BLOG_BASE_URL_WORKER: "https://b.example" }), [
    "https://b.example",
    undefined,
  ]);
  assert.deepEqual(await reach("writer", { ...main, AGENT_BLOG_MODEL_WRITER: "anthropic" }), [
    "https://api.anthropic.com",
    undefined,
  ]);
  assert.deepEqual(await reach("standard", { AGENT_BLOG_MODEL: "anthropic", AGENT_BLOG_API_KEY_WORKER: "b" }), [
    "https://api.anthropic.com",
    undefined,
  ]);
});
