import { buffer } from "node:stream/consumers";
import { createParser } from "eventsource-parser";
import { z } from "zod";
import { isLoopback } from "../base/http.ts";
import { openAiRoute } from "./address.ts";
import { Endpoint } from "./endpoint.ts";
import { brokenOff, notAModelServer, parseJson, RejectedRequest, streamFailure } from "./failures.ts";
import { wasCutByOllama } from "./ollama.ts";
import { extendAnswer, type ModelAnswer, type ModelRequest, type Provider } from "./provider.ts";
import { withRetries } from "./retry.ts";

const MAX_OUTPUT_TOKENS = 8192;

const STOPS = new Map<string, ModelAnswer["stop"]>([
  ["stop", "finished"],
  ["length", "output-limit"],
  ["content_filter", "refused"],
]);

// Thinking arrives in `reasoning` or `reasoning_content`, which are left unread.
const delta = z.object({ content: z.string().nullish(), refusal: z.string().nullish() });
const chunkSchema = z.object({
  error: z.unknown().optional(),
  system_fingerprint: z.string().nullish(),
  choices: z.array(z.object({ delta: delta.nullish(), finish_reason: z.string().nullish() })).nullish(),
  usage: z
    .object({
      prompt_tokens: z.number().default(0),
      completion_tokens: z.number().default(0),
      prompt_tokens_details: z.object({ cached_tokens: z.number().nullish() }).nullish(),
    })
    .nullish(),
});
type Chunk = z.infer<typeof chunkSchema>;

export function openAiCompatibleProvider(id: string, baseUrl: URL, key: string | undefined): Provider {
  const endpoint = new Endpoint(baseUrl, key);
  const rejected = new Set<string>();

  async function attempt(request: ModelRequest, signal?: AbortSignal): Promise<ModelAnswer> {
    // Servers differ in which of these they take. The answer is checked in code with or without them.
    const optional = Object.entries({
      max_tokens: MAX_OUTPUT_TOKENS,
      // In a small context, thinking can use up the room for the answer.
      reasoning_effort: "none",
      stream_options: { include_usage: true },
      response_format: { type: "json_schema", json_schema: { name: "answer", strict: true, schema: request.schema } },
    }).filter(([name]) => !rejected.has(name));
    const messages = [
      { role: "system", content: request.instructions },
      { role: "user", content: request.input },
    ];
    const body = JSON.stringify({ model: id, messages, stream: true, ...Object.fromEntries(optional) });
    const headers = { "content-type": "application/json", accept: "text/event-stream" };
    try {
      const bytes = endpoint.stream(openAiRoute(baseUrl, "chat/completions"), {
        method: "POST",
        headers,
        body,
        signal,
      });
      return await readAnswer(chunksOf(bytes, endpoint), request, endpoint);
    } catch (error) {
      const named = error instanceof RejectedRequest && optional.find(([name]) => error.detail.includes(name));
      if (!named) throw error;
      rejected.add(named[0]);
      return attempt(request, signal);
    }
  }

  return {
    name: id,
    // A local server's slots share one context and one processor.
    parallelRequests: isLoopback(baseUrl) ? 2 : 4,
    complete: (request, work) => withRetries(() => attempt(request, work.signal), work),
  };
}

export async function listModels(baseUrl: URL, key: string | undefined, signal?: AbortSignal): Promise<string[]> {
  const endpoint = new Endpoint(baseUrl, key);
  const body = await buffer(endpoint.stream(openAiRoute(baseUrl, "models"), { method: "GET", headers: {}, signal }));
  // Ollama answers `null` before its first model is pulled.
  const list = z.object({ data: z.array(z.object({ id: z.string() })).nullable() }).safeParse(parseJson(String(body)));
  if (!list.success) throw notAModelServer(endpoint.host);
  return list.data.data?.map((model) => model.id) ?? [];
}

async function readAnswer(chunks: AsyncIterable<Chunk>, request: ModelRequest, { host }: Endpoint) {
  let text = "";
  let refusal = "";
  let finish: string | null | undefined;
  let usage: Chunk["usage"];
  let isOllama = false;
  for await (const chunk of chunks) {
    const choice = chunk.choices?.[0];
    text = extendAnswer(text, choice?.delta?.content ?? "");
    if (choice?.delta?.content) request.onText?.(text);
    refusal = extendAnswer(refusal, choice?.delta?.refusal ?? "");
    finish ||= choice?.finish_reason;
    usage = chunk.usage ?? usage;
    isOllama ||= chunk.system_fingerprint === "fp_ollama";
  }
  if (!finish) throw brokenOff(host);

  const spent = usage
    ? {
        inputTokens: usage.prompt_tokens,
        cachedTokens: usage.prompt_tokens_details?.cached_tokens ?? 0,
        outputTokens: usage.completion_tokens,
      }
    : undefined;
  const wasCut = isOllama && spent && wasCutByOllama(request, spent.inputTokens);
  const stop = wasCut ? "context-limit" : refusal ? "refused" : (STOPS.get(finish) ?? "unexpected");
  return { text, stop, detail: refusal || finish, spent } satisfies ModelAnswer;
}

async function* chunksOf(bytes: AsyncIterable<Uint8Array>, endpoint: Endpoint): AsyncGenerator<Chunk> {
  const decoder = new TextDecoder();
  const events: string[] = [];
  const parser = createParser({ onEvent: ({ data }) => events.push(data) });
  let isEventStream = false;
  for await (const piece of bytes) {
    parser.feed(decoder.decode(piece, { stream: true }));
    for (const data of events.splice(0)) {
      isEventStream = true;
      if (data === "[DONE]") return;
      if (!data) continue;
      const chunk = chunkSchema.safeParse(parseJson(data)).data;
      if (!chunk) throw notAModelServer(endpoint.host);
      if (chunk.error) throw streamFailure(endpoint.host, endpoint.detailOf(chunk));
      yield chunk;
    }
  }
  if (!isEventStream) throw notAModelServer(endpoint.host);
}
