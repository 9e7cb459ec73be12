import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";

/** Runs a tool from PATH. One that is missing fails the test: a skipped check proves nothing. */
export function tryTool(folder, command, args, options = {}) {
  const result = spawnSync(command, args, {
    cwd: folder,
    encoding: "utf8",
    maxBuffer: 2 ** 28,
    timeout: 600_000,
    ...options,
  });
  assert.notEqual(result.error?.code, "ENOENT", `${command} is not on PATH; see docs/development.md`);
  return { ...result, output: result.stdout + result.stderr };
}

/** Like `tryTool`, for a run that must succeed. */
export function runTool(folder, command, args, options) {
  const result = tryTool(folder, command, args, options);
  assert.equal(result.status, 0, `${command} ${args.join(" ")}\n${result.output}`);
  return result;
}
