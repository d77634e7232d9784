// Builds dist/. With --cli, only the CLI, which needs no download.
import { spawnSync } from "node:child_process";
import { copyFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { build } from "esbuild";
import { tsImport } from "tsx/esm/api";
import { root } from "./scripts/ensure-dependencies.mjs";
import { fetchWasmParser } from "./scripts/wasm-parser.mjs";

const dist = path.join(root, "dist");
const common = { absWorkingDir: root, outdir: dist, bundle: true, minify: true, logLevel: "warning" };
// ES module builds can be shaken, and so start faster.
const node = {
  ...common,
  platform: "node",
  target: "node20",
  mainFields: ["module", "main"],
  format: "cjs",
  supported: { "dynamic-import": false },
};

/** Large libraries and word lists become files of their own, which are only read when they are first used. */
const LIBRARIES = { zod: "zod", "@anthropic-ai/sdk": "anthropic" };
const loadedOnUse = {
  name: "loaded-on-use",
  setup(plugin) {
    const inLib = (name) => ({ path: `./lib/${name}`, external: true, sideEffects: false });
    plugin.onResolve({ filter: /^(?:zod|@anthropic-ai\/sdk)$/ }, (module) => inLib(`${LIBRARIES[module.path]}.js`));
    plugin.onResolve({ filter: /\/dictionary\.json$/ }, (module) => {
      const file = path.join(module.resolveDir, module.path);
      const name = `${path.basename(path.dirname(file))}.json`;
      copyFileSync(file, path.join(dist, "lib", name));
      return inLib(name);
    });
  },
};

async function buildLibraries() {
  const entryPoints = Object.entries(LIBRARIES).map(([module, name]) => ({ in: module, out: `lib/${name}` }));
  await build({ ...node, entryPoints });
  writeFileSync(path.join(dist, "package.json"), '{ "type": "commonjs" }\n');
}

async function buildCli() {
  await Promise.all([
    build({ ...node, entryPoints: { cli: "src/cli/launch.ts" }, banner: { js: "#!/usr/bin/env node" } }),
    build({
      ...node,
      entryPoints: { "cli-main": "src/cli/main.ts" },
      plugins: [loadedOnUse],
      define: { "import.meta.url": "importMetaUrl" },
      banner: { js: 'const importMetaUrl = require("node:url").pathToFileURL(__filename).href;' },
    }),
  ]);
  // A check of the example blog shows V8 which functions to keep compiled.
  rmSync(path.join(dist, "cli-main.cache"), { force: true });
  const warmUp = [path.join(dist, "cli.js"), "check", "--all", "--root", path.join(root, "examples/blog")];
  spawnSync(process.execPath, warmUp, { env: { PATH: process.env.PATH, AGENT_BLOG_WRITE_CODE_CACHE: "1" } });
}

async function buildExtension() {
  const wasm = fetchWasmParser();
  const wasmBinding = {
    name: "wasm-binding",
    setup: (plugin) =>
      plugin.onResolve({ filter: /^#binding$/ }, () => ({ path: path.join(root, "src/vscode/wasm-binding.cts") })),
  };
  await Promise.all([
    build({
      ...node,
      entryPoints: { extension: "src/vscode/extension.ts" },
      external: ["vscode"],
      plugins: [wasmBinding, loadedOnUse],
    }),
    build({
      ...node,
      entryPoints: { "parser-wasm": path.join(wasm, "satteri_napi.wasi.cjs") },
      external: ["@bruits/*"],
    }),
    build({
      ...common,
      entryPoints: { report: "src/vscode/report/page/main.ts", review: "src/vscode/polish/page/main.ts" },
      target: "es2023",
    }),
  ]);
  copyFileSync(path.join(wasm, "satteri_napi.wasm32-wasi.wasm"), path.join(dist, "satteri_napi.wasm32-wasi.wasm"));
}

async function writeSchemas() {
  const { configJsonSchema } = await tsImport("./src/site/config-schema.ts", import.meta.url);
  const { profileJsonSchemas } = await tsImport("./src/profile/library-schemas.ts", import.meta.url);
  for (const [name, schema] of Object.entries({ config: configJsonSchema(), ...profileJsonSchemas() })) {
    writeFileSync(path.join(dist, `${name}.schema.json`), JSON.stringify(schema, undefined, 2));
  }
}

await buildLibraries();
await buildCli();
if (!process.argv.includes("--cli")) await Promise.all([buildExtension(), writeSchemas()]);
