import * as vscode from "vscode";
import { messageOf } from "../base/errors.ts";
import type { Host } from "../base/host.ts";
import { t } from "../base/messages.ts";
import {
  ANTHROPIC_MODELS,
  chosenModel,
  environmentChoice,
  keyFor,
  keyOrigin,
  listServerModels,
  parseBaseUrl,
  saveModelChoice,
  type ModelChoice,
} from "../models/choice.ts";
import { editorModelId } from "./editor-model.ts";
import { secretNameFor } from "./host.ts";
import { notify, withCancel } from "./notify.ts";

interface Option extends vscode.QuickPickItem {
  readonly choose: () => Promise<ModelChoice | undefined>;
}

const SERVERS = [
  { label: "Ollama", address: "http://localhost:11434/v1" },
  { label: "LM Studio", address: "http://localhost:1234/v1" },
  { label: "llama.cpp", address: "http://localhost:9931/v1" },
];

export async function chooseModel(host: Host, secrets: vscode.SecretStorage): Promise<void> {
  const current = await chosenModel(host).catch(() => undefined);
  const heading = (label: string): Option => ({
    label,
    kind: vscode.QuickPickItemKind.Separator,
    choose: async () => undefined,
  });
  const options: Option[] = [
    heading(t("The editor's models: no key needed")),
    ...(await vscode.lm.selectChatModels()).map((model) => ({
      label: model.name,
      description: model.vendor,
      choose: async () => ({ provider: "editor" as const, id: editorModelId(model) }),
    })),
    heading("Anthropic"),
    ...ANTHROPIC_MODELS.map(({ id, name, price }) => ({
      label: name,
      description: t("${0} in, ${1} out per million tokens", price.input, price.output),
      choose: () => withAnthropicKey(host, secrets, { provider: "anthropic", id }),
    })),
    heading(t("A server of your own")),
    ...[...SERVERS, { label: t("Another OpenAI-compatible server"), address: "" }].map(({ label, address }) => ({
      label,
      description: address,
      choose: () => fromServer(host, secrets, address),
    })),
    heading(""),
    { label: t("No model"), description: t("Nothing is sent anywhere"), choose: async () => undefined },
  ];
  const placeHolder = current
    ? t("Now: {0}", current.id)
    : t("The text that you polish is sent to the model that you choose");
  const choice = await answered(vscode.window.showQuickPick(options, { title: t("Choose Model"), placeHolder })).then(
    (option) => option.choose(),
  );
  await saveModelChoice(host, choice);
  if (environmentChoice(host.env))
    notify("warning", t("Saved, but AGENT_BLOG_MODEL is set in the editor's environment and comes first."));
  else notify("info", choice ? t("Agent Blog now uses {0}.", choice.id) : t("Agent Blog now uses no model."));
}

/** Escape at any step leaves the choice as it was. */
async function answered<T>(question: Thenable<T | undefined>): Promise<T> {
  const answer = await question;
  if (answer === undefined) throw new vscode.CancellationError();
  return answer;
}

async function withAnthropicKey(host: Host, secrets: vscode.SecretStorage, choice: ModelChoice): Promise<ModelChoice> {
  await askForKey(host, secrets, choice, true);
  return choice;
}

async function askForKey(
  host: Host,
  secrets: vscode.SecretStorage,
  choice: ModelChoice,
  isRequired: boolean,
): Promise<string | undefined> {
  const origin = keyOrigin(choice)!;
  const known = await keyFor(host, choice);
  const typed = await answered(
    vscode.window.showInputBox({
      title: t("API key for {0}", origin),
      prompt: t("It is kept in the editor's secret storage and sent to this address alone."),
      placeHolder: known
        ? t("Leave empty to keep the current key")
        : isRequired
          ? ""
          : t("Leave empty if the server needs none"),
      password: true,
      ignoreFocusOut: true,
      validateInput: (value) => (isRequired && !known && !value.trim() ? t("Enter the key.") : undefined),
    }),
  );
  if (typed.trim()) await secrets.store(secretNameFor(origin), typed.trim());
  return typed.trim() || known;
}

async function fromServer(host: Host, secrets: vscode.SecretStorage, suggested: string): Promise<ModelChoice> {
  const validateInput = (value: string) => {
    try {
      return void parseBaseUrl(value);
    } catch (error) {
      return messageOf(error);
    }
  };
  const baseUrl = (
    await answered(
      vscode.window.showInputBox({
        title: t("The server's address"),
        value: suggested,
        ignoreFocusOut: true,
        validateInput,
      }),
    )
  ).trim();
  const server = { provider: "openai-compatible", baseUrl } as const;
  const key = await askForKey(host, secrets, { ...server, id: "" }, false);
  const ids = await withCancel(t("Asking the server for its models"), ({ signal }) =>
    listServerModels(baseUrl, key, signal),
  );
  const title = t("Model");
  const id = await answered(
    ids.length > 0
      ? vscode.window.showQuickPick(ids, { title, ignoreFocusOut: true })
      : vscode.window.showInputBox({ title, ignoreFocusOut: true }),
  );
  return { ...server, id };
}
