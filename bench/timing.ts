import { spawnSync } from "node:child_process";
import { testEnvironment } from "../test/support/host.ts";

const env = testEnvironment();

export function time(work) {
  const start = performance.now();
  work();
  return performance.now() - start;
}

/** Exit code 1 only means that the tool has findings. */
export const command =
  (cwd, program, ...args) =>
  () => {
    const { status, error, stderr } = spawnSync(program, args, { cwd, env, maxBuffer: 1e9 });
    if (status !== 0 && status !== 1) throw error ?? new Error(stderr.toString());
  };
