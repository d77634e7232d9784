// Offers a model through `vscode.lm`, as a chat extension would. It knows one typo.
const vscode = require("vscode");

exports.activate = (context) => {
  const model = {
    id: "typo",
    name: "Typo Model",
    family: "typo",
    version: "1",
    maxInputTokens: 50_000,
    maxOutputTokens: 1000,
    capabilities: {},
  };
  context.subscriptions.push(
    vscode.lm.registerLanguageModelChatProvider("fixture", {
      provideLanguageModelChatInformation: () => [model],
      provideTokenCount: async (_model, text) => JSON.stringify(text).length,
      async provideLanguageModelChatResponse(_model, messages, _options, progress) {
        const passage = messages.at(-1).content[0].value;
        const edits = passage.includes("evrey") ? [{ before: "evrey", after: "every", reason: "A typo." }] : [];
        progress.report(new vscode.LanguageModelTextPart(JSON.stringify({ edits })));
      },
    }),
  );
};
