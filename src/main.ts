// What the launchers in dist/ call. It is no public interface, and the only file of src/ that knows a language.
import { cpp, cppPatterns } from "../parsers/cpp/index.ts";
import { cython, cythonPatterns } from "../parsers/cython/index.ts";
import { hosts } from "../parsers/hosts.ts";
import { julia, juliaPatterns } from "../parsers/julia/index.ts";
import { engineRules, rules } from "../rules/index.ts";
import { runCommandLine } from "./cli/main.ts";
import { Registry } from "./core/registry.ts";
import { serveJobs } from "./engine/worker.ts";
import { transformWith } from "./transform.ts";

export const registry = new Registry({
  languages: [cython, cpp, julia],
  patternDialects: [cythonPatterns, cppPatterns, juliaPatterns],
  hosts,
  rules,
  engineRules,
});

export const main = (argv: readonly string[]) => runCommandLine(registry, argv);
export const work = () => serveJobs(registry);
export const transform = transformWith.bind(undefined, registry);

/** As bits, for the code cache. */
export const grammarsUsed = () =>
  registry.languages.reduce((bits, { grammar }, index) => bits | (Number(grammar.isLoaded) << index), 0);
