import type { Rule } from "../../src/core/index.ts";

export const hygieneRules: readonly Rule[] = [];
