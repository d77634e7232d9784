import { existsSync } from "node:fs";
import path from "node:path";
import { packageRoot } from "../../support/folders.ts";

/** From a variable such as CODE_SERVER, else from what `.ci/install-tools` put in `.cache/tools`, else from the PATH. */
export function findProgram(name) {
  const variable = name.toUpperCase().replaceAll("-", "_");
  const folders = [
    ...["bin", "node_modules/.bin"].map((bin) => path.join(packageRoot, ".cache", "tools", name, bin)),
    ...process.env.PATH.split(path.delimiter),
  ];
  const found = process.env[variable] ?? folders.map((folder) => path.join(folder, name)).find(existsSync);
  if (!found)
    throw new Error(`This test needs ${name}. Run .ci/install-tools, put it on the PATH, or set ${variable}.`);
  return found;
}
