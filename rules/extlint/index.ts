import type { RuleInfo } from "../../src/core/index.ts";
import invalidSuppression from "./invalid-suppression.ts";
import unusedSuppression from "./unused-suppression.ts";

export const engineRules: readonly RuleInfo[] = [invalidSuppression, unusedSuppression];
