import { ReadableStream } from "node:stream/web";
import { Anthropic, APIError } from "@anthropic-ai/sdk";
import { anthropicBase } from "./address.ts";
import { ANTHROPIC_MODELS, costOf } from "./anthropic-models.ts";
import { Endpoint } from "./endpoint.ts";
import { brokenOff, notAModelServer, streamFailure } from "./failures.ts";
import { extendAnswer, ModelError, type ModelAnswer, type ModelRequest, type Provider } from "./provider.ts";
import { withRetries } from "./retry.ts";

// Thinking is spent from this too.
const MAX_OUTPUT_TOKENS = 16_000;
// No option stops the SDK from adding ANTHROPIC_CUSTOM_HEADERS, which may hold another service's credentials.
const SENT_HEADERS = ["accept", "anthropic-version", "content-type", "user-agent"];

const STOPS: Partial<Record<Anthropic.StopReason, ModelAnswer["stop"]>> = {
  end_turn: "finished",
  max_tokens: "output-limit",
  model_context_window_exceeded: "context-limit",
  refusal: "refused",
};

export function anthropicProvider(id: string, baseUrl: URL, key: string | undefined): Provider {
  const endpoint = new Endpoint(baseUrl, key);
  const client = createClient(endpoint, baseUrl);
  const known = ANTHROPIC_MODELS.find((model) => model.id === id);

  async function attempt(request: ModelRequest, signal?: AbortSignal): Promise<ModelAnswer> {
    const { instructions, input, schema, onText } = request;
    try {
      const events = await client.messages.create(
        {
          model: id,
          max_tokens: MAX_OUTPUT_TOKENS,
          system: [{ type: "text", text: instructions, cache_control: { type: "ephemeral" } }],
          messages: [{ role: "user", content: input }],
          // Older models reject `effort`. The SDK's zod helper would hide the stop reason of a cut-off answer.
          output_config: { format: { type: "json_schema", schema }, ...(known && { effort: "medium" }) },
          stream: true,
        },
        { signal },
      );
      const { text, ending, usage } = await readMessage(events, onText);
      if (!usage) throw notAModelServer(endpoint.host);
      if (!ending?.stop_reason) throw brokenOff(endpoint.host);

      const cachedTokens = usage.cache_read_input_tokens ?? 0;
      const written = usage.cache_creation_input_tokens ?? 0;
      const inputTokens = (usage.input_tokens ?? 0) + cachedTokens + written;
      const spent = { inputTokens, cachedTokens, outputTokens: usage.output_tokens ?? 0 };
      return {
        text,
        stop: STOPS[ending.stop_reason] ?? "unexpected",
        detail: ending.stop_details?.explanation ?? ending.stop_details?.category ?? ending.stop_reason,
        spent: { ...spent, dollars: known && costOf(known, spent, written) },
      };
    } catch (error) {
      if (error instanceof ModelError) throw error;
      if (error instanceof APIError) throw streamFailure(endpoint.host, endpoint.detailOf(error.error));
      throw notAModelServer(endpoint.host);
    }
  }

  return {
    name: id,
    parallelRequests: 4,
    complete: (request, work) => withRetries(() => attempt(request, work.signal), work),
  };
}

async function readMessage(events: AsyncIterable<Anthropic.RawMessageStreamEvent>, onText: ModelRequest["onText"]) {
  let text = "";
  let usage: Partial<Anthropic.MessageDeltaUsage> | undefined;
  let ending: Anthropic.RawMessageDeltaEvent.Delta | undefined;
  for await (const event of events) {
    if (event.type === "message_start") usage = { ...event.message.usage };
    if (event.type === "content_block_delta" && event.delta.type === "text_delta") {
      text = extendAnswer(text, event.delta.text);
      onText?.(text);
    }
    if (event.type === "message_delta") {
      ending = event.delta;
      const counted = Object.entries(event.usage ?? {}).filter(([, count]) => count !== null);
      usage = { ...usage, ...Object.fromEntries(counted) };
    }
  }
  return { text, ending, usage };
}

/** The SDK with nothing taken from the environment. The endpoint holds the key and the clock, and we do the retries. */
function createClient(endpoint: Endpoint, baseUrl: URL): Anthropic {
  return new Anthropic({
    // Without a key of its own, the SDK looks for credentials in the environment and on disk.
    apiKey: "held-by-the-endpoint",
    baseURL: anthropicBase(baseUrl),
    webhookKey: null,
    logLevel: "off",
    openTelemetry: false,
    maxRetries: 0,
    streamIdleTimeout: null,
    // The response always starts at once. A bad status reaches us as the endpoint's error, when the body is read.
    fetch: async (url, { method = "GET", headers, body, signal } = {}) => {
      const sent = Object.fromEntries([...new Headers(headers)].filter(([name]) => SENT_HEADERS.includes(name)));
      const request = { method, headers: sent, body: body as string, signal: signal ?? undefined };
      const chunks = ReadableStream.from(endpoint.stream(new URL(url as string), request));
      return new Response(chunks as BodyInit);
    },
  });
}
