import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { folderWith } from "../../support/folders.ts";
import { findProgram } from "./programs.ts";

/** A real `llama-server` on loopback, with a model whose every answer is nonsense. One token is about one byte. */
export async function startLlama({ context = 16384 } = {}) {
  const home = folderWith();
  const model = path.join(home, "noise.gguf");
  execFileSync(process.execPath, [fileURLToPath(new URL("noise-model.mjs", import.meta.url)), model]);

  const port = await freePort();
  const flags = `--host 127.0.0.1 --port ${port} -c ${context} -np 1 -t 1 --seed 1 --chat-template chatml --offline`;
  const server = spawn(findProgram("llama-server"), ["-m", model, ...flags.split(" ")], {
    env: { PATH: process.env.PATH, HOME: home },
  });
  const stopAtExit = () => server.kill("SIGKILL");
  process.once("exit", stopAtExit);

  let log = "";
  await new Promise((resolve, reject) => {
    const read = (chunk) => /server is listening/.test((log += chunk)) && resolve();
    server.stdout.on("data", read);
    server.stderr.on("data", read);
    server.on("exit", () => reject(new Error(`llama-server stopped while starting:\n${log}`)));
    server.on("error", reject);
  });
  return {
    env: (provider) => ({ AGENT_BLOG_MODEL: `${provider}:noise`, AGENT_BLOG_BASE_URL: `http://127.0.0.1:${port}` }),
    async close() {
      process.off("exit", stopAtExit);
      if (server.kill("SIGKILL")) await once(server, "exit");
    },
  };
}

async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}
