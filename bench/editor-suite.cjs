// Runs in the extension host. All figures are milliseconds.
const fs = require("node:fs");
const { monitorEventLoopDelay } = require("node:perf_hooks");
const { setTimeout: sleep } = require("node:timers/promises");
const vscode = require("vscode");

const uriOf = (file) => vscode.Uri.joinPath(vscode.workspace.workspaceFolders[0].uri, file);
const countIn = ({ uri }) => vscode.languages.getDiagnostics(uri).filter(({ code }) => code === "content/todo").length;

/** How long the work took, and the longest that it kept the extension host from anything else. */
async function measure(work) {
  const delay = monitorEventLoopDelay({ resolution: 1 });
  delay.enable();
  const start = performance.now();
  await work();
  const took = performance.now() - start;
  await sleep(5);
  return `${Math.round(took)} (${Math.round(delay.max / 1e6)})`;
}

async function typeAndWait(editor) {
  const before = countIn(editor.document);
  await editor.edit((builder) => builder.insert(new vscode.Position(editor.document.lineCount, 0), "\n\nTODO: a\n"));
  while (countIn(editor.document) <= before) await sleep(1);
}

exports.run = async () => {
  await vscode.extensions.getExtension("agent-blog.agent-blog").activate();
  const [usual, largest] = JSON.parse(fs.readFileSync(uriOf("bench.json").fsPath, "utf8"));
  const result = {};
  const editor = await vscode.window.showTextDocument(uriOf(usual));
  await sleep(5000);
  await typeAndWait(editor);
  result.keystroke = await measure(() => typeAndWait(editor));
  result["index again and check"] = await measure(async () => {
    await vscode.commands.executeCommand("agentBlog.refresh");
    await vscode.commands.executeCommand("agentBlog.fixAll", editor.document.uri);
  });
  result.report = await measure(() => vscode.commands.executeCommand("agentBlog.publishCheck", editor.document.uri));
  await sleep(3000);
  const large = await vscode.window.showTextDocument(uriOf(largest));
  await sleep(3000);
  await typeAndWait(large);
  result["largest KB"] = Math.round(Buffer.byteLength(large.document.getText()) / 1000);
  result["keystroke there"] = await measure(() => typeAndWait(large));
  console.log(`RESULT ${JSON.stringify(result)}`);
};
