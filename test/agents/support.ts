import { polishPost } from "../../src/agents/polish/polish.ts";
import { applyEdits } from "../../src/base/edits.ts";
import { Post } from "../../src/post/post.ts";
import { runOn } from "../models/support.ts";

/** A provider without a server, for tests of what happens to an answer. `sent` collects its requests. */
export function providerThat(answer) {
  const sent = [];
  const complete = async (request) => (sent.push(request), { stop: "finished", ...answer(request.input) });
  return { name: "test", parallelRequests: 2, complete, sent };
}

/** Polishes `text` with a model that proposes these `[before, after]` pairs. `polished` has all edits applied. */
export async function polishWith(text, pairs, { file = "/blog/post.md", ...options } = {}) {
  const edits = pairs.map(([before, after]) => ({ before, after, reason: "why" }));
  const provider = providerThat(() => ({ text: JSON.stringify({ edits }) }));
  const result = await polishPost(new Post(file, text), runOn(provider, options));
  return { ...result, polished: applyEdits(text, result.edits), sent: provider.sent };
}
