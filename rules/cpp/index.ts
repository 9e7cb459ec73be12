import type { Rule } from "../../src/rule.ts";

export const cppRules: readonly Rule[] = [];
