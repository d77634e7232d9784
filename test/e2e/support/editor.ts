import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync } from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "playwright-core";
import { VSIX } from "../../../scripts/paths.mjs";
import { folderWith, packageRoot } from "../../support/folders.ts";
import { testEnvironment } from "../../support/host.ts";
import { findProgram } from "./programs.ts";

const SETTINGS = {
  "workbench.startupEditor": "none",
  "workbench.colorTheme": "Default Light Modern",
  "workbench.secondarySideBar.defaultVisibility": "hidden",
  "workbench.tips.enabled": false,
  "chat.disableAIFeatures": true,
  "editor.minimap.enabled": false,
  "editor.wordWrap": "on",
  "editor.quickSuggestions": false,
  "editor.autoClosingBrackets": "never",
  "editor.editContext": false,
  "editor.unicodeHighlight.ambiguousCharacters": false,
  "files.autoSave": "off",
  "git.enabled": false,
  "extensions.autoCheckUpdates": false,
  "extensions.ignoreRecommendations": true,
};

/** Retries an assertion until it holds, since the editor does everything a moment later. */
export async function eventually(assertion, timeout = 20_000) {
  for (const deadline = Date.now() + timeout; ; await sleep(100)) {
    try {
      return await assertion();
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}

/** code-server on loopback with the packaged extension installed, and a browser to drive it. */
export async function startEditor({ extensions = [VSIX], settings = {}, asksForTrust = false, env: extra = {} } = {}) {
  const program = findProgram("code-server");
  const home = folderWith({
    "data/User/settings.json": JSON.stringify({ ...SETTINGS, ...settings }),
    "config.yaml": "auth: none\n",
  });
  // Its own Node must come first, for this process alone.
  const env = testEnvironment({
    PATH: path.dirname(program) + path.delimiter + process.env.PATH,
    EXTENSIONS_GALLERY: "{}",
    ...extra,
  });
  const own = [
    "--user-data-dir",
    `${home}/data`,
    "--extensions-dir",
    `${home}/extensions`,
    "--config",
    `${home}/config.yaml`,
  ];
  for (const extension of extensions)
    execFileSync(program, [...own, "--install-extension", extension], { env, stdio: "pipe" });

  const flags = [
    "--bind-addr",
    "127.0.0.1:0",
    "--disable-telemetry",
    "--disable-update-check",
    ...(asksForTrust ? [] : ["--disable-workspace-trust"]),
  ];
  const server = spawn(program, [...own, ...flags], { env, detached: true, stdio: ["ignore", "pipe", "ignore"] });
  const kill = () => server.exitCode === null && server.signalCode === null && process.kill(-server.pid, "SIGKILL");
  process.on("exit", kill);
  let output = "";
  server.stdout.on("data", (chunk) => (output += chunk));
  const origin = await eventually(() => /http:\/\/127\.0\.0\.1:\d+/.exec(output)?.[0] ?? assert.fail(output), 60_000);
  const browser = await chromium.launch({
    executablePath: findProgram("chromium"),
    args: ["--disable-gpu", "--disable-quic"],
  });

  async function newPage() {
    const context = await browser.newContext({ locale: "en-US", viewport: { width: 1500, height: 900 } });
    context.setDefaultTimeout(30_000);
    return context.newPage();
  }
  return {
    env,
    /** Runs a module's `run()` in the extension host, as @vscode/test-electron does, and gives what it logged. */
    async runInHost(folder, suite) {
      const page = await newPage();
      const log = [];
      let finish;
      const exitCode = new Promise((resolve) => (finish = resolve));
      await page.exposeFunction("codeAutomationLog", (_type, parts) => log.push(parts.join(" ")));
      await page.exposeFunction("codeAutomationExit", finish);
      const remote = (file) => origin.replace("http", "vscode-remote") + path.join(packageRoot, file);
      const payload = JSON.stringify([
        ["extensionDevelopmentPath", remote("test/e2e/fixture-extension")],
        ["extensionTestsPath", remote(suite)],
      ]);
      await page.goto(`${origin}/?${new URLSearchParams({ folder, payload })}`);
      assert.equal(await exitCode, 0, log.join("\n"));
      await page.context().close();
      return log.join("\n");
    },
    /** Opens a folder, or a `.code-workspace` file, in a new window. */
    async open(target) {
      const page = await newPage();
      await page.goto(
        `${origin}/?${target.endsWith(".code-workspace") ? "workspace" : "folder"}=${encodeURIComponent(target)}`,
      );
      await page.locator(".activitybar .action-item").first().waitFor({ timeout: 90_000 });
      return workbench(page);
    },
    async stop() {
      await browser.close();
      if (kill()) await once(server, "exit");
    },
  };
}

/** What a person does in one window. */
function workbench(page) {
  const quickInput = page.locator(".quick-input-widget");
  const window = {
    page,
    status: page.locator('[id="agent-blog.agent-blog.verdict"]'),
    dialog: page.locator(".monaco-dialog-box"),
    close: () => page.context().close(),
    row: (text) => page.locator(".sidebar .monaco-list-row", { hasText: text }),
    rowTexts: async () =>
      (await page.locator(".sidebar .monaco-list-row").allInnerTexts()).map((text) => text.replace(/\s+/g, " ").trim()),
    notification: (text) => page.locator(".notification-list-item", { hasText: text }).first(),
    editorText: async () =>
      (await page.locator(".editor-group-container .view-lines").first().innerText()).replaceAll("\u00a0", " "),

    async pick(typed, label = typed.replace(/^>/, "")) {
      await quickInput.locator("input[type=text]").fill(typed, { timeout: 5000 });
      await quickInput
        .locator(".label-name", { hasText: new RegExp(`^${label}$`) })
        .first()
        .click({ timeout: 5000 });
    },
    async answer(title, typed) {
      await quickInput.getByText(title).first().waitFor();
      await quickInput.locator(".quick-input-box input").fill(typed);
      await page.keyboard.press("Enter");
    },
    async command(title) {
      // A panel that is still opening takes the focus, which closes the palette.
      await eventually(async () => {
        if (await quickInput.isVisible()) await page.keyboard.press("Escape");
        await page.keyboard.press("F1");
        await window.pick(`>${title}`);
      }, 40_000);
    },
    async showBlogView() {
      await page.locator('.activitybar .action-label[aria-label="Blog"]').click();
    },
    async openPost(title) {
      await window.row(title).dblclick({ position: { x: 70, y: 10 } });
      await window.status.waitFor();
    },
    /** Moves the cursor, both from 1. */
    async goTo(line, column = 1) {
      await page.locator(".editor-group-container .view-lines").first().click();
      await page.keyboard.press("Control+g");
      await quickInput.locator("input[type=text]").fill(`:${line}:${column}`);
      await page.keyboard.press("Enter");
    },
    /** The page of the open panel that has this element. */
    panel: (selector) =>
      eventually(async () => {
        for (const frame of page.frames().filter((candidate) => candidate !== page.mainFrame())) {
          if ((await frame.locator(selector).count()) > 0) return frame;
        }
        assert.fail(`No panel shows ${selector}`);
      }, 40_000),
    async setTheme(name) {
      await window.command("Preferences: Color Theme");
      await quickInput.getByPlaceholder(/Color Theme/).waitFor();
      await window.pick(name);
    },
    async screenshot(name) {
      const folder = path.join(packageRoot, ".cache", "screenshots");
      mkdirSync(folder, { recursive: true });
      await page.screenshot({ path: path.join(folder, `${name}.png`) });
    },
  };
  return window;
}
