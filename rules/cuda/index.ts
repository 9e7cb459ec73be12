import type { Rule } from "../../src/rule.ts";
import { cudaBodyRules } from "./body-rules.ts";
import { onlyWithCuda } from "./shared/only-with-cuda.ts";

export const cudaRules: readonly Rule[] = [...cudaBodyRules].map(onlyWithCuda);
