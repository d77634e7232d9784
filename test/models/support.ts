import { Meter } from "../../src/agents/usage.ts";
import { chosenModels } from "../../src/models/choice.ts";
import { openProvider } from "../../src/models/open.ts";
import { testHost } from "../support/host.ts";
import { startMockModel } from "../support/mock-model.ts";

export const HTTP_PROVIDERS = ["anthropic", "openai-compatible"];

/** A provider, opened as the CLI opens it, and the mock behind it, which closes with the test. */
export async function mockedProvider(t, kind, answer, env = {}) {
  const mock = await startMockModel(answer);
  t.after(() => mock.close());
  const host = testHost({ env: { ...mock.env(kind), ...env } });
  return { mock, host, provider: await openProvider(host, chosenModels(host).standard) };
}

/** The options of one Polish or Revise on this provider. */
export const runOn = (provider, options = {}) => ({
  provider,
  meter: new Meter(),
  privateTerms: [],
  instructions: "Edit.",
  ...options,
});

/** A mock for each named tier, and the environment that chooses them. A mock's model has its tier's name. */
export async function mockedTiers(t, answers) {
  const [mocks, env] = [{}, {}];
  for (const [tier, answer] of Object.entries(answers)) {
    const suffix = tier === "standard" ? "" : `_${tier.toUpperCase()}`;
    const mock = (mocks[tier] = await startMockModel(answer, { key: `key-of-${tier}` }));
    t.after(() => mock.close());
    env[`AGENT_BLOG_MODEL${suffix}`] = `openai-compatible:${tier}`;
    env[`AGENT_BLOG_BASE_URL${suffix}`] = mock.url;
    env[`AGENT_BLOG_API_KEY${suffix}`] = `key-of-${tier}`;
  }
  return { ...mocks, env };
}
