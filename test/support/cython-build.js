import fs from "node:fs";
import { once } from "../../src/core/collections.ts";
import { runTool, tryTool } from "./compilers.js";

const pythonInclude = once(() =>
  runTool(".", "python", ["-c", "import sysconfig; print(sysconfig.get_path('include'))"]).stdout.trim(),
);

/** Translates and compiles every module of a folder. Gives Cython's complaint if one does not translate. */
export function buildModules(folder, flags = []) {
  const isCpp = flags.includes("--cplus");
  for (const source of fs.readdirSync(folder).filter((name) => /\.pyx$|^mod\.py$/.test(name))) {
    const stem = source.replace(/\.\w+$/, "");
    const output = `${stem}.${isCpp ? "cpp" : "c"}`;
    const translation = tryTool(folder, "cython", ["-3", ...flags, source, "-o", output]);
    if (translation.status !== 0) return translation.output;
    const options = ["-shared", "-fPIC", "-fopenmp", "-w", `-I${pythonInclude()}`];
    runTool(folder, isCpp ? "g++" : "gcc", [...options, output, "-o", `${stem}.so`]);
  }
  return undefined;
}

/** What an expression gives, with the names of these modules: its value, its exception's name, or "crash". */
export function evaluate(folder, modules, expression) {
  const imports = modules.map((name) => `from ${name} import *\n`).join("");
  const program = `${imports}try: print(${expression})\nexcept Exception as error: print(type(error).__name__)`;
  const { signal, stdout } = tryTool(folder, "python", ["-c", program]);
  return signal ? "crash" : stdout.trim();
}
