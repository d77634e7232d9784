import * as vscode from "vscode";
import { messageOf } from "../base/errors.ts";
import type { Host } from "../base/host.ts";
import { t } from "../base/messages.ts";
import {
  ANTHROPIC_DEFAULT,
  ANTHROPIC_MODELS,
  environmentChoices,
  keyFor,
  keyOrigin,
  listServerModels,
  modelsFor,
  parseBaseUrl,
  savedChoices,
  saveModelChoices,
  TIERS,
  type ModelChoice,
  type Tier,
  type TierChoices,
} from "../models/choice.ts";
import { editorModelId } from "./editor-model.ts";
import { secretNameFor } from "./host.ts";
import { answered, notify, withCancel } from "./notify.ts";

interface Option<T> extends vscode.QuickPickItem {
  readonly choose: () => Promise<T>;
}

const SERVERS = [
  { label: "Ollama", address: "http://localhost:11434/v1" },
  { label: "LM Studio", address: "http://localhost:1234/v1" },
  { label: "llama.cpp", address: "http://localhost:9931/v1" },
];

export async function chooseModel(host: Host, secrets: vscode.SecretStorage): Promise<void> {
  const saved = savedChoices(host.env);
  const claude: Option<TierChoices> = {
    label: t("Claude, recommended mix"),
    description: t("Opus writes drafts, Sonnet does the rest"),
    choose: () => askForKey(host, secrets, ANTHROPIC_DEFAULT.standard, true).then(() => ANTHROPIC_DEFAULT),
  };
  // One pick is the model for everything. A tier left over from before would still send text to its own model.
  const options = await modelOptions(host, secrets, (standard): TierChoices => ({ standard }), [claude]);
  const choices = await pick(
    t("Choose Model"),
    isEmpty(saved)
      ? t("The text that you work on is sent to the model that you choose")
      : t("Now: {0}", describe(saved)),
    [
      ...options,
      {
        label: t("Set one tier…"),
        description: t("Such as a local worker for slugs and tags"),
        choose: () => withOneTier(host, secrets, saved),
      },
      { label: t("No model"), description: t("Nothing is sent anywhere"), choose: async () => ({}) },
    ],
  );
  await saveModelChoices(host, choices);
  const named = environmentChoices(host.env);
  if (!isEmpty(named))
    notify(
      "warning",
      t(
        "Saved, but AGENT_BLOG_MODEL or a tier's variable in the editor's environment comes first: {0}.",
        describe(named),
      ),
    );
  else
    notify(
      "info",
      isEmpty(choices) ? t("Agent Blog now uses no model.") : t("Agent Blog now uses {0}.", describe(choices)),
    );
}

async function withOneTier(host: Host, secrets: vscode.SecretStorage, saved: TierChoices): Promise<TierChoices> {
  const tiers = TIERS.map((tier) => ({
    ...tierLabels()[tier],
    description:
      modelsFor(tier, saved)
        .map(({ choice }) => choice.id)
        .join(" → ") || t("No model"),
    choose: async () => tier,
  }));
  const tier = await pick(t("Set one tier"), t("If a tier's model fails, the model after the arrow is asked"), tiers);
  const { [tier]: _replaced, ...others } = saved;
  return pick(tierLabels()[tier].label, t("The model for this tier"), [
    ...(await modelOptions(host, secrets, (choice): TierChoices => ({ ...others, [tier]: choice }))),
    {
      label: t("No model of its own"),
      description: t("Another tier's model does these jobs"),
      choose: async () => others,
    },
  ]);
}

const tierLabels = () => ({
  writer: { label: t("Writer"), detail: t("Writes drafts") },
  standard: { label: t("Standard"), detail: t("Polishes, revises and reads your posts") },
  worker: { label: t("Worker"), detail: t("Small jobs that code checks, such as slugs and tags") },
});

const isEmpty = (choices: TierChoices) => Object.keys(choices).length === 0;

function describe({ standard, ...others }: TierChoices): string {
  const tiers = Object.entries(others).map(([tier, { id }]) => `${id} (${tierLabels()[tier as Tier].label})`);
  return [...(standard ? [standard.id] : []), ...tiers].join(", ");
}

async function pick<T>(title: string, placeHolder: string, options: (Option<T> | vscode.QuickPickItem)[]): Promise<T> {
  // The items without `choose` are separators, which cannot be picked.
  return ((await answered(vscode.window.showQuickPick(options, { title, placeHolder }))) as Option<T>).choose();
}

async function modelOptions<T>(
  host: Host,
  secrets: vscode.SecretStorage,
  use: (choice: ModelChoice) => T,
  mixes: readonly Option<T>[] = [],
): Promise<(Option<T> | vscode.QuickPickItem)[]> {
  const heading = (label: string) => ({ label, kind: vscode.QuickPickItemKind.Separator });
  return [
    heading(t("The editor's models: no key needed")),
    ...(await vscode.lm.selectChatModels()).map((model) => ({
      label: model.name,
      description: model.vendor,
      choose: async () => use({ provider: "editor", id: editorModelId(model) }),
    })),
    heading("Anthropic"),
    ...mixes,
    ...ANTHROPIC_MODELS.map(({ id, name, price }) => ({
      label: name,
      description: t("${0} in, ${1} out per million tokens", price.input, price.output),
      async choose() {
        await askForKey(host, secrets, { provider: "anthropic", id }, true);
        return use({ provider: "anthropic", id });
      },
    })),
    heading(t("A server of your own")),
    ...[...SERVERS, { label: t("Another OpenAI-compatible server"), address: "" }].map(({ label, address }) => ({
      label,
      description: address,
      choose: () => fromServer(host, secrets, address).then(use),
    })),
    heading(""),
  ];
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
