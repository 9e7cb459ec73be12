import type { Rule, RuleInfo } from "../src/rule.ts";
import { cppRules } from "./cpp/index.ts";
import { cudaRules } from "./cuda/index.ts";
import { cythonRules } from "./cython/index.ts";
import invalidSuppression from "./extlint/invalid-suppression.ts";
import unusedSuppression from "./extlint/unused-suppression.ts";
import { juliaRules } from "./julia/index.ts";

export const rules: readonly Rule[] = [...cythonRules, ...cudaRules, ...cppRules, ...juliaRules];

/** Reported by the engine itself, whatever is selected, unless they are ignored. */
export const suppressionRules: readonly RuleInfo[] = [invalidSuppression, unusedSuppression];

export const allRules: readonly RuleInfo[] = [...rules, ...suppressionRules];

export const ruleIds: readonly string[] = allRules.map(({ id }) => id);

export function groupOf(ruleId: string): string {
  return ruleId.slice(0, ruleId.indexOf("/"));
}
