import type { Rule } from "../../src/rule.ts";

export const juliaRules: readonly Rule[] = [];
