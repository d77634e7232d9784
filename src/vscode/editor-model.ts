import * as vscode from "vscode";
import { messageOf } from "../base/errors.ts";
import { t } from "../base/messages.ts";
import { extendAnswer, ModelError, oneLine, type ModelAnswer, type ModelRequest } from "../models/provider.ts";
import type { Provider } from "../models/provider.ts";

/** The `id` to save for one of the editor's models. Two vendors can offer the same model id. */
export function editorModelId({ vendor, id }: vscode.LanguageModelChat): string {
  return `${vendor}/${id}`;
}

/** For `openProvider`. The first request asks the user's consent, so it must come from a command. */
export async function editorProvider(id: string): Promise<Provider> {
  const model = (await vscode.lm.selectChatModels()).find((offered) => editorModelId(offered) === id);
  if (!model) throw notOffered(id);
  return {
    name: model.name,
    parallelRequests: 2,
    async complete(request, { signal }) {
      signal?.throwIfAborted();
      const cancellation = new vscode.CancellationTokenSource();
      const cancel = () => cancellation.cancel();
      // The extension behind a model may ignore the token, and Cancel must not wait for it.
      const cancelled = new Promise<never>((_, reject) => cancellation.token.onCancellationRequested(reject));
      signal?.addEventListener("abort", cancel);
      try {
        return await Promise.race([ask(model, request, cancellation.token), cancelled]);
      } catch (error) {
        cancel();
        signal?.throwIfAborted();
        throw explain(error, model.name);
      } finally {
        signal?.removeEventListener("abort", cancel);
        cancellation.dispose();
      }
    },
  };
}

/** The editor has no system role, schema option, stop reason or usage. A cut-off answer fails later, as JSON. */
async function ask(
  model: vscode.LanguageModelChat,
  { instructions, input, onText }: ModelRequest,
  token: vscode.CancellationToken,
): Promise<ModelAnswer> {
  const inputTokens = await model.countTokens(`${instructions}\n${input}`, token);
  if (inputTokens > model.maxInputTokens) return { text: "", stop: "context-limit" };
  const messages = [instructions, input].map((content) => vscode.LanguageModelChatMessage.User(content));
  const justification = t("Agent Blog sends the text that you ask it to work on.");
  const response = await model.sendRequest(messages, { justification }, token);
  let text = "";
  for await (const piece of response.text) {
    if (token.isCancellationRequested) break;
    text = extendAnswer(text, piece);
    onText?.(text);
  }
  const outputTokens = text ? await model.countTokens(text, token) : 0;
  return { text, stop: "finished", spent: { inputTokens, cachedTokens: 0, outputTokens } };
}

function explain(error: unknown, name: string): ModelError {
  if (error instanceof ModelError) return error;
  switch (error instanceof vscode.LanguageModelError && error.code) {
    case "NoPermissions":
      return new ModelError(t("Agent Blog may not use {0}. Allow it when the editor asks.", name), "provider");
    case "Blocked":
      return new ModelError(t("{0} is blocked or out of quota. Try later or choose another model.", name), "provider");
    case "NotFound":
      return notOffered(name);
    default:
      return new ModelError(t("{0} failed: {1}", name, oneLine(messageOf(error))));
  }
}

function notOffered(name: string): ModelError {
  return new ModelError(t("The editor does not offer {0} now. Sign in, or run Blog: Choose Model.", name), "provider");
}
