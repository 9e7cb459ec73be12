import type { Rule } from "../../src/rule.ts";

export const cudaRules: readonly Rule[] = [];
