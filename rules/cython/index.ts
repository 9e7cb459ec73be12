import type { Rule } from "../../src/rule.ts";

export const cythonRules: readonly Rule[] = [];
