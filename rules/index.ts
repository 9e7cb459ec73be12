import type { Rule } from "../src/core/index.ts";
import { cppRules } from "./cpp/index.ts";
import { cudaRules } from "./cuda/index.ts";
import { cythonRules } from "./cython/index.ts";
import { hygieneRules } from "./hygiene/index.ts";
import { juliaRules } from "./julia/index.ts";

export { engineRules } from "./extlint/index.ts";

export const rules: readonly Rule[] = [...cythonRules, ...cudaRules, ...cppRules, ...juliaRules, ...hygieneRules];
