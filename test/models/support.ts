import { chosenModel } from "../../src/models/choice.ts";
import { openProvider } from "../../src/models/open.ts";
import { testHost } from "../support/host.ts";
import { startMockModel } from "../support/mock-model.ts";

export const HTTP_PROVIDERS = ["anthropic", "openai-compatible"];

/** A provider, opened as the CLI opens it, and the mock behind it, which closes with the test. */
export async function mockedProvider(t, kind, answer, env = {}) {
  const mock = await startMockModel(answer);
  t.after(() => mock.close());
  const host = testHost({ env: { ...mock.env(kind), ...env } });
  return { mock, host, provider: await openProvider(host, await chosenModel(host)) };
}
