import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, isAbsolute, join } from "node:path";
import { Script } from "node:vm";
import { restoreV8 } from "../core/syntax/v8-flags.ts";

/** A hash of the bundle, which the build supplies. */
declare const BUNDLE_HASH: string;

const KEPT_DAYS = 30;

interface Exports {
  /** The grammars that the run has loaded, as bits. A cache holds only the code that ran before it was written. */
  grammarsUsed(): number;
}

/** Runs the bundle with V8's compiled code from an earlier run. Trouble with that cache changes nothing but the time. */
export function compileWithCache<Bundle>(folder: string): Bundle {
  const filename = join(folder, "extlint.js");
  const path = cachePath();
  const saved = path === undefined ? undefined : attempt(() => unpack(readFileSync(path)));
  const source = `(function (module, require, __filename, __dirname) {${readFileSync(filename, "latin1")}\n})`;
  const script = new Script(source, { filename, ...(saved && { cachedData: saved.code }) });
  const module = { exports: {} as Bundle & Exports };
  script.runInThisContext()(module, require, filename, folder);
  process.once("exit", () => {
    const known = saved && !script.cachedDataRejected ? saved.grammars : 0;
    const grammars = known | module.exports.grammarsUsed();
    if (path && grammars !== known) attempt(() => save(path, grammars, script));
  });
  return module.exports;
}

function cachePath(): string | undefined {
  const { XDG_CACHE_HOME, LOCALAPPDATA, HOME } = process.env;
  const inHome = HOME && join(HOME, process.platform === "darwin" ? "Library/Caches" : ".cache");
  const folder = [XDG_CACHE_HOME, LOCALAPPDATA, inHome].find((choice) => choice && isAbsolute(choice));
  return folder && join(folder, "extlint", `${BUNDLE_HASH}-${process.version}-${process.arch}`);
}

/** V8 runs damaged code without a check, so the file holds it twice: comparing is much faster than loading a hash. */
function unpack(bytes: Buffer): { grammars: number; code: Buffer } | undefined {
  const [first, second] = [bytes.subarray(0, bytes.length / 2), bytes.subarray(bytes.length / 2)];
  return first.equals(second) ? { grammars: first.at(-1) ?? 0, code: first.subarray(0, -1) } : undefined;
}

function save(path: string, grammars: number, script: Script): void {
  restoreV8();
  const half = [script.createCachedData(), Buffer.of(grammars)];
  const folder = dirname(path);
  // Node's recursive mkdir never returns where a folder refuses children as /proc does.
  for (const level of [dirname(folder), folder]) attempt(() => mkdirSync(level, 0o700));
  const draft = `${path}.${process.pid}`;
  writeFileSync(draft, Buffer.concat([...half, ...half]), { mode: 0o600 });
  renameSync(draft, path);
  for (const other of readdirSync(folder).map((name) => join(folder, name))) {
    if (Date.now() - statSync(other).mtimeMs > KEPT_DAYS * 86_400_000) rmSync(other);
  }
}

function attempt<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}
