import * as vscode from "vscode";
import { messageOf, Refusal } from "../base/errors.ts";
import type { Work } from "../base/host.ts";
import { t } from "../base/messages.ts";

type Buttons = Readonly<Record<string, () => unknown>>;

const SHOW = {
  info: vscode.window.showInformationMessage,
  warning: vscode.window.showWarningMessage,
  error: vscode.window.showErrorMessage,
};

/** A notification turns `[a](command:b)` into a link, and a message may quote a post or a model. */
export const inert = (text: string): string => text.replaceAll("](", "]\u200b(");

/** Does not wait: a notification may stay unanswered for ever. */
export function notify(level: keyof typeof SHOW, message: string, buttons: Buttons = {}): void {
  void SHOW[level](inert(message), ...Object.keys(buttons)).then((chosen) =>
    chosen === undefined ? undefined : reportingErrors(buttons[chosen]!),
  );
}

export function chooseModelButton(): Buttons {
  return { [t("Choose Model")]: () => vscode.commands.executeCommand("agentBlog.chooseModel") };
}

/** Runs what a user asked for, and tells them if it fails. */
export async function reportingErrors(work: () => unknown): Promise<void> {
  try {
    await work();
  } catch (error) {
    if (error instanceof vscode.CancellationError) return;
    notify(error instanceof Refusal ? "warning" : "error", messageOf(error));
  }
}

/** Shows progress with a Cancel button. After Cancel the work's result, or its failure, is dropped. */
export async function withCancel<T>(title: string, run: (work: Work) => Promise<T>): Promise<T> {
  const options = { location: vscode.ProgressLocation.Notification, title: inert(title), cancellable: true };
  return vscode.window.withProgress(options, async (progress, token) => {
    const controller = new AbortController();
    token.onCancellationRequested(() => controller.abort(new vscode.CancellationError()));
    const { signal } = controller;
    return run({ signal, progress: (message) => progress.report({ message: inert(message) }) }).finally(() =>
      signal.throwIfAborted(),
    );
  });
}

/** Escape at any question ends the command without a word. */
export async function answered<T>(question: Thenable<T | undefined>): Promise<T> {
  const answer = await question;
  if (answer === undefined) throw new vscode.CancellationError();
  return answer;
}
