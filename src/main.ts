// What the launchers in dist/ call. It is no public interface, and the only file of src/ that knows a language.
import { cpp } from "../parsers/cpp/index.ts";
import { cython } from "../parsers/cython/index.ts";
import { hosts } from "../parsers/hosts.ts";
import { julia } from "../parsers/julia/index.ts";
import { engineRules, rules } from "../rules/index.ts";
import { runCommandLine } from "./cli/main.ts";
import { Registry } from "./core/registry.ts";
import { serveJobs } from "./engine/worker.ts";
import { transformWith } from "./transform.ts";

export const registry = new Registry({ languages: [cython, cpp, julia], hosts, rules, engineRules });

export const main = (argv: readonly string[]) => runCommandLine(registry, argv);
export const work = () => serveJobs(registry);
export const transform = transformWith.bind(undefined, registry);
