import { applyEdits } from "../base/edits.ts";
import type { Environment, Host } from "../base/host.ts";

export function cliHost(env: Environment, packageRoot: string): Host {
  return {
    env,
    packageRoot,
    // The CLI's keys come from the environment alone.
    keys: { get: async () => undefined },
    isTrusted: () => true,
    unsavedText: () => undefined,
    async applyEdits(file, expected, edits) {
      const { replaceFile } = await import("../base/safe-write.ts");
      await replaceFile(env, file, expected, applyEdits(expected, edits));
    },
  };
}
