import { EventEmitter, once } from "node:events";
import { createServer } from "node:http";
import { text as readBody } from "node:stream/consumers";

export const MOCK_KEY = "mock-key-for-tests";
export const MOCK_MODELS = { anthropic: "claude-opus-5-6", "openai-compatible": "mock-model" };

/** An answering function that proposes each `[before, after, reason?]` to the request whose text holds `before`. */
export function proposing(...edits) {
  return (text) =>
    edits
      .filter(([before]) => text.includes(before))
      .map(([before, after, reason = "Reads better."]) => ({ before, after, reason }));
}

/**
 * A loopback server for Anthropic's and OpenAI's streaming APIs that rejects what the real services reject.
 *
 * `answer(text, request)` gets the user message and returns, or resolves to, one of:
 * - a list of edits, or a string as the model's raw text;
 * - `{ text, stop, usage, chunk }`: `stop` is the API's own stop reason, `chunk` adds fields to OpenAI's chunks;
 * - `{ status, message, headers }` for an HTTP error;
 * - `{ text, ending }`, where the stream `"hang"`s until the client leaves, is `"cut"`, or ends in an `"error"`;
 * - a function, which writes the response itself.
 *
 * `key` is demanded of every request, unless it is `null`.
 */
export async function startMockModel(answer, { key = MOCK_KEY } = {}) {
  const requests = [];
  const changes = new EventEmitter();
  const server = createServer((incoming, response) => void serve(incoming, response));

  async function serve(incoming, response) {
    const raw = await readBody(incoming);
    const body = raw ? JSON.parse(raw) : {};
    const { url: path, headers } = incoming;
    const request = { path, headers, raw, body, text: body.messages?.at(-1).content, isOpen: true };
    requests.push(request);
    response.on("close", () => {
      request.isOpen = false;
      changes.emit("change");
    });
    changes.emit("change");

    if (key !== null && headers.authorization !== `Bearer ${key}`) {
      return fail(response, { status: 401, message: `Incorrect key: ${headers.authorization}` });
    }
    if (path === "/v1/models")
      return response.end(JSON.stringify({ data: [{ id: MOCK_MODELS["openai-compatible"] }] }));
    const api = APIS[path];
    if (!api) return fail(response, { status: 404, message: "No such route" });
    const problem = api.problemWith(body, headers);
    if (problem) return fail(response, { status: 400, message: problem });

    let reply = await answer(request.text, request);
    if (typeof reply === "function") return reply(response);
    if (Array.isArray(reply)) reply = JSON.stringify({ edits: reply });
    if (typeof reply === "string") reply = { text: reply };
    if (reply.status) return fail(response, reply);

    response.writeHead(200, { "content-type": "text/event-stream" });
    const { opening, closing, error } = api.events(reply, body);
    // Two writes that part a character's bytes, as a network may.
    const bytes = Buffer.from(opening.join(""));
    const middle = bytes.findIndex((byte) => byte > 0x7f) + 1;
    await new Promise((resolve) => response.write(bytes.subarray(0, middle), resolve));
    response.write(bytes.subarray(middle));
    if (reply.ending === "hang") return;
    response.end({ cut: "", error }[reply.ending] ?? closing.join(""));
  }

  await once(server.listen(0, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${server.address().port}`;
  return {
    url,
    /** Each has `path`, `headers`, `body`, `raw`, `text` and `isOpen`. */
    requests,
    /** The environment that makes Agent Blog use this server. */
    env: (provider = "anthropic") => ({
      AGENT_BLOG_MODEL: `${provider}:${MOCK_MODELS[provider]}`,
      AGENT_BLOG_BASE_URL: url,
      ...(key !== null && { AGENT_BLOG_API_KEY: key }),
    }),
    /** Waits until `condition(requests)` holds. */
    async until(condition) {
      while (!condition(requests)) await once(changes, "change");
    },
    async close() {
      server.close().closeAllConnections();
      await once(server, "close");
    },
  };
}

function fail(response, { status, message = "Failed", headers }) {
  response.writeHead(status, { "content-type": "application/json", ...headers });
  response.end(JSON.stringify({ type: "error", error: { type: "api_error", message } }));
}

const piecesOf = (text = "") => text.match(/[^]{1,40}/gu) ?? [];
const named = (type, fields) => `event: ${type}\ndata: ${JSON.stringify({ type, ...fields })}\n\n`;
const unnamed = (fields) => `data: ${JSON.stringify(fields)}\n\n`;

const APIS = {
  "/v1/messages": {
    problemWith(body, headers) {
      const removed = ["temperature", "top_p", "top_k", "thinking", "tool_choice"].find((name) => name in body);
      if (removed) return `${removed} is not supported for this model`;
      if (!headers["anthropic-version"]) return "anthropic-version is required";
      if (!body.max_tokens || !body.stream) return "max_tokens and stream are required";
      if (body.messages.at(-1).role !== "user") return "Prefill is not supported";
      if (body.messages.some(({ role }) => role === "system")) return "system is not a message role";
      if (JSON.stringify(body).split('"cache_control"').length > 5) return "At most 4 cache breakpoints";
      return schemaProblem(body.output_config?.format?.schema ?? {});
    },
    events({ text, stop = "end_turn", usage }) {
      const delta = (index, fields) => named("content_block_delta", { index, delta: fields });
      const refusal = stop === "refusal" ? { type: "refusal", category: "cyber", explanation: "Not this." } : null;
      return {
        opening: [
          named("message_start", {
            message: { content: [], usage: { input_tokens: 1000, output_tokens: 1, ...usage } },
          }),
          named("content_block_start", { index: 0, content_block: { type: "thinking", thinking: "" } }),
          delta(0, { type: "thinking_delta", thinking: "{ Let me see. }" }),
          named("content_block_stop", { index: 0 }),
          named("ping"),
          named("content_block_start", { index: 1, content_block: { type: "text", text: "" } }),
          ...piecesOf(text).map((piece) => delta(1, { type: "text_delta", text: piece })),
        ],
        closing: [
          named("content_block_stop", { index: 1 }),
          named("message_delta", {
            delta: { stop_reason: stop, stop_details: refusal },
            usage: { input_tokens: null, output_tokens: 200 },
          }),
          named("message_stop"),
        ],
        error: named("error", { error: { type: "overloaded_error", message: "Overloaded" } }),
      };
    },
  },
  "/v1/chat/completions": {
    problemWith: (body) => (body.stream ? schemaProblem(body.response_format?.json_schema.schema ?? {}) : "Stream it"),
    events({ text, stop = "stop", usage, chunk }, body) {
      const choice = (delta, finish_reason = null) => unnamed({ ...chunk, choices: [{ delta, finish_reason }] });
      const counts = { prompt_tokens: 1000, completion_tokens: 200, ...usage };
      return {
        opening: [
          choice({ role: "assistant", content: null, reasoning_content: "{ Let me see. }" }),
          ...piecesOf(text).map((content) => choice({ content })),
        ],
        closing: [
          choice({}, stop),
          body.stream_options?.include_usage ? unnamed({ choices: [], usage: counts }) : "",
          "data: [DONE]\n\n",
        ],
        error: unnamed({ error: { message: "Overloaded" } }),
      };
    },
  },
};

const UNSUPPORTED = /^(?:oneOf|nullable|\$ref|(?:exclusiveM|m)(?:in|ax)imum|m(?:in|ax)Length|maxItems)$/;

function schemaProblem(schema) {
  const keyword = Object.keys(schema).find((name) => UNSUPPORTED.test(name));
  if (keyword || schema.minItems > 1) return `The schema keyword ${keyword ?? "minItems"} is not supported`;
  if (schema.type === "object" && schema.additionalProperties !== false) return "additionalProperties must be false";
  const parts = [...Object.values(schema.properties ?? {}), ...(schema.items ? [schema.items] : [])];
  return parts.map(schemaProblem).find(Boolean);
}
