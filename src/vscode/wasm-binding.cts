// Stands in for the parser's native binding in the extension, where the build points `#binding` here.
import nodeModule = require("node:module");

interface Binding {
  parseMdastWire(...args: unknown[]): unknown;
}

const BUNDLE = "./parser-wasm.js";
const load = nodeModule.createRequire(__filename);
let binding: Binding | undefined;

/** Loads the WASM on first use, so that a workspace without posts never pays for it. */
function parseMdastWire(...args: unknown[]): unknown {
  binding ??= load(BUNDLE) as Binding;
  try {
    return binding.parseMdastWire(...args);
  } catch (error) {
    // A syntax error is an ordinary answer. Anything else is a trap, which leaves the instance's stack unwound by half.
    if (!(error instanceof Error && "code" in error)) {
      binding = undefined;
      delete load.cache[load.resolve(BUNDLE)];
    }
    throw error;
  }
}

export = { parseMdastWire };
