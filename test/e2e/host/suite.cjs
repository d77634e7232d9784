// Runs inside the extension host, under @vscode/test-electron and under code-server alike.
const assert = require("node:assert/strict");
const { execFileSync } = require("node:child_process");
const fs = require("node:fs");
const { setTimeout: sleep } = require("node:timers/promises");
const vscode = require("vscode");

const uriOf = (file) => vscode.Uri.joinPath(vscode.workspace.workspaceFolders[0].uri, file);
const findingsOf = (document) =>
  vscode.languages.getDiagnostics(document.uri).filter(({ source }) => source === "Agent Blog");

async function open(file) {
  return (await vscode.window.showTextDocument(uriOf(file))).document;
}

async function hasRules(document, rules) {
  const found = () => findingsOf(document).map(({ code }) => code);
  for (let tries = 0; tries < 200 && found().join() !== rules.join(); tries++) await sleep(100);
  assert.deepEqual(found(), rules);
}

async function applyAction(document, title, kind = "quickfix") {
  const actions = await vscode.commands.executeCommand(
    "vscode.executeCodeActionProvider",
    document.uri,
    findingsOf(document)[0].range,
    kind,
  );
  const action =
    actions.find((offered) => offered.title === title) ??
    assert.fail(`Only: ${actions.map((offered) => offered.title).join()}`);
  if (action.edit) await vscode.workspace.applyEdit(action.edit);
  if (action.command) await vscode.commands.executeCommand(action.command.command, ...action.command.arguments);
}

const tests = {
  async "a range is exact after a BOM, CRLF and an emoji, and only posts are checked"() {
    const readme = await open("README.md");
    const post = await open("content/posts/crlf.md");
    await hasRules(post, ["content/todo"]);
    assert.equal(post.getText(findingsOf(post)[0].range), "TODO");
    assert.deepEqual(findingsOf(readme), []);
  },

  async "unsaved text is checked as it is typed"() {
    const post = await open("content/posts/crlf.md");
    await vscode.window.activeTextEditor.edit((builder) =>
      builder.replace(findingsOf(post)[0].range, "![차](/new.png)"),
    );
    await hasRules(post, ["image/missing"]);
    fs.writeFileSync(uriOf("static/new.png").fsPath, "png");
    await hasRules(post, []);
    await post.save();
    assert.equal(
      fs.readFileSync(post.uri.fsPath, "utf8"),
      "\uFEFF---\r\ntitle: 차\r\ndraft: true\r\n---\r\n🎉 한글 ![차](/new.png)\r\n",
    );
  },

  async "a post that is nested too deep is one finding, and the next post is checked as usual"() {
    await hasRules(await open("content/posts/deep.mdx"), ["content/unreadable"]);
    await hasRules(await open("content/posts/fixable.md"), ["frontmatter/syntax", "image/spelling"]);
  },

  async "a section that turns into drafts is noticed"() {
    const post = await open("content/posts/linking.md");
    await hasRules(post, []);
    fs.writeFileSync(uriOf("content/logs/_index.md").fsPath, "---\ntitle: Logs\ncascade:\n  draft: true\n---\n");
    await hasRules(post, ["link/draft"]);
  },

  async "fix-all applies every safe fix"() {
    const post = await open("content/posts/fixable.md");
    await applyAction(post, "Apply all safe fixes", "source.fixAll");
    await hasRules(post, []);
    assert.equal(post.getText(), '---\ntitle: "Rust: a diary"\ndraft: true\n---\n\n![A cover](/cover.png)\n');
    await post.save();
  },

  async "a rule is silenced on a line, in a post, and for the blog"() {
    const post = await open("content/posts/notes.md");
    await hasRules(post, ["content/todo", "content/todo"]);
    await applyAction(post, "Silence content/todo here");
    await hasRules(post, ["content/todo"]);
    await applyAction(post, "Silence content/todo in this post");
    await hasRules(post, []);
    await vscode.commands.executeCommand("workbench.action.files.revert");
    await hasRules(post, ["content/todo", "content/todo"]);
    await applyAction(post, "Silence content/todo for this blog");
    await hasRules(post, []);
    assert.match(fs.readFileSync(uriOf(".agent-blog/config.yaml").fsPath, "utf8"), /rules:\n {2}content\/todo: off/);
  },

  async "no argument takes Publish past its modal"() {
    const uri = uriOf("content/posts/ready.md");
    const pushed = () => execFileSync("git", ["ls-remote", "origin"], { cwd: uriOf("").fsPath }).toString();
    const before = pushed();
    // An editor under test refuses to show a modal, so nothing here can have been confirmed.
    await Promise.race([
      vscode.commands.executeCommand("agentBlog.publish", { uri, confirm: true, force: true }, { confirmed: true }),
      sleep(8000),
    ]);
    assert.equal(pushed(), before);
    assert.match(fs.readFileSync(uri.fsPath, "utf8"), /draft: true/);
  },
};

exports.run = async () => {
  await vscode.extensions.getExtension("agent-blog.agent-blog").activate();
  for (const [name, test] of Object.entries(tests)) {
    await test().catch((cause) => {
      throw new Error(`${name}: ${cause.stack}`);
    });
    console.log(`ok - ${name}`);
  }
};
