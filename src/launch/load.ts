// The launchers are compiled for old versions of Node too, so that those get a message. Hence no `node:` imports.
import type { compileWithCache } from "./code-cache.ts";

export interface Bundle {
  main(argv: readonly string[]): Promise<void>;
  work(): void;
}

/** As in `engines` of package.json. */
function isSupported(version: string): boolean {
  const [major = 0, minor = 0] = version.split(".").map(Number);
  return major > 22 || (major === 22 && minor >= 13) || (major === 20 && minor >= 19);
}

export function loadBundle(): Bundle | undefined {
  const { node } = process.versions;
  if (isSupported(node))
    return (require("./code-cache.ts").compileWithCache as typeof compileWithCache)<Bundle>(__dirname);
  process.stderr.write(`extlint: Node ${node} is too old; install Node 22.13 or later (20.19 also works)\n`);
  process.exitCode = 2;
  return undefined;
}
