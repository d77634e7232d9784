// Builds dist/. With --cli, only the CLI, which needs no download.
import { copyFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { build } from "esbuild";
import { tsImport } from "tsx/esm/api";
import { root } from "./scripts/ensure-dependencies.mjs";
import { fetchWasmParser } from "./scripts/wasm-parser.mjs";

const dist = path.join(root, "dist");
const common = { absWorkingDir: root, outdir: dist, bundle: true, minify: true, logLevel: "warning" };
// ES module builds can be shaken, and so start faster.
const node = { ...common, platform: "node", target: "node20", mainFields: ["module", "main"] };

async function buildCli() {
  rmSync(path.join(dist, "cli"), { recursive: true, force: true });
  await build({
    ...node,
    entryPoints: { cli: "src/cli/main.ts" },
    format: "esm",
    splitting: true,
    chunkNames: "cli/[name]-[hash]",
    banner: {
      js: '#!/usr/bin/env node\nimport{createRequire as requireFrom}from"node:module";const require=requireFrom(import.meta.url);',
    },
  });
}

async function buildExtension() {
  const wasm = fetchWasmParser();
  const wasmBinding = {
    name: "wasm-binding",
    setup: (plugin) =>
      plugin.onResolve({ filter: /^#binding$/ }, () => ({ path: path.join(root, "src/vscode/wasm-binding.cts") })),
  };
  const forEditor = { ...node, format: "cjs", outExtension: { ".js": ".cjs" } };
  await Promise.all([
    build({
      ...forEditor,
      entryPoints: { extension: "src/vscode/extension.ts" },
      external: ["vscode"],
      plugins: [wasmBinding],
    }),
    build({
      ...forEditor,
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

async function writeConfigSchema() {
  const { configJsonSchema } = await tsImport("./src/site/config-schema.ts", import.meta.url);
  writeFileSync(path.join(dist, "config.schema.json"), JSON.stringify(configJsonSchema(), undefined, 2));
}

await buildCli();
if (!process.argv.includes("--cli")) await Promise.all([buildExtension(), writeConfigSchema()]);
